"""The chance that the next click brings cream."""

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY
from game.system.language import percent

ODDS_WIDTH = 180

_SPLAT_INSET, _NUMBER_INSET, _NUMBER_WIDTH = 164, 76, 116


def draw_odds(canvas: Canvas, bar: FRect, risk: float) -> None:
    """At the right end of the bar."""
    canvas.sprite("toy/splat", (bar.right - _SPLAT_INSET, bar.centery), 0.6)
    at = bar.right - _NUMBER_INSET, bar.centery
    canvas.text(percent(risk), at, 42, colour=CHERRY, width=_NUMBER_WIDTH)
