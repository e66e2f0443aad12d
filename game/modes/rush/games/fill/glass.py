"""Draws a thirsty glass, which has a face and its own view of how it is filled."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.modes.rush.games.fill.rules import BRIM, Glass, Mark, band_from

# At size 1.
GLASS_HEIGHT, GLASS_WIDTH = 340, 200  # inside, at a width of 100
FACE_HEIGHT = 86

_PLAIN_GAP = 140  # of BRIM


class Serving(NamedTuple):
    glass: Glass
    height: float
    balloons: int = 0
    mark: Mark | None = None  # once it has ended
    has_napkin: bool = False

    @property
    def shown_height(self) -> float:
        """Cream that falls just short slumps, or it would seem to have reached the line."""
        if self.mark is Mark.SHORT:
            return min(self.height, band_from(self.balloons) - _PLAIN_GAP)
        return self.height


def draw_glass(
    canvas: Canvas, serving: Serving, foot: Vector2, size: float, nozzle: Vector2 | None = None
) -> None:
    """With a stream from the `nozzle`, if there is one."""
    shape, mark, across = serving.glass.shape, serving.mark, GLASS_WIDTH * size
    top, brim = foot.y - GLASS_HEIGHT * size * serving.shown_height / BRIM, brim_of(foot, size)
    canvas.sprite(f"rush/fill/{shape}_back_{serving.balloons}", foot, size)
    if nozzle is not None:
        with canvas.clipped(FRect(nozzle.x - across / 2, nozzle.y, across, top - nozzle.y)):
            canvas.sprite("rush/fill/stream", nozzle, size)
    if serving.height:
        with canvas.clipped(FRect(foot.x - across, top, 2 * across, foot.y - top)):
            canvas.sprite(f"rush/fill/{shape}_cream", foot, size)
        wide = round(serving.glass.width_at(int(serving.shown_height)) / 100, 1)
        canvas.sprite("rush/fill/froth", (foot.x, top), size, stretch=(wide, 1))
    if serving.has_napkin and not mark:
        canvas.sprite(f"rush/fill/napkin_{serving.balloons}", foot, size)
    canvas.sprite(f"rush/fill/{shape}_front_{serving.balloons}", foot, size)
    if mark is Mark.SPILT:
        canvas.sprite("rush/fill/overflow", brim, size)
    elif mark is Mark.FULL:
        canvas.sprite("rush/fill/trimmings", (foot.x, top), size)
    canvas.sprite(f"rush/fill/face_{mark or 'thirsty'}", foot - (0, FACE_HEIGHT * size), size)


def brim_of(foot: Vector2, size: float) -> Vector2:
    return foot - (0, GLASS_HEIGHT * size)
