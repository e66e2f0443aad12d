"""The choice of a full or a partial turn, and the clicks that are left of it."""

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, CRUST, DUSK, GOLD, INK, PAPER
from game.modes.classic.rules import ClassicView
from game.system.language import ngettext, percent

_CENTRE = Vector2(976, 889)  # of the row's top edge
_WIDTH, _HEIGHT, _PITCH = 204, 150, 220
_LIFT = 14
_PIP = 0.62


def card_area(view: ClassicView, clicks: int) -> FRect:
    x = _CENTRE.x + _PITCH * (clicks - (view.spin + 1) / 2)
    return FRect(x - _WIDTH / 2, _CENTRE.y, _WIDTH, _HEIGHT)


def draw_cards(canvas: Canvas, view: ClassicView, chosen: int | None) -> None:
    for clicks in range(1, view.spin + 1):
        area = card_area(view, clicks).move(0, -_LIFT * (clicks == chosen))
        if clicks == chosen:
            canvas.panel(area.inflate(22, 22), GOLD, INK, radius=38)
            canvas.panel(area.inflate(-10, -10), PAPER, PAPER, radius=22, rim=0)
        else:
            canvas.panel(area, DUSK)
        _draw_face(canvas, view, clicks, Vector2(area.midtop))
    double = Vector2(card_area(view, view.spin).topright) + Vector2(
        10, 8 - _LIFT * (chosen == view.spin)
    )
    canvas.sprite("toy/burst", double, 0.42)
    canvas.text("\N{MULTIPLICATION SIGN}2", double, 38, colour=CHERRY, width=56)


def draw_clicks_left(canvas: Canvas, at: Vector2, declared: int, left: int) -> None:
    """A knob for each click to come, and a tick for each that is done."""
    width = 46 * declared + 30
    canvas.panel(FRect(at - (width / 2, 36), (width, 72)), PAPER, CRUST, radius=36)
    for click in range(declared):
        name, size = ("toy/tick", 0.5) if click < declared - left else ("toy/knob", 0.78)
        canvas.sprite(name, at + Vector2(46 * (click - (declared - 1) / 2), 0), size)


def _draw_face(canvas: Canvas, view: ClassicView, clicks: int, top: Vector2) -> None:
    for pip in range(clicks):
        canvas.sprite("toy/knob", top + Vector2(34 * (pip - (clicks - 1) / 2), 27), _PIP)
    label = ngettext("{count} click", "{count} clicks", clicks).format(count=clicks)
    canvas.text(label, top + Vector2(0, 58), 30, width=_WIDTH - 30)
    canvas.sprite("toy/star", top + Vector2(-44, 102), 0.7)
    canvas.text(str(view.points(clicks)), top + Vector2(26, 102), 58)
    if view.house.odds:
        risk = percent(view.risk(clicks))
        tab = FRect(top - (86, 46), (172, 52))
        canvas.panel(tab, PAPER, CHERRY, radius=26, rim=3)
        canvas.sprite("toy/splat", (tab.left + 32, tab.centery), 0.45)
        canvas.text(risk, (tab.centerx + 24, tab.centery - 2), 38, colour=CHERRY, width=104)
