"""Granny herself, put together from a chair, a body, her knitting and one of her heads."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.modes.rush.games.granny.rules import Doing

# From the middle of her lap, at size 1.
HEAD, NEEDLE = Vector2(0, -226), Vector2(190, -78)  # the tip of a needle is from her hands
_HANDS, _SIGN = Vector2(0, -62), Vector2(-250, -240)
_SIGNS = {
    Doing.KNITTING: "notes",
    Doing.DOZING: "snores",
    Doing.TURNING: "alarm",
    Doing.WAKING: "alarm",
    Doing.STARING: "stop",
}
_BACKS_TURNED = Doing.KNITTING, Doing.TURNING
_CLACK, _CLACK_STEP = 6, 3  # degrees


def draw_granny(
    canvas: Canvas, lap: Vector2, head: str, size: float, clack: float = 0, jolt: float = 0
) -> None:
    """`clack` swings her needles, from -1 to 1 as she knits, and `jolt` lifts her head."""
    angle = _swing(clack)
    neck = lap + (HEAD - (0, jolt)) * size
    if head in _BACKS_TURNED:
        canvas.sprite("rush/granny/needles_behind", lap + _HANDS * size, size, angle=angle)
        canvas.sprite("rush/granny/back", lap, size)
        canvas.sprite(f"rush/granny/head_{head}", neck, size)
        canvas.sprite("rush/granny/chair_back", lap, size)
    else:
        canvas.sprite("rush/granny/front", lap, size)
        canvas.sprite(f"rush/granny/head_{head}", neck, size)
        canvas.sprite("rush/granny/needles", lap + _HANDS * size, size, angle=angle)


def draw_sign(canvas: Canvas, lap: Vector2, doing: Doing, size: float, side: int = 1) -> None:
    """Beside her head, to say whether it is safe."""
    at = lap + Vector2(side * _SIGN.x, _SIGN.y) * size
    canvas.sprite(f"rush/granny/{_SIGNS[doing]}", at, size)


def needle_tip(lap: Vector2, size: float, clack: float) -> Vector2:
    return lap + (_HANDS + NEEDLE.rotate(_swing(clack))) * size


def _swing(clack: float) -> int:
    return _CLACK_STEP * round(_CLACK * clack / _CLACK_STEP)
