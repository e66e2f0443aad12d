"""The choice of a full or a partial turn, and the clicks that are left of it."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, CRUST, DUSK, GOLD, INK, PAPER
from game.modes.classic.rules import ClassicView
from game.system.language import ngettext, percent
from game.ui.layout import BOTTOM_MIDDLE

_WIDTH, _PITCH = 204, 220
_LIFT = 14
_PIP = 0.62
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
    x = BOTTOM_MIDDLE.centerx + _PITCH * (clicks - (view.spin + 1) / 2)
    return FRect(x - _WIDTH / 2, BOTTOM_MIDDLE.top, _WIDTH, BOTTOM_MIDDLE.height)


def draw_cards(canvas: Canvas, view: ClassicView, chosen: int | None) -> None:
    for clicks in range(1, view.spin + 1):
        area = card_area(view, clicks).move(0, -_LIFT * (clicks == chosen))
        if clicks == chosen:
            canvas.panel(area.inflate(22, 22), GOLD, INK, radius=38)
            canvas.panel(area.inflate(-10, -10), PAPER, PAPER, radius=22, rim=0)
        else:
            canvas.panel(area, DUSK)
        _draw_face(canvas, view, clicks, Vector2(area.midtop))
    if view.risk(view.spin) == 1:  # there is nothing to double
        return
    double = Vector2(card_area(view, view.spin).topright) + Vector2(
        10, 8 - _LIFT * (chosen == view.spin)
    )
    canvas.sprite("toy/burst", double, 0.42)
    canvas.text("\N{MULTIPLICATION SIGN}2", double, 38, colour=CHERRY, width=56)


def draw_clicks_left(canvas: Canvas, at: Vector2, view: ClassicView, left: int) -> None:
    """A tick for each click that is done, a knob for each to come, and a splat if it must fire."""
    width = _KNOB_PITCH * view.declared + 30
    canvas.panel(FRect(at - (width / 2, 36), (width, 72)), PAPER, CRUST, radius=36)
    for click in range(view.declared):
        place = at + Vector2(_KNOB_PITCH * (click - (view.declared - 1) / 2), 0)
        if click < view.declared - left:
            canvas.sprite("toy/tick", place, 0.5)
        elif view.risk(click + 1 - view.cranked) == 1:
            canvas.sprite("icon/splat", place, 0.42)
        else:
            canvas.sprite("toy/knob", place, 0.78)


def _draw_face(canvas: Canvas, view: ClassicView, clicks: int, top: Vector2) -> None:
    for pip in range(clicks):
        canvas.sprite("toy/knob", top + Vector2(34 * (pip - (clicks - 1) / 2), 27), _PIP)
    label = ngettext("{count} click", "{count} clicks", clicks).format(count=clicks)
    canvas.text(label, top + Vector2(0, 58), 30, width=_WIDTH - 30)
    if view.risk(clicks) == 1:  # a splat in place of points that cannot be won
        band = FRect(0, 0, _WIDTH - 34, 58).move_to(center=top + Vector2(0, 107))
        canvas.panel(band, INK, CHERRY, radius=22, rim=3)
        canvas.sprite("icon/warning", (band.centerx - 40, band.centery), 0.44)
        canvas.sprite("icon/splat", (band.centerx + 32, band.centery), 0.6)
    else:
        canvas.sprite("toy/star", top + Vector2(-44, 102), 0.7)
        canvas.text(str(view.points(clicks)), top + Vector2(26, 102), 58)
    if view.house.odds:
        risk = percent(view.risk(clicks))
        tab = FRect(top - (86, 46), (172, 52))
        canvas.panel(tab, PAPER, CHERRY, radius=26, rim=3)
        canvas.sprite("toy/splat", (tab.left + 32, tab.centery), 0.45)
        canvas.text(risk, (tab.centerx + 24, tab.centery - 2), 38, colour=CHERRY, width=104)
