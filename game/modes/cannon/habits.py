"""Look inside: when each player fired and when they blocked, so that habits stand out."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK
from game.kit.context import Seat
from game.kit.plate import draw_plate, plate_at
from game.modes.cannon.acting import LID
from game.modes.cannon.counters import PIE, WIND_UP
from game.modes.cannon.rules import Bang
from game.props.kid.counter import draw_counter
from game.ui.layout import centred

_WIDTH, _MIDDLE = 1580, (900, 592)
_HEADING, _NAMES, _MARGIN = 84, 300, 20
_TALLEST_ROW, _ROWS_HEIGHT = 150, 750


def draw_habits(
    canvas: Canvas, seats: Sequence[Seat], bangs: tuple[Bang, ...], wind_ups: int
) -> None:
    height = min(_TALLEST_ROW, _ROWS_HEIGHT // len(seats))
    board = centred(_MIDDLE, (_WIDTH, _HEADING + height * len(seats) + _MARGIN))
    column = (_WIDTH - _NAMES - _MARGIN) / wind_ups
    first = FRect(board.left + _NAMES, board.top + _HEADING, column, height)
    paint = partial(_paint_cells, board, first, len(seats), bangs, wind_ups)
    canvas.stamp(canvas.composite(("habits", bangs), board.inflate(16, 16), paint), (0, 0))
    for wind_up in range(wind_ups):
        canvas.text(str(wind_up + 1), (first.centerx + column * wind_up + 34, first.top - 38), 48)
    for number, seat in enumerate(seats):
        y = first.centery + height * number
        plate = plate_at((board.left + _NAMES / 2 + 36, y), _NAMES - 90)
        draw_plate(canvas, seat, plate)
        draw_counter(canvas, seat.kid.player, Vector2(plate.left - 30, y))


def _paint_cells(
    board: FRect, first: FRect, seats: int, bangs: Sequence[Bang], wind_ups: int, sheet: Canvas
) -> None:
    sheet.panel(board)
    for wind_up in range(wind_ups):
        top = first.move(first.width * wind_up, 0)
        sheet.sprite(WIND_UP, (top.centerx - 24, top.top - 38), 0.8)
        for seat in range(seats):
            spent = [bang for bang in bangs if bang.wind_up == wind_up and bang.chose(seat)]
            pies = sum(bang.gunner == seat for bang in spent)
            _paint_cell(sheet, top.move(0, top.height * seat), pies, len(spent) - pies)


def _paint_cell(sheet: Canvas, cell: FRect, pies: int, lids: int) -> None:
    sheet.panel(cell.inflate(-8, -8), DUSK, DUSK, radius=16, rim=2)
    things = [(LID, 0.2)] * lids + [(PIE, 0.5)] * pies
    pitch = min(60, (cell.width - 84) / max(1, len(things) - 1))
    for place, (sprite, size) in enumerate(things):
        x = cell.centerx + pitch * (place - (len(things) - 1) / 2)
        sheet.sprite(sprite, (x, cell.centery + 5 * (sprite == PIE)), size)
