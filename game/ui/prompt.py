"""A picture of the very key or button to press."""

from typing import NamedTuple

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.graphics.motion import wave
from game.input.devices import ARROWS, Button, Kind

_BOB_SECONDS = 0.8


class _Cap(NamedTuple):
    width: int
    room: int  # for the label
    letters: int


_CAPS = {
    "key": _Cap(100, 88, 54),
    "wide_key": _Cap(200, 176, 44),
    "pad": _Cap(166, 56, 48),
    "wide_pad": _Cap(200, 130, 40),
}


def prompt_width(button: Button | None, size: float = 1) -> float:
    return size * _CAPS[_cap(button) if button else "key"].width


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
        cap = _cap(button)
        canvas.sprite(f"button/{cap}", centre, size)
        label_at = centre - (0, 7 * size)
        if button.label in ARROWS:
            canvas.sprite(f"icon/{ARROWS[button.label]}", label_at, round(0.4 * size, 2))
            return
        letters = max(30, round(_CAPS[cap].letters * size))
        room = max(_CAPS[cap].room * size, 20 * len(button.label), 30)
        canvas.text(button.label, label_at, letters, width=room)


def _cap(button: Button) -> str:
    if button.kind is Kind.PAD:
        return "wide_pad" if len(button.label) > 1 else "pad"
    return "wide_key" if len(button.label) > 3 else "key"
