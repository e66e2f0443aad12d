"""What there is to count: each kid's pies or lids, and the wind-ups that are left."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, GOLD, INK
from game.modes.cannon.acting import LID
from game.modes.cannon.rules import CannonView
from game.ui.layout import centred, spread

PIE, WIND_UP = "cannon/pie", "cannon/wind_up"

_SPENT, _SPENT_ON_SHELF, _SPENT_WIND_UP = "cannon/spent", 0.4, 0.5
_DARK = "#5d3a6e"  # cream and steel stand out on it
_WIDEST_PITCH = 76
_WIND_UPS_AT, _WIND_UP_PITCH = Vector2(566, 970), 88


def draw_shelf(canvas: Canvas, shelf: FRect, view: CannonView, seat: int) -> None:
    """It gets a gold frame once all that is on it will be used whatever is pressed."""
    supply, forced = view.supply(seat), view.must_spend(seat)
    colours = (CHERRY, GOLD) if forced else (_DARK, INK)
    canvas.panel(shelf, *colours, radius=16, rim=7 if forced else 2)
    pitch = min(_WIDEST_PITCH, (shelf.width - 70) / max(1, supply - 1))
    for place, at in reversed(list(enumerate(spread(shelf.move(0, -1).center, supply, pitch)))):
        if place >= view.left[seat]:
            canvas.sprite(_SPENT, at, _SPENT_ON_SHELF)
        elif seat == view.gunner:
            canvas.sprite(PIE, at + Vector2(0, 4), 0.44)
        else:
            canvas.sprite(LID, at, 0.18)


def draw_wind_ups(canvas: Canvas, view: CannonView, winding: bool) -> None:
    """They are used from the right, as the pies and the lids are."""
    board = centred(_WIND_UPS_AT, (_WIND_UP_PITCH * view.wind_ups + 30, 104))
    canvas.panel(board, _DARK, INK, radius=52)
    for place, at in enumerate(spread(board.move(0, -2).center, view.wind_ups, _WIND_UP_PITCH)):
        if winding and place == view.wind_ups_left - 1:
            canvas.disc(CHERRY, at, 44)
        if place < view.wind_ups_left:
            canvas.sprite(WIND_UP, at, 1.05)
        else:
            canvas.sprite(_SPENT, at, _SPENT_WIND_UP)
