"""A picture that is put together from several, and painted again only when its look changes."""

from functools import partial

from pygame import FRect

from game.graphics.budget import FrameBudget
from game.graphics.canvas import Canvas, Paint
from game.graphics.needs import NOTHING
from game.graphics.picture import Picture

_LONGEST_GAP = 8  # frames: in between, a DrawList may have shown it without asking


class Layer:
    """Its owner can always paint it anew, so a new window or a lost device loses nothing."""

    def __init__(self, opaque: bool = False) -> None:
        self._opaque = opaque
        self._sheet = NOTHING
        self._room = FRect()
        self._made_for: tuple[object, float] = None, 0  # a generation and a scale
        self._picture = NOTHING
        self._look: object = None
        self._frames_waited = 0
        self._seen_in = self._seen_before = -1  # the last two frames that asked for it

    def find(self, canvas: Canvas, look: object) -> Picture | None:
        """The picture, if it was last painted with this look and suits the canvas."""
        if canvas.budget:
            self._seen_before, self._seen_in = self._seen_in, canvas.budget.frame
        suits = self._made_for == (canvas.renderer.generation, canvas.scale)
        return self._picture if suits and look == self._look else None

    def outdated(self, canvas: Canvas) -> Picture | None:
        """After `find` has failed: what was shown last, if this frame is too busy to paint."""
        budget = canvas.budget
        if not (budget and self._can_stand_in(canvas, budget)) or budget.allows(
            self._frames_waited
        ):
            return None
        self._frames_waited += 1
        return self._suited_to(canvas)

    def last(self, canvas: Canvas) -> Picture | None:
        """Like `outdated`, for as long as its owner waits for a sprite."""
        budget = canvas.budget
        if not (budget and self._can_stand_in(canvas, budget)):
            return None
        budget.stand_ins += 1
        return self._suited_to(canvas)

    def paint(self, canvas: Canvas, look: object, room: FRect, paint: Paint) -> Picture:
        """Pivoted on (0, 0). The same `room` reuses its memory."""
        if canvas.listing:
            paint(canvas)
            canvas.put_off(self, lambda real: self.paint(real, look, room, paint))
            return NOTHING
        made_for = canvas.renderer.generation, canvas.scale
        if made_for != self._made_for or room != self._room:
            self._sheet = self._picture = NOTHING  # so that the new sheet can take their memory
            self._sheet = canvas.new_sheet(room, self._opaque)
            self._made_for, self._room = made_for, room
        return self._paint(canvas, look, paint, clear=True)

    def paint_over(self, canvas: Canvas, look: object, paint: Paint) -> Picture:
        """Adds to a picture that `find` has just given."""
        if canvas.listing:
            paint(canvas)
            return self._picture
        return self._paint(canvas, look, paint, clear=False)

    def _can_stand_in(self, canvas: Canvas, budget: FrameBudget) -> bool:
        was_in_sight = self._seen_before >= budget.frame - _LONGEST_GAP
        return was_in_sight and self._made_for[0] is canvas.renderer.generation

    def _suited_to(self, canvas: Canvas) -> Picture:
        factor = canvas.scale / self._made_for[1]
        return self._picture if factor == 1 else canvas.renderer.rescaled(self._picture, factor)

    def _paint(self, canvas: Canvas, look: object, paint: Paint, clear: bool) -> Picture:
        self._look = None  # if painting fails, what is there has no look
        budget, self._frames_waited = canvas.budget, 0
        work = partial(canvas.painted, self._sheet, paint, clear)
        shortcuts = budget and budget.shortcuts
        self._picture = budget.spend(work) if budget else work()
        self._picture.changes = True
        if not budget or budget.shortcuts == shortcuts:  # or it is soft or old: paint it again
            self._look = look
        return self._picture
