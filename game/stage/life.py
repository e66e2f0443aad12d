"""The quiet movements that a picture in a map can ask for with its `motion` property."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pygame import FRect


class Way(StrEnum):
    SWING = "swing"  # hangs from the middle of its top
    SWAY = "sway"  # stands on the middle of its bottom
    BOB = "bob"
    DRIFT = "drift"
    RISE = "rise"
    TWINKLE = "twinkle"


# In degrees for what turns, in percent for what twinkles, and otherwise in the map's pixels.
USUAL_REACH = {
    Way.SWING: 5,
    Way.SWAY: 4,
    Way.BOB: 10,
    Way.DRIFT: 40,
    Way.RISE: 60,
    Way.TWINKLE: 70,
}
USUAL_SECONDS = 4


class Offset(NamedTuple):
    shift: tuple[float, float] = (0, 0)
    angle: float = 0
    alpha: float = 1


@dataclass(frozen=True)
class Motion:
    way: Way
    reach: float
    seconds: float
    phase: float  # in cycles, so that neighbours do not move as one

    @property
    def hinge(self) -> float:
        """How far down the picture it turns, from 0 to 1."""
        return 0 if self.way is Way.SWING else 1

    def pose(self, time: float) -> Offset:
        progress = (time / self.seconds + self.phase) % 1
        wave = math.sin(math.tau * progress)
        match self.way:
            case Way.SWING | Way.SWAY:
                return Offset(angle=self.reach * wave)
            case Way.BOB:
                return Offset((0, self.reach * wave))
            case Way.DRIFT:
                return Offset((self.reach * wave, 0))
            case Way.RISE:
                shift = self.reach * wave / 12, -self.reach * progress
                return Offset(shift, alpha=math.sin(math.pi * progress))
            case Way.TWINKLE:
                return Offset(alpha=1 - min(1, self.reach / 100) * (1 + wave) / 2)

    def range(self, bounds: FRect) -> FRect:
        match self.way:
            case Way.SWING | Way.SWAY:
                arc = math.hypot(*bounds.size) * min(2, math.radians(self.reach))
                return bounds.inflate(2 * arc, 2 * arc)
            case Way.BOB:
                return bounds.inflate(0, 2 * self.reach)
            case Way.DRIFT:
                return bounds.inflate(2 * self.reach, 0)
            case Way.RISE:
                return bounds.union(bounds.move(0, -self.reach)).inflate(self.reach / 6, 0)
            case Way.TWINKLE:
                return bounds
