"""A column that stands in for the kids who are out of the picture."""

from collections.abc import Container, Mapping, Sequence

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import GOLD, INK
from game.kit.context import ShowContext
from game.modes.classic.call_signs import CallSigns
from game.modes.classic.rules import ClassicView

_ROW = FRect(0, 162, 220, 62).move_to(right=SAFE.right)
_PITCH = 68
_OFFER = Vector2(-52, 0)  # from a row's left end
_SIGN_SIZE = 0.5
_SIGN_WIDTH, _PROMPT_WIDTH = 84, 76
_INVITATION, _INVITATION_SIZE = Vector2(SAFE.right - 262, 166), 1.1


def draw_target(canvas: Canvas, target: int) -> None:
    canvas.panel(_ROW, GOLD, INK, rim=3)
    canvas.sprite("toy/flag", (_ROW.left + 60, _ROW.bottom - 8), 0.5)
    canvas.text(str(target), (_ROW.right - 50, _ROW.centery - 2), 50)


def rows_for(seats: Sequence[int]) -> dict[int, FRect]:
    """Under the target."""
    return {seat: _ROW.move(0, _PITCH * place) for place, seat in enumerate(seats, 1)}


def draw_offers(
    canvas: Canvas,
    context: ShowContext,
    rows: Mapping[int, FRect],
    signs: CallSigns,
    view: ClassicView,
    divers: Container[int],
) -> None:
    """Beside each row: the call that they have made, and what their button would do."""
    invited = False
    for seat, row in rows.items():
        at = _OFFER + row.midleft
        if call := signs.held_by(seat):
            canvas.sprite(f"calls/{call}", at, _SIGN_SIZE)
            at -= (_SIGN_WIDTH, 0)
        if seat in divers:
            context.prompt(canvas, seat, at, 0.5)
            canvas.sprite("toy/dive", at - (_PROMPT_WIDTH, 0), 0.6)
        elif not call and signs.invites(view, seat):
            context.prompt(canvas, seat, at, 0.5)
            invited = True
    if invited:
        canvas.sprite("calls/either", _INVITATION, _INVITATION_SIZE)
