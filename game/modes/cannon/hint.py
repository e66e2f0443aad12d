"""The lesson's sign, for those who cannot read: a finger that holds a key, and what that gives."""

from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.graphics.palette import GOLD, INK
from game.ui.layout import centred

_SIGN = centred((620, 290), (440, 190))


def draw_hint(canvas: Canvas, sprite: str, size: float, time: float | None) -> None:
    x, y = _SIGN.center
    lift = 0 if time is None else max(0, wave(time, 3))
    canvas.panel(_SIGN, GOLD, INK)
    canvas.sprite("button/key", (x - 130, y + 36), 0.9)
    canvas.sprite("icon/finger", (x - 130, y + 30 - 30 * lift), 0.9)
    canvas.sprite("icon/right", (x - 16, y), 0.6)
    canvas.sprite(sprite, (x + 116, y + 4), size)
