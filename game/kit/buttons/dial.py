"""Steering among things that stand in a ring. Bearings are degrees, clockwise from the right."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from pygame import Vector2
from pygame.math import clamp

from game.input.devices import DIRECTIONS, Action, Tilt

Key = TypeVar("Key")

_STRIDE = 60  # degrees, for a press of up or down
_PUSHED = 0.6
_PART_WAY = 0.1, 0.9


@dataclass
class Dial:
    """One player's. Left and right go round and round; up and down take long strides."""

    _clockwise: Action | None = None  # for as long as they go on with left and right
    _reached: object = None
    _has_true_stick: bool = False  # a cheap pad's cross poses as a stick with eight directions

    def steered(self, bearings: Mapping[Key, float], current: Key, way: Action, tilt: Tilt) -> Key:
        if (pointed := self.pointed_at(bearings, tilt)) is not None:
            return pointed  # the press was the stick's
        here, down = bearings[current], DIRECTIONS[way][1]
        others = {key: bearing for key, bearing in bearings.items() if key != current}
        if down:
            self._clockwise = None
            stride = clamp(_turn(here, 90 * down), -_STRIDE, _STRIDE)
            return _nearest(others or bearings, here + stride)
        if self._clockwise is None or current != self._reached:
            # The first step goes the way that was pressed, on the near side as on the far one.
            self._clockwise = Action.LEFT if here % 360 < 180 else Action.RIGHT
        sense = 1 if way is self._clockwise else -1
        following = min(others, key=lambda key: sense * (others[key] - here) % 360, default=current)
        self._reached = following
        return following

    def pointed_at(self, bearings: Mapping[Key, float], tilt: Tilt) -> Key | None:
        """None unless a stick is pushed."""
        least, most = _PART_WAY
        self._has_true_stick |= any(least < abs(part) < most for part in (tilt.x, tilt.y))
        reach, bearing = Vector2(tilt.x, tilt.y).as_polar()
        if bearings and tilt.analogue and self._has_true_stick and reach >= _PUSHED:
            return _nearest(bearings, bearing)
        return None


def _turn(start: float, end: float) -> float:
    """The shorter way round."""
    return (end - start + 180) % 360 - 180


def _nearest(bearings: Mapping[Key, float], bearing: float) -> Key:
    return min(bearings, key=lambda key: abs(_turn(bearing, bearings[key])))
