"""Draws something that lives and moves as if it were out of focus, behind a close-up."""

from pygame import FRect

from game.graphics.canvas import Canvas, Paint, Point
from game.graphics.layer import Layer

_COARSE_ZOOM = 0.3  # enlarging so small a picture is what blurs it
_DIMMED = 196, 180, 200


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
            coarse = sheet.zoomed(_COARSE_ZOOM / sheet.zoom)
            small = self._coarse.paint(coarse, look, room, paint_dimly)
            sheet.stamp(small, (0, 0), stretch=sheet.scale / coarse.scale)

        canvas.stamp(self._enlarged.picture(canvas, look, room, enlarge), at)
