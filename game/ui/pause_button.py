"""The button with which a mouse pauses a match, or leaves a Cup's vote."""

from game.graphics.canvas import Canvas
from game.input.devices import Action, Press
from game.ui.layout import centred

PAUSE_BUTTON = centred((1780, 98), (88, 88))


def clicks_pause_button(press: Press) -> bool:
    return bool(press.action is Action.GO and press.at and PAUSE_BUTTON.collidepoint(press.at))


def draw_pause_button(canvas: Canvas, icon: str = "pause") -> None:
    canvas.panel(PAUSE_BUTTON, radius=44, rim=4)
    canvas.sprite(f"icon/{icon}", PAUSE_BUTTON.center, 0.45)
