"""Three kids watch the Sock creep over its doilies towards their pies."""

from game.graphics.canvas import Canvas
from game.graphics.motion import arc
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_STEP_SECONDS, _STEPS = 1.3, 3
_GOAL_X, _FLOOR, _PITCH = -136, 88, 90


def draw_preview(canvas: Canvas, time: float) -> None:
    taken, since = divmod(time / _STEP_SECONDS % _STEPS, 1)
    feeling = Feeling.YUCK if taken == _STEPS - 1 else Feeling.HOPEFUL
    for place, kid in enumerate(("billy", "annie", "melba")):
        draw_portrait(canvas, kid, (-104 + 104 * place, -46), 0.18, feeling)
    for doily in range(1, _STEPS + 1):
        canvas.sprite("together/doily", (_GOAL_X + _PITCH * doily, _FLOOR), 0.7)
    for rise in (0, 24):
        canvas.sprite("fight/pie", (_GOAL_X, _FLOOR - 10 - rise), 1)
    stride = progress(since, 0.5, 1) if taken < _STEPS - 1 else 0
    foot = _GOAL_X + _PITCH * (_STEPS - taken - stride), _FLOOR + 6 - 24 * arc(stride)
    canvas.sprite(f"siege/sock_plain_{int(0 < stride < 1)}", foot, 0.62)
