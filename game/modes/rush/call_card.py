"""The card that calls a short game: its word, a finger on a button, and what that does."""

from typing import Any

from pygame import FRect, Vector2

from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import ease_in, ease_out
from game.graphics.palette import GOLD, INK, PAPER, SKY
from game.modes.rush.rules import RushView
from game.modes.rush.skit import HINT_AREA, HINT_SECONDS, Skit
from game.ui.bar import draw_bar
from game.ui.layout import centred, spread
from game.ui.preview import progress

CARD_SIZE = 880, 340

_WORD_AT, _WORD_SIZE = (WIDTH / 2, 132), 124
_BUTTON, _HINT = Vector2(-290, 70), Vector2(140, -2)  # from the card's middle
_FINGER_UP, _FINGER_DOWN = -76, -22
_SLIDE_SECONDS, _SLIDE = 0.12, 60
_STAR_PITCH = 62
_HOLD_BAR = FRect(-100, 30, 200, 34)  # from the button


def draw_word(canvas: Canvas, word: str) -> None:
    canvas.text(word, _WORD_AT, _WORD_SIZE, colour=PAPER, outline=INK)


def draw_card(
    canvas: Canvas, skit: type[Skit[Any]], view: RushView, time: float, calm: bool
) -> None:
    """`time` runs from 0 to HINT_SECONDS. The hint moves even when `calm`, as it is the lesson."""
    arriving = 1 - progress(time, 0, _SLIDE_SECONDS, ease_out)
    leaving = progress(time, HINT_SECONDS - _SLIDE_SECONDS, HINT_SECONDS, ease_in)
    middle = Vector2(WIDTH / 2 + (0 if calm else _SLIDE * (arriving - leaving)), skit.card_y)
    card = centred(middle, CARD_SIZE)
    canvas.panel(card, GOLD, INK, radius=48, rim=7)
    window = HINT_AREA.move(middle + _HINT)
    canvas.panel(window, SKY, INK, radius=30, rim=4)
    with canvas.clipped(window.inflate(-8, -8)), canvas.shifted(window.center):
        skit.draw_hint(canvas, time)
    _draw_button(canvas, middle + _BUTTON, skit.hint_presses, time, view.game.needs_holding)
    for star in spread((card.left + 150, card.bottom - 4), view.level, _STAR_PITCH):
        canvas.sprite("icon/star", star, 0.55)


def _draw_button(
    canvas: Canvas, at: Vector2, presses: tuple[tuple[float, float], ...], time: float, held: bool
) -> None:
    """A bar fills while it is held, which tells a hold from a tap."""
    shares = ((time - start) / (end - start) for start, end in presses)
    share = next((share for share in shares if 0 <= share < 1), None)
    down = share is not None
    canvas.sprite("rush/shared/button_down" if down else "rush/shared/button_up", at)
    canvas.sprite("rush/shared/finger", at + Vector2(0, _FINGER_DOWN if down else _FINGER_UP))
    if held:
        draw_bar(canvas, _HOLD_BAR.move(at), share or 0, PAPER, rim=4)
