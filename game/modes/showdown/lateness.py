"""How long after the beat somebody presses. A television shows it late, and thumbs differ."""

import cmath
import math

from game.modes.showdown.rules import BEAT_TICKS, MOST_LATE_TICKS

_ON_TIME_AT_FIRST = 0.3  # weighs as much as so many presses


class Lateness:
    def __init__(self) -> None:
        self._presses = complex(_ON_TIME_AT_FIRST)  # each is a step in the direction of its phase

    @property
    def ticks(self) -> float:
        """On average so far. Nobody sees a beat early, so it is never below 0."""
        ticks = cmath.phase(self._presses) / math.tau * BEAT_TICKS
        return min(max(0, ticks), MOST_LATE_TICKS)

    def note(self, phase: float) -> None:
        """Of a press: from 0, on the beat, to 1, on the next."""
        self._presses += cmath.rect(1, phase * math.tau)
