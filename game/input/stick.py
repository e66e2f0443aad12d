"""Where a player means to point, without what a stick or a pair of keys does on its way back."""

import math

from game.input.devices import Tilt

# A worn stick drifts, and trembles about a single threshold: so there are two, both far out.
_PUSHED, _RELEASED = 0.55, 0.45
_AT_THE_RIM = 0.9  # a thumb takes a stick this far, and a rebound does not
_FALLING = 0.08  # in one reading: its two axes do not spring back at the same pace
_DIAGONAL, _REVERSAL = 45, 120  # degrees
_REBOUND_SECONDS = 0.1
_LETTING_GO_SECONDS = 0.07  # for a stick to spring back, or both keys of a diagonal to come up


class Stick:
    """A cross and a set of keys count as one too."""

    def __init__(self) -> None:
        self.degrees: float | None = None  # clockwise from the right; None at rest
        self._meant, self._reach, self._meant_at = 0.0, 0.0, -math.inf  # of the last true push

    def read(self, tilt: Tilt, time: float) -> None:
        reach, degrees = math.hypot(tilt.x, tilt.y), math.degrees(math.atan2(tilt.y, tilt.x))
        turn, since = degrees_apart(degrees, self._meant), time - self._meant_at
        is_rebound = reach < _AT_THE_RIM and turn > _REVERSAL and since < _REBOUND_SECONDS
        if is_rebound or reach < (_PUSHED if self.degrees is None else _RELEASED):
            self.degrees = None
            return
        if tilt.analogue:
            is_letting_go = reach < min(_AT_THE_RIM, self._reach - _FALLING)
        else:
            is_letting_go = round(self._meant) % 90 == round(turn) == _DIAGONAL
        if not is_letting_go or since >= _LETTING_GO_SECONDS:
            self.degrees = degrees
            self._meant, self._reach, self._meant_at = degrees, reach, time


def degrees_apart(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)
