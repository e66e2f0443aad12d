"""The rays behind a kid whose turn it is, or who has won."""

from game.graphics.canvas import Canvas
from game.props.kid import Kid

_SPRITE = "kids/spotlight"
_ABOVE_BASE = 345  # at size 1


def draw_spotlight(canvas: Canvas, kid: Kid) -> None:
    canvas.sprite(_SPRITE, kid.base - (0, _ABOVE_BASE * kid.size), kid.size)
