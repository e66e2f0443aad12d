"""Measures the shipped files, and what SDL's real mixer makes of them at full volume.

`python -m tools.sound.measure` prints the figures, and exits with 1 if anything clips.
"""

import os
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy import signal

from game.audio.cues import FOLDER, RATE, Effect, Mood
from game.audio.output import Audio
from game.engine.setup import KIDS
from game.modes.fight.sounds import FightEffect
from tools.sound.dsp import Wave, samples
from tools.sound.master import load, loudness

FRAME = 1 / 60
BYTES_A_SAMPLE = 4
LEAD_IN = 60  # frames for the music to fade in
GROUPS: dict[str, Callable[[Path], bool]] = {
    "tunes": lambda path: path.parent.name == "music" and "tension" not in path.name,
    "tension": lambda path: "tension" in path.name,
    "ambience": lambda path: path.parent.name == "ambience",
    "effects": lambda path: path.parent.name == "effects",
    "babble": lambda path: path.parent.name == "babble",
    "voice": lambda path: path.parent.name == "voice",
}

Scene = Callable[[Audio, int], None]  # called every frame, with the frame's number


def decibels(ratio: float) -> float:
    return float(20 * np.log10(ratio))


def seam(loop: Wave) -> float:
    """The jump from a loop's end to its start, against its 99.9th percentile jump."""
    return float(
        np.abs(loop[0] - loop[-1]).max() / np.quantile(np.abs(np.diff(loop, axis=0)), 0.999)
    )


def record(scene: Scene, seconds: float) -> Wave:
    """Plays a scene through SDL's `disk` driver, which writes what it mixes and sets the pace."""
    with TemporaryDirectory() as scratch:
        tape = Path(scratch, "mix.raw")
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
        audio = Audio()
        audio.start()
        for frame in range(round(seconds / FRAME)):
            scene(audio, frame)
            audio.update(FRAME)
            while tape.stat().st_size < (frame + 1) * FRAME * RATE * BYTES_A_SAMPLE:
                time.sleep(0.002)
        audio.close()
        return np.fromfile(tape, np.int16).reshape(-1, 2) / 32768


def _backing(audio: Audio, tune: str) -> None:
    audio.music(tune)
    audio.tension(1)
    audio.ambience("fair")


def _all_at_once(audio: Audio, effects: Iterable[Effect], mood: Mood) -> None:
    for effect in effects:
        audio.play(effect)
    for kid in KIDS:
        audio.babble(kid, mood)


def eight_splats(audio: Audio, frame: int) -> None:
    _backing(audio, "chain")
    if frame and frame % LEAD_IN == 0:
        _all_at_once(audio, [Effect.LAUNCH, Effect.SPLAT] * 8, Mood.SHOCK)
        audio.say("all_hit")


def victory(audio: Audio, frame: int) -> None:
    _backing(audio, "classic")
    if frame == LEAD_IN:
        _all_at_once(audio, (Effect.FANFARE, Effect.WIN, Effect.CHEER), Mood.CHEER)
    if frame == 2 * LEAD_IN:
        audio.say("champion", "wins_billy")


def mashing(audio: Audio, frame: int) -> None:
    """A different effect and a kid's shout in every frame, over the announcer."""
    _backing(audio, "showdown")
    audio.play(list(Effect)[frame % len(Effect)], step=frame % 12)
    audio.babble(KIDS[frame % len(KIDS)], Mood.SILLY)
    if frame % 80 == 0:  # as soon as the line has ended
        audio.say("push")


def food_fight(audio: Audio, frame: int) -> None:
    """Another of its effects in every frame, and a splat and a shout in every tenth."""
    _backing(audio, "fight")
    audio.play(list(FightEffect)[frame % len(FightEffect)])
    if frame % 10 == 0:
        audio.play(Effect.SPLAT)
        audio.babble(KIDS[frame // 10 % len(KIDS)], Mood.SHOCK)
    if frame % 80 == 0:
        audio.say("fight_ten_seconds")


def ducking() -> tuple[float, float]:
    """How far the tune drops under a line, and how far the line is above it, in dB."""
    clip = "lesson_classic_3"

    def scene(audio: Audio, frame: int) -> None:
        audio.music("menu")
        if frame == 2 * LEAD_IN:
            audio.say(clip)

    mix = record(scene, 6).mean(axis=1)
    tune = load(FOLDER / "music/menu.ogg").mean(axis=1)[: samples(5)]
    line = load(FOLDER / f"voice/{clip}.ogg")
    tune_at = _place_of(tune[:RATE], mix[: 2 * RATE])
    line_at = _place_of(line, mix)
    under = mix[line_at:][: len(line)] - line
    settled = slice(samples(0.2), samples(1.5))
    alone = tune[line_at - tune_at :]
    drop = decibels(float(np.std(alone[settled]) / np.std(under[settled])))
    return drop, loudness(line) - loudness(under)


def stem_lag() -> tuple[int, int]:
    """How many samples the tension is behind its tune, at first and once the tune has looped."""
    tune = load(FOLDER / "music/contest.ogg").mean(axis=1)
    stem = load(FOLDER / "music/contest_tension.ogg")

    def scene(audio: Audio, frame: int) -> None:
        audio.music("contest")
        audio.tension(1)

    def lag(heard: Wave) -> int:
        return _place_of(stem[: 4 * RATE], heard) - _place_of(tune[: 4 * RATE], heard)

    mix = record(scene, len(tune) / RATE + 5).mean(axis=1)
    return lag(mix[: 5 * RATE]), lag(mix[len(tune) :])


def _place_of(part: Wave, whole: Wave) -> int:
    return int(np.argmax(signal.correlate(whole, part, "valid")))


def main() -> int:
    peaks = []
    print("group     files     KB   LUFS from, to   peak dBFS   worst seam")
    for group, belongs in GROUPS.items():
        paths = [path for path in FOLDER.glob("*/*.ogg") if belongs(path)]
        waves = [load(path) for path in paths]
        levels = [loudness(wave) for wave in waves]
        peaks.append(max(np.abs(wave).max() for wave in waves))
        size = sum(path.stat().st_size for path in paths) // 1000
        loops = group in ("tunes", "tension", "ambience")
        print(
            f"{group:9} {len(paths):5} {size:6} {min(levels):8.1f} {max(levels):6.1f}",
            f"{decibels(peaks[-1]):11.1f}",
            f"{max(map(seam, waves)):12.2f}" if loops else "",
        )
    for scene in (eight_splats, victory, mashing, food_fight):
        mix = record(scene, 6)
        peaks.append(np.abs(mix).max())
        print(f"{scene.__name__}: peak {decibels(peaks[-1]):.1f} dBFS in {len(mix) / RATE:.1f} s")
    print("under the announcer the tune drops {:.1f} dB, to {:.1f} LU below him".format(*ducking()))
    print("the tension lags its tune by {} samples, and by {} after a loop".format(*stem_lag()))
    return int(max(peaks) > 0.999)


if __name__ == "__main__":
    sys.exit(main())
