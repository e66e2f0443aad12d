"""The mixing desk: what plays on which channel, and how loud. One thread at a time uses it."""

import logging
import math
import random
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from pathlib import Path

import pygame
from pygame.mixer import Channel, Sound

from game.audio.cues import Effect, Mood, effect_name
from game.audio.decoding import decode
from game.engine.setup import KIDS

log = logging.getLogger(__name__)

DUCKED = 0.35  # the gain of music and ambience under the announcer
UNDER_VOICE = 0.7  # the gain of effects and babble that start under the announcer
TUNE_AT_FULL_TENSION = 0.6
EFFECT_CHANNELS = 12
TOGETHER = 0.03  # seconds within which a second copy of an effect would only double the first
CROWD_SECONDS = 0.2  # how long a sound counts against those that follow it
WIDEST_PAN = 0.6  # a sound at the screen's edge is still heard from the far speaker
_SECONDS_KEPT = 40  # of decoded effects, which is 5 MB


@dataclass
class Fader:
    """A gain that moves toward its goal, by `rise` or `fall` a second."""

    rise: float
    fall: float
    level: float = 0.0
    goal: float = 0.0

    @property
    def moving(self) -> bool:
        return self.level != self.goal

    def update(self, dt: float) -> None:
        self.level = min(max(self.goal, self.level - self.fall * dt), self.level + self.rise * dt)


class Loop:
    """Which loop is wanted and which is playing: the old one fades before the new one starts."""

    def __init__(self, rise: float, fall: float) -> None:
        self.wanted: str | None = None
        self.playing: str | None = None
        self.fader = Fader(rise, fall)

    @property
    def moving(self) -> bool:
        return self.fader.moving or self.wanted != self.playing

    def update(self, dt: float) -> bool:
        """True when the moment to switch has come."""
        switch = self.wanted != self.playing and self.fader.level == 0
        if switch:
            self.playing = self.wanted
        self.fader.goal = float(self.playing is not None and self.playing == self.wanted)
        self.fader.update(dt)
        return switch


class Mixer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._random = random.Random(0)
        self._takes: dict[str, list[Path]] = defaultdict(list)
        for path in sorted(folder.glob("effects/*.ogg")):
            self._takes[path.stem.rpartition("-")[0]].append(path)
        self._decoded: dict[Path, Sound | None] = {}

        count = 3 + len(KIDS) + EFFECT_CHANNELS
        pygame.mixer.set_num_channels(count)
        self._voice, self._stem, self._room, *others = map(Channel, range(count))
        self._mouths = dict(zip(KIDS, others, strict=False))
        self._effects = deque(others[len(KIDS) :])

        self._music_volume = self._effects_volume = self._voice_volume = 1.0
        self._tune = Loop(rise=12, fall=3)
        self._ambience = Loop(rise=1, fall=3)
        self._tension = Fader(rise=2, fall=1.5)
        self._duck = Fader(rise=1.3, fall=12, level=1, goal=1)
        self._script: deque[str] = deque()
        self._just_played: dict[StrEnum, float] = {}
        self._crowd = 0.0
        self._speaking = False

    @property
    def settled(self) -> bool:
        """True when `update` has nothing to do."""
        faders = (self._tune, self._ambience, self._tension, self._duck)
        return not (self._speaking or self._crowd or any(fader.moving for fader in faders))

    def set_volumes(self, music: float, effects: float, voice: float) -> None:
        self._music_volume, self._effects_volume, self._voice_volume = music, effects, voice
        self._set_gains()

    def music(self, name: str | None) -> None:
        if name != self._tune.wanted:
            self._tension.goal = 0
        self._tune.wanted = name

    def tension(self, amount: float) -> None:
        self._tension.goal = amount

    def ambience(self, name: str | None) -> None:
        self._ambience.wanted = name

    def prepare_splat(self, kids: Iterable[str]) -> None:
        effects = (self._takes[effect_name(effect)] for effect in (Effect.LAUNCH, Effect.SPLAT))
        cries = (self._babble_file(kid, mood) for kid in kids for mood in (Mood.SHOCK, Mood.LAUGH))
        for path in chain(*effects, cries, map(self._voice_file, ("splat", "all_hit"))):
            self._sound_of(path)

    def play(self, effect: StrEnum, step: int, pan: float) -> None:
        takes = self._takes[effect_name(effect, step)]
        if not takes or effect in self._just_played:
            return
        self._just_played[effect] = TOGETHER
        # The take just heard goes to the end of the list, where it cannot be drawn next.
        take = takes.pop(self._random.randrange(max(len(takes) - 1, 1)))
        takes.append(take)
        channel = next((each for each in self._effects if not each.get_busy()), self._effects[0])
        self._effects.remove(channel)
        self._effects.append(channel)
        self._start(channel, self._sound_of(take), self._random.uniform(0.88, 1), pan)

    def babble(self, kid: str, mood: Mood) -> None:
        if kid in self._mouths:
            self._start(self._mouths[kid], self._voiced(self._babble_file(kid, mood)), 1, 0)

    def say(self, clips: tuple[str, ...]) -> None:
        self._script = deque(clips)
        self._voice.stop()
        self._say_next()

    def update(self, dt: float) -> None:
        self._just_played = {
            effect: left - dt for effect, left in self._just_played.items() if left > dt
        }
        self._crowd = self._crowd * math.exp(-dt / CROWD_SECONDS) if self._crowd > 0.05 else 0
        if self._speaking and not self._voice.get_busy():
            self._say_next()
        if self._tune.update(dt):
            self._start_tune(self._tune.playing)
        if self._ambience.update(dt):
            self._start_ambience(self._ambience.playing)
        self._tension.update(dt)
        self._duck.update(dt)
        self._set_gains()

    def _babble_file(self, kid: str, mood: Mood) -> Path:
        return self._folder / f"babble/{kid}_{mood}.ogg"

    def _voice_file(self, clip: str) -> Path:
        return self._folder / f"voice/{clip}.ogg"

    def _voiced(self, path: Path) -> Sound | None:
        """There are too many voices to keep, apart from those of a splat."""
        return self._decoded.get(path) or _playable(path)

    def _sound_of(self, take: Path) -> Sound | None:
        """Those that were used last are kept."""
        sound = self._decoded.pop(take) if take in self._decoded else _playable(take)
        self._decoded[take] = sound
        while sum(kept.get_length() for kept in self._decoded.values() if kept) > _SECONDS_KEPT:
            del self._decoded[next(iter(self._decoded))]
        return sound

    def _start(self, channel: Channel, sound: Sound | None, gain: float, pan: float) -> None:
        """Each sound of a crowd is quieter than the last, since SDL has no limiter."""
        if sound is None:
            return
        gain *= self._effects_volume / max(1, 0.5 + self._crowd)
        if self._duck.goal < 1:
            gain *= UNDER_VOICE
        self._crowd += 1
        sound.set_volume(gain)
        channel.play(sound)
        if pan:
            channel.set_volume(min(1, 1 - pan * WIDEST_PAN), min(1, 1 + pan * WIDEST_PAN))

    def _say_next(self) -> None:
        sound = None
        while self._script and sound is None:
            sound = self._voiced(self._voice_file(self._script.popleft()))
        self._speaking = sound is not None
        self._duck.goal = DUCKED if self._speaking and self._voice_volume else 1
        if sound is not None:
            _play_at(self._voice, sound, self._voice_volume)

    def _start_tune(self, name: str | None) -> None:
        self._stem.stop()
        pygame.mixer.music.stop()
        if name is None:
            return
        stem_path = self._folder / f"music/{name}_tension.ogg"
        stem = _playable(stem_path) if stem_path.exists() else None
        try:
            pygame.mixer.music.load(self._folder / f"music/{name}.ogg")
        except (pygame.error, OSError) as error:
            log.info("Cannot play the tune %s: %s", name, error)
            return
        # The tune is a whole number of stems long, so starting together keeps them in step.
        pygame.mixer.music.set_volume(0)
        pygame.mixer.music.play(loops=-1)
        if stem is not None:
            _play_at(self._stem, stem, 0, loops=-1)

    def _start_ambience(self, name: str | None) -> None:
        self._room.stop()
        if name is not None and (sound := _playable(self._folder / f"ambience/{name}.ogg")):
            _play_at(self._room, sound, 0, loops=-1)

    def _set_gains(self) -> None:
        music = self._music_volume * self._tune.fader.level * self._duck.level
        tension = self._tension.level if self._stem.get_busy() else 0
        pygame.mixer.music.set_volume(music * (1 - (1 - TUNE_AT_FULL_TENSION) * tension))
        room = self._effects_volume * self._ambience.fader.level * self._duck.level
        gains = {self._stem: music * tension, self._room: room, self._voice: self._voice_volume}
        for channel, gain in gains.items():
            if sound := channel.get_sound():
                sound.set_volume(gain)


def _play_at(channel: Channel, sound: Sound, gain: float, loops: int = 0) -> None:
    # Playing resets a channel's own volume to full, so the gain is kept on the sound.
    sound.set_volume(gain)
    channel.play(sound, loops)


def _playable(path: Path) -> Sound | None:
    try:
        return decode(path)
    except (pygame.error, OSError) as error:
        log.info("Cannot play %s: %s", path.name, error)
        return None
