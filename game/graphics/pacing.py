"""Keeps game time true, and trades looks for speed on a slow machine."""

import math
from collections import deque
from statistics import fmean
from typing import NamedTuple

STEP = 1 / 60
LONG_GAP = 1  # seconds between two frames, after which nobody is ready to play on
_LONGEST_FRAME = 0.25  # a longer one is a stall, such as a dragged window: it skips nothing

_FRAMES_A_SPELL = 32
_STRAINED = 0.8 * STEP
_IDLE_SPELLS_TO_RECOVER = 12
_TRIAL_SPELLS = 4
_WORTH_THE_BLUR = 0.85  # of the time that sharp frames took

_MISSED = 1.25  # of the time for a frame
_FRAMES_WATCHED, _MOST_MISSED = 240, 60


class _Quality(NamedTuple):
    detail: float
    resolution: float
    patience: int  # strained spells in a row that bring it on
    idle: float  # frames as quick as this could afford the quality above


_QUALITIES = (
    _Quality(1, 1, 0, -math.inf),
    _Quality(0.5, 1, 1, 0.65 * STEP),
    _Quality(0.25, 1, 1, 0.65 * STEP),
    _Quality(0.25, 0.5, 4, 0.45 * STEP),  # a splat or a hiccup must not cost the sharpness
)


class Stepper:
    """Turns real time into whole steps, at any frame rate."""

    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._owed = 0.0

    def steps(self, elapsed: float) -> int:
        self._owed += self._speed * (elapsed if elapsed <= _LONGEST_FRAME else STEP)
        # Rounding, not truncating: a little jitter must not give frames of 0 and 2 steps.
        count = max(0, round(self._owed / STEP))
        self._owed -= count * STEP
        return count


class Governor:
    def __init__(self) -> None:
        self._level = 0
        self._costs: list[float] = []
        self._idle_spells = self._strained_spells = 0
        self._lowest = len(_QUALITIES) - 1
        self._last_spells: deque[float] = deque(maxlen=_TRIAL_SPELLS)
        self._sharp_cost: float | None = None  # while a lower resolution is on trial

    @property
    def detail(self) -> float:
        return _QUALITIES[self._level].detail

    @property
    def resolution(self) -> float:
        return _QUALITIES[self._level].resolution

    def note(self, seconds: float) -> None:
        """Takes how long after it was due a frame was done. A few slow ones change nothing."""
        self._costs.append(seconds)
        if len(self._costs) < _FRAMES_A_SPELL:
            return
        upper_quartile = sorted(self._costs)[len(self._costs) * 3 // 4]
        self._costs.clear()
        self._last_spells.append(upper_quartile)
        if self._sharp_cost is None:
            self._change_level(upper_quartile)
        elif len(self._last_spells) == _TRIAL_SPELLS:
            # Enlarging the picture smoothly can cost more than drawing it small saves.
            if fmean(self._last_spells) > _WORTH_THE_BLUR * self._sharp_cost:
                self._level = self._lowest = self._level - 1
            self._sharp_cost = None

    def _change_level(self, upper_quartile: float) -> None:
        idle, strained = upper_quartile < _QUALITIES[self._level].idle, upper_quartile > _STRAINED
        self._idle_spells = self._idle_spells + 1 if idle else 0
        self._strained_spells = self._strained_spells + 1 if strained else 0
        lower = self._level + 1
        if lower <= self._lowest and self._strained_spells >= _QUALITIES[lower].patience:
            self._level = lower
            if self.resolution < 1:
                self._sharp_cost = fmean(self._last_spells)
                self._last_spells.clear()
        elif self._idle_spells >= _IDLE_SPELLS_TO_RECOVER:
            self._level, self._idle_spells = self._level - 1, 0


class RefreshWatch:
    """Finds a graphics card that cannot keep up. The governor sees only the processor's work."""

    def __init__(self) -> None:
        self.resolution = 1.0  # it never comes back: trying 4K again would stutter again
        self._missed: deque[bool] = deque(maxlen=_FRAMES_WATCHED)

    def note(self, seconds: float, allowed: float) -> None:
        """Takes how long after it was due a frame was on the screen, and the time for one frame."""
        if seconds > LONG_GAP:  # the system holds a covered window back
            return
        self._missed.append(seconds > _MISSED * allowed)
        if sum(self._missed) > _MOST_MISSED:
            self.resolution = 0.5
