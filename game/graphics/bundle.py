"""Sprites that move together. One by one, eight toys' parts would take a quarter of a frame."""

from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.graphics.art import drawing
from game.graphics.canvas import Canvas, Point, scaled

_LARGEST_AS_ONE = 0.55  # bigger ones are few, and their pictures would crowd the cache
_MARGIN = 12


class Part(NamedTuple):
    sprite: str
    at: Point = (0, 0)
    angle: float = 0
    size: float = 1

    @property
    def area(self) -> FRect:
        box = scaled(drawing(self.sprite)[0], self.size)
        corners = box.topleft, box.topright, box.bottomleft, box.bottomright
        first, *rest = (FRect(Vector2(corner).rotate(self.angle), (1, 1)) for corner in corners)
        return first.unionall(rest).move(self.at)


class Bundle:
    """Keep it, for its picture is found by it. The first part is at the back."""

    def __init__(self, *parts: Part) -> None:
        self._parts = parts

    def draw(self, canvas: Canvas, at: Point, size: float) -> None:
        if size * canvas.zoom > _LARGEST_AS_ONE:
            self.draw_apart(canvas, at, size)
        else:
            paint = partial(self.draw_apart, at=(0, 0), size=size)
            canvas.stamp(canvas.composite((self, size), scaled(self._area, size), paint), at)

    def draw_apart(self, canvas: Canvas, at: Point, size: float) -> None:
        """For a bundle that is seen only once."""
        for sprite, (x, y), angle, own_size in self._parts:
            canvas.sprite(
                sprite, (at[0] + x * size, at[1] + y * size), size * own_size, angle=angle
            )

    @cached_property
    def _area(self) -> FRect:
        first, *rest = (part.area for part in self._parts)
        return first.unionall(rest).inflate(_MARGIN, _MARGIN)
