"""The bar under the linked toys: the clicks so far, and the toppings that hecklers pick."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CRUST, DUSK, GOLD, INK, PAPER
from game.kit.odds import ODDS_WIDTH, draw_odds
from game.modes.chain.rules import ChainView
from game.props.cream import Topping
from game.props.toy.toy import LAMPS, lamp_sprite
from game.system.language import _
from game.ui.layout import BOTTOM_BAR, centred

# Widths of the meter's parts, from the left.
_LABEL, _COUNT, _LAMP = 300, 80, 54
_END = 32
_TOPPING_WIDTH, _TOPPING_PITCH = 106, 116


def topping_area(topping: int) -> FRect:
    left = BOTTOM_BAR.right - _TOPPING_WIDTH - _TOPPING_PITCH * (len(Topping) - 1 - topping)
    return FRect(left, BOTTOM_BAR.top, _TOPPING_WIDTH, BOTTOM_BAR.height)


def draw_meter(canvas: Canvas, view: ChainView, clicks: int, beside_toppings: bool) -> None:
    """With the odds off, it still shows a splat that is certain."""
    risk = max(map(view.risk, view.standing))
    shows_risk = view.odds or (risk == 1 and not view.over)
    bar = BOTTOM_BAR.move_to(width=_LABEL + _COUNT + _LAMP * LAMPS + _END + ODDS_WIDTH * shows_risk)
    if not beside_toppings:
        bar.centerx = BOTTOM_BAR.centerx
    y, lamps_left = bar.centery, bar.left + _LABEL + _COUNT
    canvas.panel(bar, radius=bar.height / 2)
    canvas.text(_("Clicks so far"), (bar.left + _LABEL / 2 + 10, y), 36, width=_LABEL - 30)
    canvas.text(str(clicks), (lamps_left - _COUNT / 2, y - 2), 54)
    for lamp in range(LAMPS):
        at = Vector2(lamps_left + _LAMP * (lamp + 0.5), y)
        if lamp < clicks:
            canvas.sprite(lamp_sprite(lamp), at)
        else:
            canvas.panel(centred(at, (24, 24)), DUSK, CRUST, rim=3)
    if shows_risk and not view.over:
        draw_odds(canvas, bar, risk)


def draw_toppings(canvas: Canvas, chosen: int) -> None:
    for topping in Topping:
        area = topping_area(topping)
        canvas.panel(area, *((GOLD, INK) if topping == chosen else (PAPER, CRUST)))
        canvas.sprite(topping.sprite, (area.centerx, area.centery - 2), 0.72)
        if topping == chosen:
            canvas.sprite("toy/tick", area.bottomright - Vector2(20, 20), 0.5)
