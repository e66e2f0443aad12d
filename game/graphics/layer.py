"""A picture that is put together from several, and painted again only when its look changes."""

from pygame import FRect

from game.graphics.canvas import Canvas, Paint
from game.graphics.needs import NOTHING
from game.graphics.picture import Picture


class Layer:
    """Its owner can always paint it anew, so a new window or a lost device loses nothing."""

    def __init__(self, opaque: bool = False) -> None:
        self._opaque = opaque
        self._sheet: Picture | None = None
        self._room = FRect()
        self._made_for: object = None
        self._picture = NOTHING
        self._look: object = None

    def find(self, canvas: Canvas, look: object) -> Picture | None:
        """The picture, if it was last painted with this look and suits the canvas."""
        suits = self._made_for == (canvas.renderer.generation, canvas.scale)
        return self._picture if suits and look == self._look else None

    def paint(
        self, canvas: Canvas, look: object, room: FRect, paint: Paint, used: FRect | None = None
    ) -> Picture:
        """Pivoted on (0, 0). The same `room` reuses its memory; less `used` is quicker to draw."""
        if canvas.listing:
            paint(canvas)
            canvas.put_off(self, lambda real: self.paint(real, look, room, paint, used))
            return NOTHING
        made_for = canvas.renderer.generation, canvas.scale
        if self._sheet is None or made_for != self._made_for or room != self._room:
            self._sheet = canvas.new_sheet(room, self._opaque)
            self._made_for, self._room = made_for, room
        needed = canvas.pixels_on(self._sheet, used or room)
        self._picture = canvas.renderer.part_of(self._sheet, needed)
        self._picture.changes = True
        return self._paint(canvas, look, paint, clear=True)

    def paint_over(self, canvas: Canvas, look: object, paint: Paint) -> Picture:
        """Adds to a picture that `find` has just given."""
        if canvas.listing:
            paint(canvas)
            return self._picture
        return self._paint(canvas, look, paint, clear=False)

    def _paint(self, canvas: Canvas, look: object, paint: Paint, clear: bool) -> Picture:
        self._look = None  # if painting fails, what is there has no look
        stand_ins = canvas.loader.stand_ins
        canvas.painted(self._picture, paint, clear)
        if canvas.loader.stand_ins == stand_ins:  # or else it is soft, and is painted again
            self._look = look
        return self._picture
