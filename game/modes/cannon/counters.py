"""What there is to count: each kid's score and pies or lids, and the wind-ups that are left."""

from functools import partial

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, GOLD, INK, KID_COLOURS
from game.kit.context import Seat
from game.kit.nameplate import draw_name
from game.modes.cannon.acting import LID
from game.modes.cannon.rules import CannonView
from game.ui.layout import centred

PIE, WIND_UP = "cannon/pie", "cannon/wind_up"

_SPENT, _SPENT_ON_SHELF, _SPENT_WIND_UP = "cannon/spent", 0.4, 0.5
_DARK = "#5d3a6e"  # cream and steel stand out on it
_SCORE_WIDTH = 96
_WIDEST_PITCH = 76
_WIND_UPS_AT, _WIND_UP_PITCH = Vector2(566, 970), 88


def score_spot(stall: FRect) -> Vector2:
    return Vector2(stall.right - _SCORE_WIDTH + 16, stall.top + 30)


def draw_stall(canvas: Canvas, stall: FRect, view: CannonView, number: int, seat: Seat) -> None:
    """The shelf gets a gold frame once all that is on it will be used whatever is pressed."""
    sprite = PIE if number == view.gunner else LID
    shelf = sprite, view.left[number], view.supply(number), view.must_spend(number)
    paint = partial(_paint_stall, stall, seat.kid.id, *shelf)
    key = "stall", seat.kid.id, tuple(stall), shelf
    canvas.stamp(canvas.composite(key, stall.inflate(16, 16), paint), (0, 0))
    name_width = stall.width - _SCORE_WIDTH - 16
    draw_name(canvas, seat, (stall.left + 12 + name_width / 2, stall.top + 28), name_width)
    canvas.text(str(view.scores[number]), score_spot(stall) + Vector2(44, -2), 42)


def draw_wind_ups(canvas: Canvas, view: CannonView, winding: bool) -> None:
    """They are used from the right, as the pies and the lids are."""
    board = centred(_WIND_UPS_AT, (_WIND_UP_PITCH * view.wind_ups + 30, 104))
    canvas.panel(board, _DARK, INK, radius=52)
    for place in range(view.wind_ups):
        at = _WIND_UPS_AT + Vector2(_WIND_UP_PITCH * (place - (view.wind_ups - 1) / 2), -2)
        if winding and place == view.wind_ups_left - 1:
            canvas.disc(CHERRY, at, 44)
        if place < view.wind_ups_left:
            canvas.sprite(WIND_UP, at, 1.05)
        else:
            canvas.sprite(_SPENT, at, _SPENT_WIND_UP)


def _paint_stall(
    stall: FRect, kid: str, sprite: str, left: int, supply: int, forced: bool, sheet: Canvas
) -> None:
    sheet.panel(stall, KID_COLOURS[kid], INK, radius=22, rim=4)
    sheet.sprite("icon/star", score_spot(stall), 0.3)
    shelf = FRect(stall.left + 8, stall.top + 54, stall.width - 16, stall.height - 62)
    sheet.panel(shelf, *((CHERRY, GOLD) if forced else (_DARK, INK)), radius=16, rim=2 + 5 * forced)
    pitch = min(_WIDEST_PITCH, (shelf.width - 70) / (supply - 1))
    for place in reversed(range(supply)):
        at = Vector2(shelf.center) + Vector2(pitch * (place - (supply - 1) / 2), -1)
        if place >= left:
            sheet.sprite(_SPENT, at, _SPENT_ON_SHELF)
        elif sprite == PIE:
            sheet.sprite(PIE, at + Vector2(0, 4), 0.44)
        else:
            sheet.sprite(LID, at, 0.18)
