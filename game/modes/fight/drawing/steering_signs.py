"""Pictures of what a player steers and dashes with. Each is about 100 tall."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK
from game.input.devices import DIRECTIONS, Action, Button
from game.ui.layout import centred
from game.ui.prompt import draw_prompt, prompt_width

STEERING_WIDTH = 150

_STICK_SIZE, _STICK_TRAVEL, _STICK_SECONDS = 0.8, 19, 1.6
_KEY_SIZE, _KEY_PITCH, _KEY_TRAVEL, _KEY_SECONDS = 0.54, 50, 6, 0.5
_KEY_PLACES = {
    Action.UP: (0, -0.5),
    Action.RIGHT: (1, 0.5),
    Action.DOWN: (0, 0.5),
    Action.LEFT: (-1, 0.5),
}
_BUTTON_SIZE, _DASH_SIZE, _DASH_WIDTH = 0.6, 0.62, 84
_CARD_HEIGHT, _CARD_MARGIN = 90, 14


def draw_steering(
    canvas: Canvas, keys: dict[Action, Button], at: Vector2, time: float | None
) -> None:
    """With no keys, a stick. Given the time, the stick goes round, or each key down in turn."""
    if not keys:
        tilt = Vector2(_STICK_TRAVEL, 0).rotate(360 * (time or 0) / _STICK_SECONDS)
        canvas.sprite("fight/stick_base", at, _STICK_SIZE)
        canvas.sprite("fight/stick_knob", at + tilt, _STICK_SIZE)
        return
    pressed = None if time is None else int(time / _KEY_SECONDS) % len(DIRECTIONS)
    for turn, (way, place) in enumerate(_KEY_PLACES.items()):
        dip = Vector2(0, _KEY_TRAVEL * (turn == pressed))
        draw_prompt(canvas, keys[way], at + Vector2(place) * _KEY_PITCH + dip, _KEY_SIZE)


def dash_width(button: Button) -> float:
    return prompt_width(button, _BUTTON_SIZE) + _DASH_WIDTH + 2 * _CARD_MARGIN


def draw_dash(canvas: Canvas, button: Button, at: Vector2, time: float | None) -> None:
    """On a card, so that the picture is not taken to belong to the action button."""
    canvas.panel(centred(at, (dash_width(button), _CARD_HEIGHT)), GOLD, INK, rim=4)
    draw_prompt(canvas, button, at - (_DASH_WIDTH / 2, 0), _BUTTON_SIZE, time)
    canvas.sprite("icon/dash", at + Vector2(prompt_width(button, _BUTTON_SIZE) / 2, 0), _DASH_SIZE)
