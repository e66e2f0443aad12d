"""The contest's cards, in screen units: each kid's plates, and what the chooser needs to know."""

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import CRUST, GOLD, INK, KID_COLOURS, PAPER
from game.kit.context import Seat, ShowContext
from game.modes.contest.framing import TABLE_EDGE
from game.modes.contest.rules import MOUTHFUL
from game.props.pie import fruit_sprite
from game.system.language import percent
from game.ui.layout import centred, spread

_PITCH = 60  # of the plates
_CARD = FRect(-100, -52, 200, 66).move(0, TABLE_EDGE)  # under the chin, about the kid's middle
_PLATE_SIZE, _WANTED_SIZE, _EATEN_SIZE = 0.46, 0.3, 0.42

# The table's two ends, beside the pie.
LEFT_END = FRect(SAFE.left + 4, 600, 250, 346)
RIGHT_END = LEFT_END.move_to(right=SAFE.right - 4)
_BUTTON_DROP, _BUTTON_SIZE = 76, 1.08
_DISH_DROP, _DISH_SIZE, _FRUIT_SIZE = 232, 1.72, 1.3
_ODDS_SIZE, _ODDS_DROP = (200, 64), 44


def draw_card(canvas: Canvas, x: float, seat: Seat, flavour: str, eaten: int, active: bool) -> None:
    card = _CARD.move(x, 0)
    colours = (GOLD, INK) if active or eaten == MOUTHFUL else (PAPER, CRUST)
    canvas.panel(card, *colours, rim=3)
    for place, at in enumerate(spread(card.move(0, -2).center, MOUTHFUL, _PITCH)):
        if place < eaten:  # the dark ring tells a full plate in grey, and from afar
            canvas.disc(INK, at, _PITCH / 2)
        canvas.sprite("pie/plate", at, _PLATE_SIZE * (0.9 if place < eaten else 1))
        size, alpha = (_EATEN_SIZE, 1) if place < eaten else (_WANTED_SIZE, 0.45)
        canvas.sprite(fruit_sprite(flavour), at, size, alpha=alpha)
    if seat.player.bot:
        canvas.sprite("icon/bot", (card.left + 14, card.top - 12), 0.34)


def draw_wish(canvas: Canvas, context: ShowContext, seat: int, end: FRect, flavour: str) -> None:
    canvas.sprite(fruit_sprite(flavour), draw_mat(canvas, context, seat, end), _FRUIT_SIZE)


def draw_mat(canvas: Canvas, context: ShowContext, seat: int, end: FRect) -> Vector2:
    """In the player's colour, with their button and a dish. Returns where the dish is."""
    canvas.panel(end, KID_COLOURS[context.kids[seat].id], INK, radius=48, rim=5)
    dish = Vector2(end.centerx, end.top + _DISH_DROP)
    canvas.sprite("pie/plate", dish, _DISH_SIZE)
    context.prompt(canvas, seat, (end.centerx, end.top + _BUTTON_DROP), _BUTTON_SIZE)
    return dish


def draw_risk(canvas: Canvas, end: FRect, risk: float) -> None:
    at = Vector2(end.centerx, end.bottom + _ODDS_DROP)
    canvas.panel(centred(at, _ODDS_SIZE), rim=4)
    canvas.sprite("icon/sock", at - (62, 4), 0.55)
    canvas.text(percent(risk), at + Vector2(30, 0), 38, width=116)
