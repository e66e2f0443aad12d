"""A map's art, reduced to a list of pictures in drawing order. No pixels are held here."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.stage.life import Motion

Pair = tuple[float, float]
Polygon = tuple[Pair, ...]
Tint = tuple[float, float, float, float]  # multiplies red, green, blue and alpha

UNTINTED: Tint = (1, 1, 1, 1)


@dataclass(frozen=True)
class Image:
    file: Path
    size: tuple[int, int]
    clear_colour: tuple[int, int, int] | None = None


@dataclass(frozen=True)
class Cut:
    """A rectangle out of an image."""

    image: Image
    area: tuple[int, int, int, int]

    @classmethod
    def whole(cls, image: Image) -> "Cut":
        return cls(image, (0, 0, *image.size))

    @property
    def size(self) -> tuple[int, int]:
        return self.area[2:]


@dataclass(frozen=True)
class Words:
    text: str
    height: int
    colour: tuple[int, int, int, int]
    align: Pair
    wrap: bool


@dataclass(frozen=True)
class Look:
    """A source that is resized, then mirrored, then turned clockwise about its middle."""

    source: Cut | Words
    size: Pair
    mirror: tuple[bool, bool] = (False, False)
    angle: float = 0
    tint: Tint = UNTINTED

    @property
    def extent(self) -> Pair:
        """The size of the upright box around it."""
        if not self.angle:
            return self.size
        turn = math.radians(self.angle)
        sine, cosine = abs(math.sin(turn)), abs(math.cos(turn))
        width, height = self.size
        return width * cosine + height * sine, width * sine + height * cosine


class Frame(NamedTuple):
    look: Look
    seconds: float


class Piece(NamedTuple):
    look: Look
    centre: Pair  # in the map's pixels
    in_front: bool = False
    frames: tuple[Frame, ...] = ()
    motion: Motion | None = None

    @property
    def moves(self) -> bool:
        return bool(self.frames or self.motion)

    @property
    def bounds(self) -> FRect:
        width, height = self.look.extent
        return FRect(self.centre[0] - width / 2, self.centre[1] - height / 2, width, height)

    @property
    def range(self) -> FRect:
        """All that it covers as it moves."""
        return self.motion.range(self.bounds) if self.motion else self.bounds
