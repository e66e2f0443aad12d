"""Treats on their way to the floor, and lying on it. `canvas` is around that place."""

from game.graphics.canvas import Canvas
from game.graphics.motion import ease_in, wave
from game.modes.fight.play.state import Drop
from game.modes.fight.play.treats import LYING_TICKS, WARNING_TICKS

_TREAT_HEIGHT = 52
_FALL_TICKS, _FALL_HEIGHT = 9, 520
_SHRINKING_TICKS = 12


def draw_drop_mark(canvas: Canvas, drop: Drop, ticks: float) -> None:
    closing = max(0, drop.lands - ticks) / WARNING_TICKS
    canvas.sprite("fight/drop_mark", (0, 0), stretch=1 + round(closing / 2, 1))


def draw_drop(canvas: Canvas, drop: Drop, ticks: float, calm: bool) -> None:
    early = drop.lands - ticks
    if early > (0 if calm else _FALL_TICKS):
        return
    falling = _FALL_HEIGHT * (1 - ease_in(1 - early / _FALL_TICKS)) if early > 0 else 0
    bob = 0 if calm else 6 * wave(ticks, 36)
    at = 0, -(_TREAT_HEIGHT + falling + bob)
    left = round(min(1, (early + LYING_TICKS) / _SHRINKING_TICKS), 1)
    if left > 0:
        canvas.sprite("fight/treat_glow", at, stretch=left, angle=0 if calm else ticks // 2 % 6 * 5)
        canvas.sprite(f"fight/treat_{drop.treat}", at, stretch=left)
