"""A picture that is put together from several, and painted again only when its look changes."""

from pygame import FRect

from game.graphics.canvas import Canvas, Paint
from game.graphics.picture import NOTHING, Picture


class Layer:
    """Its owner can always paint it anew, so a new window or a lost device loses nothing."""

    def __init__(self, opaque: bool = False) -> None:
        self._opaque = opaque
        self._sheet = self._picture = NOTHING
        self._room = FRect()
        self._made_for: tuple[object, float] = None, 0  # a generation and a scale
        self._look: object = None

    def picture(self, canvas: Canvas, look: object, room: FRect, paint: Paint) -> Picture:
        """Pivoted on (0, 0). `paint` is called only for a new `look`."""
        return self.find(canvas, look) or self.paint(canvas, look, room, paint)

    def find(self, canvas: Canvas, look: object) -> Picture | None:
        """The picture, if it was last painted with this look and suits the canvas."""
        suits = self._made_for == (canvas.renderer.generation, canvas.scale)
        return self._picture if suits and look == self._look else None

    def paint(self, canvas: Canvas, look: object, room: FRect, paint: Paint) -> Picture:
        """The same `room` reuses its memory."""
        made_for = canvas.renderer.generation, canvas.scale
        if made_for != self._made_for or room != self._room:
            self._sheet = canvas.new_sheet(room, self._opaque)
            self._made_for, self._room = made_for, room
        return self._paint(canvas, look, paint, clear=True)

    def paint_over(self, canvas: Canvas, look: object, paint: Paint) -> Picture:
        """Adds to a picture that `find` has just given."""
        return self._paint(canvas, look, paint, clear=False)

    def _paint(self, canvas: Canvas, look: object, paint: Paint, clear: bool) -> Picture:
        self._look = None  # if painting fails, what is there has no look
        self._picture = canvas.painted(self._sheet, paint, clear)
        self._picture.changes, self._look = True, look
        return self._picture
