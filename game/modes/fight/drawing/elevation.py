"""A kid who is not simply on the floor: in the air, down a hole, in custard or on the rim."""

from typing import NamedTuple

from pygame.math import clamp

from game.graphics.motion import arc, smooth
from game.modes.fight.play.custard import SINKING_TICKS
from game.modes.fight.play.knockout import TO_THE_RIM_TICKS
from game.modes.fight.play.pieces import AIR_TICKS, FALL_TICKS
from game.modes.fight.play.state import Driver

BEAT_TICKS = 16  # for which a kid who is knocked out stays where it happened

_TOASTER_HEIGHT, _RIM_ARC_HEIGHT = 250, 170
_WADING_DEPTH = 78  # up to the rim of the tin
_OUT_OF_SIGHT = 330
_PLUNGE_TICKS = 13
_RIDER_SIZE = 0.7


class Elevation(NamedTuple):
    height: float = 0  # below 0 for a kid who is sinking
    to_rim: float = 0  # how much of the way there is behind them

    @property
    def size(self) -> float:
        """It changes only once, because each size is a new set of pictures."""
        return _RIDER_SIZE if self.to_rim else 1

    @property
    def is_hidden(self) -> bool:
        return self.height <= -_OUT_OF_SIGHT


def elevation_of(driver: Driver, ticks_on: float, sunk_from: float | None) -> Elevation:
    """That long after the driver's timers last ran.

    `sunk_from` is the height from which a kid who is out went under, if that is how they went.
    """
    left = driver.gone - ticks_on
    if driver.out:
        since = TO_THE_RIM_TICKS - left
        if since <= BEAT_TICKS:
            return Elevation() if sunk_from is None else _plunging(since, sunk_from)
        way = min(1, (since - BEAT_TICKS) / (TO_THE_RIM_TICKS - BEAT_TICKS - 1))
        return Elevation(_RIM_ARC_HEIGHT * arc(way), smooth(way))
    if driver.gone and left >= 0:
        return _plunging(FALL_TICKS - left, 0)
    if driver.air:
        return Elevation(_TOASTER_HEIGHT * arc(clamp((driver.air - ticks_on) / AIR_TICKS, 0, 1)))
    return Elevation(-_WADING_DEPTH * min(1, driver.wet / SINKING_TICKS) ** 0.6)


def _plunging(ticks: float, start: float) -> Elevation:
    return Elevation(start - _OUT_OF_SIGHT * (ticks / _PLUNGE_TICKS) ** 2)
