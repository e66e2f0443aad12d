"""Food Fight on its card in the picker: an arrow comes round and stops, and a pie flies."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import ease_out, linear
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_SECONDS = 3.2
_STOPS, _THROWS, _LANDS, _ENDS = 1.0, 1.5, 1.9, 2.7
_FIRST_SHOWN = 1.75  # with the pie in the air
_THROWER, _VICTIM = Vector2(-84, 84), Vector2(124, 84)
_FACE = Vector2(0, -92)
_SIZE, _FACE_SIZE = 0.6, 0.22


def draw_preview(canvas: Canvas, seconds: float) -> None:
    time = (seconds + _FIRST_SHOWN) % _SECONDS
    away = progress(time, _THROWS, _LANDS + 0.3, ease_out) - progress(time, _ENDS, _SECONDS)
    hit = _LANDS <= time < _ENDS
    thrower = _THROWER - Vector2(20 * away, 0)
    _draw_kid(canvas, "annie", thrower, Feeling.LAUGH if hit else Feeling.DETERMINED)
    _draw_kid(canvas, "billy", _VICTIM, Feeling.SHOCK if hit else Feeling.HAPPY)
    if time < _THROWS:
        angle = 10 * round(-24 * (1 - progress(time, 0, _STOPS, linear)))
        reach = 66 + 24 * progress(time, _STOPS, _THROWS)
        at = thrower + _FACE + Vector2(reach, 0).rotate(angle)
        canvas.sprite("fight/arrow_annie", at, _SIZE, angle=angle)
    elif time < _LANDS:
        at = _THROWER.lerp(_VICTIM, progress(time, _THROWS, _LANDS, linear)) + _FACE
        canvas.sprite("fight/streak", at, _SIZE)
        canvas.sprite("fight/pie", at, _SIZE, angle=45)
    elif hit:
        canvas.sprite("fight/splat_0", _VICTIM + _FACE - Vector2(0, 14), 0.75)


def _draw_kid(canvas: Canvas, kid: str, at: Vector2, feeling: Feeling) -> None:
    canvas.sprite(f"fight/seat_{kid}", at, _SIZE)
    canvas.sprite(f"kids/{kid}/resting", at + _FACE, _FACE_SIZE)
    draw_portrait(canvas, kid, at + _FACE, _FACE_SIZE, feeling)
    canvas.sprite(f"fight/stool_{kid}_0", at, _SIZE)
