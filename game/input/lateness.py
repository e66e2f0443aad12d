"""How long after a beat somebody presses. A television shows it late, and thumbs differ."""

import cmath
import math

_ON_TIME_AT_FIRST = 0.3  # weighs as much as so many presses
_WEIGHT_KEPT = 0.99  # by the earlier presses, at each new one


class Lateness:
    def __init__(self) -> None:
        # Each press is a step towards its place on a clock face, so a masher's cancel out.
        self._presses = complex(_ON_TIME_AT_FIRST)

    @property
    def beats(self) -> float:
        """On average, from 0 to a half. Nobody is shown a beat early."""
        return max(0, cmath.phase(self._presses) / math.tau)

    def record_press(self, phase: float) -> None:
        """`phase` runs from 0, on the beat, to 1, on the next."""
        self._presses = _WEIGHT_KEPT * self._presses + cmath.rect(1, phase * math.tau)
