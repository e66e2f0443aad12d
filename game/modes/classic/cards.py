"""The choice of a full or a partial turn, and the clicks that are left of it."""

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas
from game.graphics.palette import CHERRY, CRUST, DUSK, GOLD, INK, PAPER
from game.modes.classic.rules import ClassicView
from game.system.language import ngettext, percent
from game.ui.layout import centred, spread

_CARD = FRect(SAFE.left + 12, 0, 510, 128)
_MIDDLE = 530
# From one card to that of a click more: upwards and to the right, so either arrow steers there.
_STEP = Vector2(8, -146)
_KNOB_PITCH = 46


def default_clicks(view: ClassicView) -> int:
    """What a player takes who only presses: the full turn, unless that is a certain splat.

    Then it is the partial turn that scores most on average.
    """
    if view.risk(view.spin) < 1:
        return view.spin
    return max(
        range(1, view.spin + 1), key=lambda clicks: round(clicks * (1 - view.risk(clicks)), 9)
    )


def card_area(view: ClassicView, clicks: int) -> FRect:
    lowest = _CARD.move_to(centery=_MIDDLE - _STEP.y * (view.spin - 1) / 2)
    return lowest.move(_STEP * (clicks - 1))


def draw_cards(canvas: Canvas, view: ClassicView, chosen: int | None) -> None:
    for clicks in range(1, view.spin + 1):
        area = card_area(view, clicks)
        if clicks == chosen:
            canvas.panel(area.inflate(22, 22), GOLD, INK, radius=38)
            canvas.panel(area.inflate(-10, -10), PAPER, PAPER, radius=22, rim=0)
            canvas.sprite("toy/chevron", area.midright + Vector2(26, 0), angle=180)
        else:
            canvas.panel(area, DUSK)
        _draw_clicks(canvas, view, clicks, area)
        _draw_prize(canvas, view, clicks, Vector2(area.right - 120, area.centery - 2))


def draw_clicks_left(canvas: Canvas, at: Vector2, view: ClassicView, left: int) -> None:
    """A tick for each click that is done, a knob for each to come, and a splat if it must fire."""
    width = _KNOB_PITCH * view.declared + 30
    canvas.panel(centred(at, (width, 72)), PAPER, CRUST, radius=36)
    for click, place in enumerate(spread(at, view.declared, _KNOB_PITCH)):
        if click < view.declared - left:
            canvas.sprite("toy/tick", place, 0.5)
        elif view.risk(click + 1 - view.cranked) == 1:
            canvas.sprite("icon/splat", place, 0.42)
        else:
            canvas.sprite("toy/knob", place, 0.78)


def _draw_clicks(canvas: Canvas, view: ClassicView, clicks: int, card: FRect) -> None:
    for pip in range(clicks):
        canvas.sprite("toy/knob", (card.left + 46 + _KNOB_PITCH * pip, card.top + 40), 0.78)
    under = Vector2(card.left + 28, card.bottom - 40)
    if view.terms.odds:
        canvas.sprite("toy/splat", under + Vector2(22, 0), 0.45)
        risk = percent(view.risk(clicks))
        canvas.text(risk, under + Vector2(56, -2), 44, width=150, align=0)
    else:
        label = ngettext("{count} click", "{count} clicks", clicks).format(count=clicks)
        canvas.text(label, under, 38, width=230, align=0)


def _draw_prize(canvas: Canvas, view: ClassicView, clicks: int, at: Vector2) -> None:
    if view.risk(clicks) == 1:  # a splat in place of points that cannot be won
        canvas.panel(centred(at, (196, 84)), INK, CHERRY, radius=26, rim=3)
        canvas.sprite("icon/warning", at - (46, 0), 0.56)
        canvas.sprite("icon/splat", at + Vector2(40, 0), 0.74)
        return
    doubled = clicks == view.spin
    canvas.sprite("toy/burst" if doubled else "toy/star", at - (62, 0), 0.62 if doubled else 1)
    if doubled:
        canvas.text("\N{MULTIPLICATION SIGN}2", at - (62, 0), 50, colour=CHERRY, width=76)
    canvas.text(str(view.points(clicks)), at + Vector2(50, 0), 84)
