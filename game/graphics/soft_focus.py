"""Draws something that lives and moves as if it were out of focus, behind a close-up."""

from pygame import FRect

from game.graphics.canvas import Canvas, Paint, Point
from game.graphics.layer import Layer

_COARSE_ZOOM = 0.3  # enlarging so small a picture is what blurs it
_DIMMED = 196, 180, 200


def coarsely(canvas: Canvas) -> Canvas:
    """The canvas on which it paints, for preparing sprites."""
    return canvas.zoomed(_COARSE_ZOOM / canvas.zoom)


class SoftFocus:
    def __init__(self) -> None:
        self._coarse, self._enlarged = Layer(), Layer()

    def draw(self, canvas: Canvas, look: object, at: Point, room: FRect, paint: Paint) -> None:
        """`room` is measured from `at`. `paint` is called only for a new `look`."""

        def paint_dimly(sheet: Canvas) -> None:
            with sheet.shifted((-at[0], -at[1])):
                paint(sheet)
            sheet.tint(_DIMMED)

        def enlarge(sheet: Canvas) -> None:
            """Paints the small picture too, so that one that is not final is not kept."""
            coarse = coarsely(sheet)
            small = self._coarse.paint(coarse, look, room, paint_dimly)
            sheet.stamp(small, (0, 0), stretch=sheet.scale / coarse.scale)

        layer = self._enlarged
        picture = layer.find(canvas, look) or layer.outdated(canvas)
        canvas.stamp(picture or layer.paint(canvas, look, room, enlarge), at)
