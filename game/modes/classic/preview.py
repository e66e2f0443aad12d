"""The wheel spins, the hand winds back click by click, and lets fly."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import ease_in, ease_out
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_SECONDS = 4.6
_WHEEL, _FACE, _ELBOW = Vector2(-112, -12), Vector2(38, 4), Vector2(128, 104)
_PLATES = 5
_CLICKS = (1.5, 1.9, 2.3)
_THROWN, _LANDED = 2.8, 2.95


def draw_preview(canvas: Canvas, time: float) -> None:
    time %= _SECONDS
    turn = 720 * progress(time, 0, 1.3, ease_out)
    canvas.sprite("spinner/wheel", _WHEEL, 0.46)
    for plate in range(_PLATES):
        at = _WHEEL + Vector2(0, -41).rotate(turn + plate * 360 / _PLATES)
        canvas.sprite(f"spinner/plate_{plate + 1}", at, 0.46)
    canvas.sprite("spinner/flapper", _WHEEL - (0, 78), 0.5)

    hit = time >= _LANDED
    canvas.sprite("toy/mask", _FACE, 0.32)
    feeling = Feeling.LAUGH if hit else Feeling.DREAD if time > _CLICKS[0] else Feeling.NERVOUS
    draw_portrait(canvas, "billy", _FACE, 0.32, feeling)
    if hit:
        canvas.sprite("toy/splat", _FACE - (0, 26), 1.3)

    wound = sum(progress(time, click, click + 0.12) for click in _CLICKS)
    thrown = progress(time, _THROWN, _LANDED, ease_in)
    angle = 6 * wound * (1 - thrown) - 50 * (thrown - progress(time, 3.05, 3.5))
    canvas.sprite("toy/slap", _ELBOW, 0.52, angle=angle)
    if not hit:
        canvas.sprite("cream/dollop", _ELBOW + Vector2(0, -30).rotate(angle), 0.42, angle=angle)
