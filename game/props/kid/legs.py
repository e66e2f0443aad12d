"""The feet that kick above the table's edge when a kid has fallen off their chair."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import wave

LEG = 300  # from the hip to the sole
_HIP = Vector2(52, 30)  # from the middle of the table's edge
_KICK_SECONDS = 0.36


def draw_legs(
    canvas: Canvas, leg: str, base: Vector2, size: float, zoom: float, up: float, time: float
) -> None:
    """`leg` is a sprite. `up` runs from 0, under the table, to 1."""
    for side in (-1, 1):
        kick = side * wave(time, _KICK_SECONDS)
        hip = Vector2(side * _HIP.x, _HIP.y + LEG * (1 - up) + 20 * (1 + kick))
        angle = side * (8 + 8 * round(kick))
        at = base + hip * size * zoom
        canvas.sprite(leg, at, size, stretch=(side * zoom, zoom), angle=angle)
