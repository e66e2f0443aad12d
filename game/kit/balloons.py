"""A seat's balloons of help, which everyone can see."""

from collections.abc import Callable

from pygame import Vector2

from game.graphics.canvas import SAFE, Canvas, Point
from game.kit.world import World

_TEMPLE = 185, -100  # from the face of a kid of size 1
_SMALLEST, _TO_KID = 1.25, 2.4
_SIZE_STEP = 0.25  # each size is a picture of its own on the processor
_REACH = 60  # of a bunch of size 1, sideways from its knot
_BOB = 4
_LOWEST = 150  # above the seat: they stay up when a kid falls off it


def draw_balloons(
    canvas: Canvas, count: int, knot: Point, size: float = 1, side: int = 1, lean: float = 0
) -> None:
    """They rise to the right, or with a `side` of -1 to the left."""
    if count:
        name = f"rush/shared/balloons_{count}"
        canvas.sprite(name, knot, size, stretch=(side, 1), angle=side * lean)


class TiedBalloons:
    """By each kid's head, however the kid leans. A game with no room there moves the `knot`."""

    def __init__(self, world: World, count_of: Callable[[int], int], knot: Point = _TEMPLE) -> None:
        self._world, self._count_of, self._knot = world, count_of, Vector2(knot)

    def draw(self, canvas: Canvas) -> None:
        for seat, kid in enumerate(self._world.context.kids):
            size = round(max(_SMALLEST, _TO_KID * kid.size) / _SIZE_STEP) * _SIZE_STEP
            right = kid.base.x + self._knot.x * kid.size + _REACH * size
            side = 1 if right < SAFE.right else -1
            knot = kid.face + Vector2(side * self._knot.x, self._knot.y) * kid.size
            knot.y = min(knot.y, kid.base.y - _LOWEST * kid.size)
            knot.y += _BOB * self._world.wave(2 + seat / 4)
            draw_balloons(canvas, self._count_of(seat), knot, size, side)
