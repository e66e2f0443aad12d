"""Sprinkles that have just been earned, big enough to count."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import overshoot

SPRINKLE_SECONDS = 1.8
_APART = 23  # degrees
_FLIGHT_SECONDS = 0.35


def draw_sprinkles(canvas: Canvas, at: Vector2, reach: float, count: int, age: float) -> None:
    """They fan out above `at`, like rays. `age` is in seconds, and there are five at most."""
    out = Vector2(0, -reach * overshoot(min(1, age / _FLIGHT_SECONDS)))
    for colour in range(count):
        angle = _APART * (colour - (count - 1) / 2)
        canvas.sprite(f"calls/sprinkle_{colour}", at + out.rotate(angle), angle=angle)
