"""A player's plate in a Cup's final: their pan lids, or a cross once they are out."""

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, INK
from game.kit.context import Seat
from game.kit.plate import Label, draw_plate
from game.ui.layout import centred, spread

LID = "fight/lid"

_FRUIT_WIDTH, _MARGIN = 70, 8
_PITCH, _SIZE = 48, 0.48
_SMALL_PITCH, _SMALL_SIZE, _ROWS_APART = 36, 0.36, 28


def draw_lid_plate(
    canvas: Canvas, seat: Seat, plate: FRect, lids: int, out: bool, colour: str | None = None
) -> None:
    """They lie on a dark tray, for contrast. Many are smaller, and then in two rows."""
    draw_plate(canvas, seat, plate, label=Label.FRUIT, colour=colour or (DUSK if out else None))
    room = plate.width - _FRUIT_WIDTH - _MARGIN
    x, y = plate.right - _MARGIN - room / 2, plate.centery - 2
    if out:
        canvas.sprite("icon/no", (x, y), _SIZE)
        return
    canvas.panel(
        centred((x, y), (room + _MARGIN, plate.height - _MARGIN)), INK, INK, radius=24, rim=0
    )
    if lids * _SMALL_PITCH <= room:
        pitch, size = (_PITCH, _SIZE) if lids * _PITCH <= room else (_SMALL_PITCH, _SMALL_SIZE)
        for at in spread((x, y), lids, pitch):
            canvas.sprite(LID, at, size)
    else:
        longer = (lids + 1) // 2
        for count, side in (lids - longer, -1), (longer, 1):
            middle = x, y + side * _ROWS_APART / 2
            for at in spread(middle, count, min(_SMALL_PITCH, room / longer)):
                canvas.sprite(LID, at, _SMALL_SIZE)
