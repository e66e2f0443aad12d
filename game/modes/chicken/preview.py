"""Chicken Pie on its card in the picker."""

from game.graphics.canvas import Canvas
from game.graphics.motion import arc
from game.modes.chicken.pile import draw_pile
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_LOOP_SECONDS, _CLICK_SECONDS = 4.2, 0.6
_STILL_AT = 2.1
_PILES = (1, 3, 6, 10)
_DUCKS_AT = _CLICK_SECONDS * len(_PILES)


def draw_preview(canvas: Canvas, time: float) -> None:
    """The hen pecks and the plate fills, until Melba ducks and the pie misses her."""
    time = (time + _STILL_AT) % _LOOP_SECONDS
    clicks = min(int(time / _CLICK_SECONDS), len(_PILES) - 1)
    ducked = progress(time, _DUCKS_AT, _DUCKS_AT + 0.2) - progress(time, 3.2, 3.5)
    feeling = Feeling.RELIEF if time > 3 else Feeling.DREAD if clicks > 1 else Feeling.NERVOUS
    draw_portrait(canvas, "melba", (0, 210 * ducked - 6), 0.32, feeling)
    thrown = progress(time, _DUCKS_AT + 0.1, 3.2)
    if 0 < thrown < 1:
        canvas.sprite("cream/dollop", (260 - 520 * thrown, 10 - 30 * arc(thrown)), 0.5)
    peck = arc(min(1, time % _CLICK_SECONDS / 0.25)) if time < _DUCKS_AT else 0
    canvas.sprite("chicken/hen", (-134, 66), 0.62, angle=24 * peck)
    draw_pile(canvas, _PILES[clicks], (118, 84), 0.4)
