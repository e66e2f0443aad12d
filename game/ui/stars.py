"""A row of stars, with those that are still to be earned left dark."""

from game.engine.stats import MOST_STARS
from game.graphics.canvas import Canvas, Point
from game.graphics.palette import INK
from game.ui.layout import centred

_PITCH, _HEIGHT, _DIM = 124, 140, 0.2


def draw_stars(canvas: Canvas, earned: int, at: Point, size: float, newest: float = 1) -> None:
    """`newest` stretches the last that is earned."""
    plate = centred(at, ((MOST_STARS * _PITCH + 40) * size, _HEIGHT * size))
    canvas.panel(plate, INK, INK, radius=plate.height / 2)
    for place in range(MOST_STARS):
        middle = plate.centerx + _PITCH * size * (place - (MOST_STARS - 1) / 2), plate.centery
        stretch = newest if place == earned - 1 else 1
        canvas.sprite(
            "icon/star", middle, size, stretch=stretch, alpha=1 if place < earned else _DIM
        )
