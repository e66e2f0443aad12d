"""Pie Rush on its card in the picker."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import overshoot
from game.modes.rush.games import GAMES
from game.ui.preview import progress

_STEP_SECONDS, _PITCH = 0.9, 130
_IN_SIGHT = 2  # on each side of the stopwatch


def draw_preview(canvas: Canvas, time: float) -> None:
    """The short games march past behind the stopwatch."""
    icons = [game.icon for game in GAMES.values()]
    passed, into = divmod(time, _STEP_SECONDS)
    slid = progress(into, 0.5, _STEP_SECONDS, overshoot)
    for place in range(-_IN_SIGHT, _IN_SIGHT + 1):
        icon = icons[(int(passed) + place) % len(icons)]
        canvas.sprite(f"icon/{icon}", Vector2(_PITCH * (place - slid), 0), 0.8)
    canvas.sprite("game/rush", (-8, 10), 0.62)
