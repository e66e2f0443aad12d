"""The swirl of cream that waits on the toy's hand."""

from pygame import Vector2
from pygame.math import clamp

from game.graphics.canvas import Canvas, Point
from game.props.cream.sprites import DOLLOP, SPONGE, Topping

_PEAK = Vector2(2, -172)
_SPONGE_MIDDLE = Vector2(0, -58)
_TOPPING_SIZE = 0.75
_LEAN = 9  # degrees, at a wobble of 1


def draw_dollop(
    canvas: Canvas,
    at: Point,
    size: float,
    topping: Topping = Topping.CHERRY,
    wobble: float = 0.0,
    sponge: bool = False,
) -> None:
    """`at` is the middle of its underside. `wobble` leans it, from -1 (left) to 1."""
    angle = round(clamp(wobble, -1.5, 1.5) * _LEAN)
    if sponge:
        canvas.sprite(SPONGE, at + _SPONGE_MIDDLE.rotate(angle) * size, size, angle=angle)
    else:
        canvas.sprite(DOLLOP, at, size, angle=angle)
        peak, tilt = at + _PEAK.rotate(angle) * size, 4 * round(angle / 2)
        canvas.sprite(Topping(topping).sprite, peak, _TOPPING_SIZE * size, angle=tilt)
