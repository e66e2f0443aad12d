"""The signs over players' heads: their button, for whoever seems unsure of it."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.kit.context import ShowContext
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.drawing.traces import Traces
from game.modes.fight.play.state import FightView, Format
from game.ui.layout import centred

_PROMPT = Vector2(0, -130)  # from the face
_CLEAR_OF_FACES = (230, 160)  # about a sign
_IDLE_TICKS = 6 * 30  # after this long without a press, a player is shown their button again
_UNSURE_TICKS = 45  # likewise, in practice


class Signs:
    def __init__(
        self, context: ShowContext, screen: Screen, traces: Traces, view: FightView
    ) -> None:
        self._context, self._screen, self._traces, self._view = context, screen, traces, view
        self._pressed_at = [-_IDLE_TICKS] * len(view.stools)

    def show(self, view: FightView) -> None:
        self._view = view
        for seat, pitcher in enumerate(view.pitchers):
            if pitcher.down:
                self._pressed_at[seat] = view.ticks

    def draw(self, canvas: Canvas, behind: bool) -> None:
        """A sign that would lie on someone's face goes behind the kids."""
        for seat, chair in enumerate(self._context.seats):
            if chair.button and self._has_sign(seat):
                at = chair.kid.face + _PROMPT * self._screen.size
                room = centred(at, _CLEAR_OF_FACES)
                if behind == any(room.collidepoint(kid.face) for kid in self._context.kids):
                    self._draw_sign(canvas, seat, at)

    def _has_sign(self, seat: int) -> bool:
        """Their button, for someone who is not pressing it; in practice, until they earn a tick."""
        view, idle = self._view, self._view.ticks - self._pressed_at[seat]
        if view.terms.format is Format.PRACTICE:
            return bool(view.points[seat]) or idle >= _UNSURE_TICKS
        return idle >= _IDLE_TICKS

    def _draw_sign(self, canvas: Canvas, seat: int, at: Vector2) -> None:
        if self._traces.has_points_near(at):
            return
        if self._view.terms.format is Format.PRACTICE and self._view.points[seat]:
            canvas.sprite("icon/yes", at, 0.8)
        else:
            self._context.prompt(canvas, seat, at, 0.7)
