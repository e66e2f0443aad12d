"""Cream Cannon's card in the picker: a pie meets a lid, and then the lid meets a duck."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import arc, linear, overshoot
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_GUN, _GUN_SIZE = Vector2(-112, -6), 0.36
_MUZZLE, _FACE = Vector2(-4, -8), Vector2(122, 4)
_SHOT_SECONDS = 2.4  # each begins just after the bang, and ends with the next wind-up


def draw_preview(canvas: Canvas, time: float) -> None:
    shot, time = divmod(time, _SHOT_SECONDS)
    fired, winding = not shot % 2, progress(time, 1.4, _SHOT_SECONDS, linear)
    look = "straining" if winding else "proud" if fired else "sheepish"
    swell = 1, 1 + 0.3 * winding
    canvas.sprite("cannon/bag", _GUN, _GUN_SIZE, stretch=swell)
    canvas.sprite(f"cannon/face_{look}", _GUN, _GUN_SIZE, stretch=swell)
    canvas.sprite("cannon/carriage", _GUN, _GUN_SIZE)
    for x in (-43, 33):
        canvas.sprite("cannon/wheel", _GUN + Vector2(x, 73), _GUN_SIZE)
    relieved = Feeling.TRIUMPH if fired else Feeling.GOOD_LOSER
    feeling = Feeling.DREAD if winding else Feeling.WINCE if time < 0.5 else relieved
    draw_portrait(canvas, "annie", _FACE, 0.3, feeling)
    lid = "cannon/lid_creamy" if fired and 0.25 < time < 1.4 else "cannon/lid"
    lowered = progress(time, 0.5, 0.8) - progress(time, _SHOT_SECONDS - 0.1, _SHOT_SECONDS)
    canvas.sprite(lid, _FACE + Vector2(-26, 38 + 44 * lowered), 0.3)
    if fired and time < 0.25:
        canvas.sprite("cannon/pie", _MUZZLE + Vector2(30 + 240 * time, 0), 0.55, angle=80)
    if not fired and time < 1.4:
        out = progress(time, 0, 0.25, overshoot)
        canvas.sprite("cannon/duck", _MUZZLE + Vector2(24, -46 - 12 * arc(time / 1.4)) * out, 0.4)
