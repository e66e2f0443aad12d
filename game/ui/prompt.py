"""A picture of the very key or button to press."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import wave
from game.input.devices import Button, Kind

_BOB_SECONDS = 0.8


def prompt_width(button: Button | None, size: float = 1) -> float:
    return size * (200 if button and len(button.label) > 3 else 100)


def draw_prompt(
    canvas: Canvas, button: Button | None, at: Point, size: float = 1, time: float | None = None
) -> None:
    """About 100 tall at size 1. It bobs if given the time; no button means a bot."""
    centre = Vector2(at)
    if time is not None:
        centre.y += 6 * size * wave(time, _BOB_SECONDS)
    if button is None:
        canvas.sprite("icon/bot", centre, 0.8 * size)
    elif button.kind is Kind.MOUSE:
        canvas.sprite("icon/mouse", centre, 0.85 * size)
    else:
        width = prompt_width(button, size)
        cap = "wide_key" if width > 100 * size else "pad" if button.kind is Kind.PAD else "key"
        canvas.sprite(f"button/{cap}", centre, size)
        letters = max(30, round((44 if cap == "wide_key" else 54) * size))
        label_at = centre - (0, 7 * size)
        canvas.text(
            button.label, label_at, letters, width=max(0.88 * width, 18 * len(button.label))
        )
