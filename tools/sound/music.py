"""Arranges the tunes for the band, and makes each game's layer of tension."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.audio.cues import RATE
from tools.games import FASTER_TUNES, OWN_TUNES, required
from tools.sound import instruments as band
from tools.sound import master
from tools.sound.dsp import Wave, dice_for, in_room, key, panned, samples, wrapped
from tools.sound.instruments import Drum, Instrument
from tools.sound.score import MENU, Tune

FASTER_BY = 20  # beats a minute, from a tune to the next of `Sounds.faster_tunes`
BARS = 32
TENSION_BARS = 4
SECOND_VERSE, BRIDGE, LAST_VERSE = range(8, 16), range(16, 24), range(24, 32)
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
LOWEST_BASS, LOWEST_STRUM, LOWEST_PAD = key("F2"), key("A3"), key("E3")

# Each part's loudness against the lead, in LU, and its place from left to right.
DESK = {
    "lead": (0, 0.05),
    "bridge_lead": (-0.5, -0.05),
    "double": (-6, 0.4),
    "harmony": (-8, -0.3),
    "sparkle": (-11, 0.5),
    "pad": (-12, 0.25),
    "strum": (-4.5, -0.4),
    "bass": (-3.5, 0),
    "kick": (-10, 0),
    "snare": (-13, 0.15),
    "clap": (-12, 0.2),
    "conga": (-11, -0.5),
    "shaker": (-17, 0.55),
    "tick": (-14, 0.5),
    "tock": (-14, -0.5),
    "cymbal": (-16, -0.3),
    "fill": (-11, -0.15),
    "heart": (0, 0),
    "clock": (-3, 0),
    "tremolo": (-2, 0),
    "roll": (-5, 0),
}


class Session:
    """A loop being recorded, part by part. Places and lengths are in quavers."""

    def __init__(self, name: str, tune: Tune, bars: int) -> None:
        self.tune = tune
        self.bar = len(tune.bass_pattern)
        self._quaver = samples(30 / tune.tempo) / RATE  # whole samples keep the layers in step
        self._length = samples(self._quaver) * self.bar * bars
        self._dice = dice_for(name)
        self._parts: dict[str, Wave] = defaultdict(lambda: np.zeros(self._length + samples(3)))

    def play(
        self,
        part: str,
        instrument: Instrument,
        note: int,
        at: float,
        length: float,
        gain: float = 1,
    ) -> None:
        seconds = max(0.1, 0.92 * (self._seconds(at + length) - self._seconds(at)))
        self._add(part, instrument(note, round(seconds, 3)), at, gain)

    def hit(self, part: str, drum: Drum, at: float, gain: float = 1) -> None:
        self._add(part, drum(self._dice), at, gain)

    def mix(self) -> Wave:
        dry, roomy = np.zeros((2, self._length + samples(3), 2))
        for part, wave in self._parts.items():
            level, pan = DESK[part]
            bus = dry if part in ("bass", "kick") else roomy
            bus += panned(wave * 10 ** ((level - 24 - master.loudness(wave)) / 20), pan)
        wet = in_room(roomy, wet=0.3, seconds=1.1)
        return wrapped(dry, self._length) + wrapped(wet, self._length)

    def _seconds(self, at: float) -> float:
        beat, within = divmod(at, 2)
        swung = float(np.interp(within, (0, 1, 2), (0, self.tune.swing, 1)))
        return 2 * self._quaver * (beat + swung)

    def _add(self, part: str, wave: Wave, at: float, gain: float) -> None:
        start = samples(self._seconds(at) + self._dice.uniform(0, 0.005))
        self._parts[part][start : start + len(wave)] += wave * gain * self._dice.uniform(0.85, 1)


def make_all(beginning: str = "") -> None:
    tunes = {
        game: required(f"tools.sound.games.{game}", "TUNE", "a Tune") for game in sorted(OWN_TUNES)
    }
    for game, tune in list(tunes.items()):
        for step, name in enumerate(FASTER_TUNES.get(game, ()), 1):
            tunes[name] = replace(tune, tempo=tune.tempo + FASTER_BY * step)
    for name, tune in ({"menu": MENU} | tunes).items():
        if not name.startswith(beginning):
            continue
        level = replace(master.TUNE, compression=tune.compression)
        master.save(f"music/{name}", arrange(name, tune), level, loop=True)
        if tune.has_tension:
            master.save(f"music/{name}_tension", tension(name, tune), master.TENSION, loop=True)


def arrange(name: str, tune: Tune) -> Wave:
    session = Session(name, tune, BARS)
    verse = (tune.theme, tune.answer)
    form = (tune.theme, tune.question, *verse, tune.bridge, *verse)
    marks = [mark for phrase in form for mark in _marks(phrase.melody, session.bar)]
    chords = [chord for phrase in form for chord in _chords(phrase.chords, session.bar)]
    _melody(session, marks, chords)
    _bass(session, chords)
    _strum(session, chords)
    _colour(session, chords)
    _drums(session)
    return session.mix()


def tension(name: str, tune: Tune) -> Wave:
    """A heartbeat, a clock and a trembling dominant, which suit every bar of the tune."""
    session = Session(name, tune, TENSION_BARS)
    home, length = key(tune.home), TENSION_BARS * session.bar
    for at in range(length):
        session.hit("clock", band.tock if at % 2 else band.tick, at)
        if at % (session.bar // 2) < 2:
            gain = 0.6 if at % (session.bar // 2) else 1
            session.play("heart", band.timpani, _from(LOWEST_BASS, home + 7), at, 1, gain)
        for half in (0, 0.5):
            swell = 0.45 + 0.55 * (at + half) / length
            note = _from(key("C5"), home + 7) + (12 if half else 0)
            session.play("tremolo", band.ukulele, note, at + half, 0.5, swell)
            session.hit("roll", band.snare, at + half, swell**2)
    return np.asarray(session.mix().mean(axis=1))


def _marks(melody: str, quavers: int) -> Iterator[str]:
    for bar in melody.split("|"):
        if len(bar.split()) != quavers:
            raise ValueError(f"the bar {bar!r} should have {quavers} quavers")
        yield from bar.split()


def _chords(text: str, quavers: int) -> Iterator[tuple[int, ...]]:
    """The chord at each quaver, root first."""
    for bar in text.split("|"):
        named = re.findall(r"([A-G][b#]?)(m|7|)", bar)
        for root, kind in named:
            chord = tuple((key(f"{root}0") + step) % 12 for step in CHORDS[kind])
            yield from [chord] * (quavers // len(named))


def _held(marks: list[str]) -> Iterator[tuple[int, str, int]]:
    """The place, mark and length of each note."""
    for at, mark in enumerate(marks):
        if mark not in "-.":
            length = 1
            while marks[(at + length) % len(marks)] == "-":
                length += 1
            yield at, mark, length


def _from(lowest: int, note: int) -> int:
    """The same note, in the octave that starts at `lowest`."""
    return lowest + (note - lowest) % 12


def _melody(session: Session, marks: list[str], chords: list[tuple[int, ...]]) -> None:
    tune = session.tune
    for at, mark, length in _held(marks):
        note, bar, accent = key(mark), at // session.bar, 0.85 if at % 2 else 1
        if bar in BRIDGE:
            session.play("bridge_lead", tune.bridge_lead, note, at, length, accent)
            continue
        session.play("lead", tune.lead, note + tune.lead_shift, at, length, accent)
        if bar in SECOND_VERSE or bar in LAST_VERSE:
            octave = 12 if tune.double is band.glockenspiel else 0
            session.play("double", tune.double, note + octave, at, length, accent)
        if bar in LAST_VERSE and note % 12 in chords[at]:
            below = max(_from(note - 14, tone) for tone in chords[at])
            session.play("harmony", tune.lead, below + tune.lead_shift, at, length, accent)


def _bass(session: Session, chords: list[tuple[int, ...]]) -> None:
    tune = session.tune
    for at, mark, length in _held(list(tune.bass_pattern * BARS)):
        chord, coming = chords[at], chords[(at + length) % len(chords)]
        if mark == ">" and coming != chord:
            note = _from(LOWEST_BASS, coming[0]) - 1
        elif mark == ">" and length == 1:
            continue
        else:
            degree = 0 if chord != chords[at - 1] else {"R": 0, "3": 1, "5": 2, ">": 1}[mark]
            note = _from(LOWEST_BASS, chord[degree])
        session.play("bass", tune.bass, note, at, length, 0.7 if mark == ">" else 1)


def _strum(session: Session, chords: list[tuple[int, ...]]) -> None:
    step = session.bar / len(session.tune.strum)
    for index, mark in enumerate(session.tune.strum * BARS):
        if mark == ".":
            continue
        at = index * step
        strings = sorted(_from(LOWEST_STRUM, tone) for tone in chords[int(at)])
        strings = [*strings, strings[0] + 12][:4]
        order, gain, length = (strings, 1, 1.3) if mark == "D" else (strings[:0:-1], 0.65, 1)
        for place, note in enumerate(order):
            session.play("strum", band.ukulele, note, at + 0.035 * place, length * step, gain)


def _colour(session: Session, chords: list[tuple[int, ...]]) -> None:
    """Bells ripple through the bridge, and an accordion fills out the second half."""
    for at in range(BRIDGE.start * session.bar, len(chords)):
        chord = chords[at]
        if at // session.bar in BRIDGE and at % session.bar >= session.bar // 2:
            bells = sorted(_from(key("G5"), tone) for tone in chord)
            bell = [*bells, bells[0] + 12][at % (session.bar // 2)]
            session.play("sparkle", band.glockenspiel, bell, at, 1)
        if at % session.bar == 0 or chord != chords[at - 1]:
            length = chords[at : at - at % session.bar + session.bar].count(chord)
            for tone in chord[1:]:
                session.play("pad", band.accordion, _from(LOWEST_PAD, tone) + 12, at, length)


def _drums(session: Session) -> None:
    for drum, pattern in session.tune.drums.items():
        for index, mark in enumerate(pattern * BARS):
            at = index * session.bar / len(pattern)
            if mark != ".":
                gain = (1 if mark == "X" else 0.55) * (0.6 if at // session.bar in BRIDGE else 1)
                session.hit(drum.__name__, drum, at, gain)
    for bar in range(0, BARS, 8):
        session.hit("cymbal", band.cymbal, bar * session.bar, 1 if bar else 0.6)
        for before, gain in ((3, 0.5), (2, 0.6), (1.5, 0.5), (1, 1)):
            session.hit("fill", band.snare, (bar + 8) * session.bar - before, gain)
