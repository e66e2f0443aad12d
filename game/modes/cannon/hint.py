"""The lesson's sign, for those who cannot read: a finger that holds a key, and what that gives."""

from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK
from game.ui.layout import centred

_SIGN = centred((620, 290), (440, 190))


def draw_hint(canvas: Canvas, sprite: str, size: float, lift: float) -> None:
    """`lift` is 0 with the finger on the key, and 1 with it raised."""
    x, y = _SIGN.center
    canvas.panel(_SIGN, GOLD, INK)
    canvas.sprite("button/key", (x - 130, y + 36), 0.9)
    canvas.sprite("icon/finger", (x - 130, y + 30 - 30 * lift), 0.9)
    canvas.sprite("icon/right", (x - 16, y), 0.6)
    canvas.sprite(sprite, (x + 116, y + 4), size)
