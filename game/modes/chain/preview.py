"""Three linked masks, and one face after another is hit."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import overshoot, wave
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_SECONDS = 5.0
_SIZE = 0.23
_LOSERS = (("lenny", Vector2(-122, 14), 0.8), ("kiki", Vector2(122, 14), 2.4))  # and when hit
_WINNER = Vector2(0, -16)
_CROWNED = 3.1


def draw_preview(canvas: Canvas, time: float) -> None:
    time = (time + 1.4) % _SECONDS  # it starts with one hit
    for kid, at, hit_at in _LOSERS:
        canvas.sprite("toy/rod", (0, 78), 0.5, stretch=(at.x / 122, 1))
        _draw_masked(canvas, kid, at, Feeling.LAUGH if time > hit_at else Feeling.DREAD)
        if time > hit_at:
            landed = progress(time, hit_at, hit_at + 0.25, overshoot)
            canvas.sprite("toy/splat", at - (0, 14), 1.1, stretch=landed)
    if time > _CROWNED:
        crowned = progress(time, _CROWNED, _CROWNED + 0.3, overshoot)
        _draw_masked(canvas, "annie", _WINNER, Feeling.TRIUMPH)
        canvas.sprite("icon/crown", _WINNER - (0, 62), 0.55, stretch=crowned)
    else:
        _draw_masked(canvas, "annie", _WINNER + Vector2(2 * wave(time, 0.3), 0), Feeling.NERVOUS)
    canvas.sprite("toy/handle", (0, 78), 0.45, angle=120 * time)


def _draw_masked(canvas: Canvas, kid: str, at: Vector2, feeling: Feeling) -> None:
    canvas.sprite("toy/mask", at, _SIZE)
    draw_portrait(canvas, kid, at, _SIZE, feeling)
