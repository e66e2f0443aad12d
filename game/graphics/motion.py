"""Easing, tweens, springs, and scripts that play out over time."""

import math
from collections.abc import Callable, Iterator

Ease = Callable[[float], float]
Script = Iterator[float]  # a generator that yields how many seconds to wait; 0 is one frame


def linear(progress: float) -> float:
    return progress


def ease_in(progress: float) -> float:
    return progress**3


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def arc(progress: float) -> float:
    """Up to 1 and back to 0, as a thrown thing goes."""
    return 4 * progress * (1 - progress)


def wave(time: float, period: float) -> float:
    return math.sin(time * math.tau / period)


class Tween:
    """A number on its way to a target."""

    def __init__(self, value: float = 0) -> None:
        self.value = self.target = self._start = value
        self._elapsed = self._seconds = 0.0
        self._ease: Ease = smooth

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds

    def to(self, target: float, seconds: float, ease: Ease = smooth) -> float:
        """Returns `seconds`, so that a script can wait with `yield tween.to(...)`."""
        self._start, self.target, self._ease = self.value, target, ease
        self._elapsed, self._seconds = 0, seconds
        if not seconds:
            self.value = target
        return seconds

    def set(self, value: float) -> None:
        self.to(value, 0)

    def update(self, dt: float) -> None:
        if self.moving:
            self._elapsed += dt
            eased = self._ease(self._elapsed / self._seconds) if self.moving else 1
            self.value = self._start + (self.target - self._start) * eased


class Spring:
    """A number that wobbles back to 0 after a kick."""

    def __init__(self, period: float = 0.3, fade: float = 7) -> None:
        self._period, self._fade = period, fade
        self._strength = self._age = self.value = 0.0

    def kick(self, strength: float) -> None:
        self._strength = self.value = strength
        self._age = 0

    def update(self, dt: float) -> None:
        self._age += dt
        left = math.exp(-self._fade * self._age)
        swing = math.cos(self._age * math.tau / self._period)
        self.value = self._strength * left * swing if left > 0.02 else 0


class ScriptPlayer:
    """Plays one script at a time. A script's first lines run as it is started."""

    def __init__(self) -> None:
        self._script: Script | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def start(self, script: Script) -> None:
        self._script = script
        self._advance()

    def finish(self) -> None:
        while self.busy:
            self._advance()

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 1e-9:
            self._advance()

    def _advance(self) -> None:
        wait = next(self._script, None) if self._script else None
        if wait is None:
            self._script = None
        self._wait = wait or 0


class Scripts:
    """Any number of them, playing side by side."""

    def __init__(self) -> None:
        self._players: list[ScriptPlayer] = []

    def start(self, script: Script) -> None:
        self._players.append(player := ScriptPlayer())
        player.start(script)

    def update(self, dt: float) -> None:
        for player in list(self._players):  # one of them may start another
            player.update(dt)
        self._players = [player for player in self._players if player.busy]
