"""Pies in the hand and in the air, and treats on the floor."""

import math

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import ease_in, wave
from game.modes.fight.drawing.screen import FLIGHT, Screen
from game.modes.fight.play.state import Drop, Pie, Pitcher, Treat
from game.modes.fight.play.treats import LYING_TICKS, WARNING_TICKS
from game.props.cream.sprites import SPONGE

_SPRITES = {Treat.GIANT: "fight/pie_giant", Treat.BOUNCY: "fight/pie_bouncy"}
_HELD_SIZE = 0.8
_SPONGE_SIZE = 0.52
_FAN = (Vector2(-30, 6), Vector2(30, 6), Vector2(0, -6))
_TAIL = ((0.095, 0.7), (0.07, 1), (0.042, 1.4))  # seconds behind the pie, and sizes
_SINKING_TICKS = 5
_TURN_STEP = 15  # degrees: the processor makes a picture for each angle
_TREAT_HEIGHT = 52
_FALL_TICKS, _FALL_HEIGHT = 9, 520
_SHRINKING_TICKS = 12


def draw_held_pie(
    canvas: Canvas, at: Vector2, pitcher: Pitcher, grown: float, sponge: bool
) -> None:
    """`canvas` is around the kid."""
    name, size = _look(pitcher.treats, sponge)
    if Treat.GIANT in pitcher.treats:
        at = at - Vector2(0, 24 * grown)
    for offset in _FAN if Treat.FAN in pitcher.treats else (Vector2(),):
        canvas.sprite(name, at + offset, size * _HELD_SIZE, stretch=max(0.1, grown))


def draw_kept_treats(canvas: Canvas, pitcher: Pitcher) -> None:
    """`canvas` is around the kid's place on the floor."""
    for place, treat in enumerate(pitcher.kept):
        canvas.sprite(f"fight/treat_{treat}", (44 * place - 22 * len(pitcher.kept) + 22, 50), 0.5)


def pie_place(screen: Screen, pie: Pie, ticks_on: float) -> Vector2:
    """On the floor, that long after the last tick."""
    return screen.at(pie.x + pie.vx * ticks_on, pie.y + pie.vy * ticks_on)


def draw_pie(canvas: Canvas, pie: Pie, thrower: str, ticks_on: float, sponge: bool) -> None:
    """It flies cream first, with a tail in its thrower's colour, and sinks at the end.

    `canvas` is around its place on the floor, as in the functions below.
    """
    at = FLIGHT * math.sqrt(min(1, max(0, pie.ticks_left + 1 - ticks_on) / _SINKING_TICKS))
    heading = _TURN_STEP * round(math.degrees(math.atan2(pie.vy, pie.vx)) / _TURN_STEP)
    lean = _TURN_STEP * round(3 * math.cos(math.radians(heading)))
    name, size = _look(pie.treats, sponge)
    canvas.sprite("fight/streak", at, angle=heading)
    for behind, dot_size in _TAIL:
        canvas.sprite(f"fight/dot_{thrower}", at - Vector2(pie.vx, pie.vy) * behind, dot_size)
    canvas.sprite(name, at, size, angle=lean)


def draw_pie_shadow(canvas: Canvas, pie: Pie) -> None:
    size = 0.9 if Treat.GIANT in pie.treats else 0.5
    canvas.sprite("fight/shadow", (0, 0), size, stretch=(1, 0.5))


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


def _look(treats: tuple[Treat, ...], sponge: bool) -> tuple[str, float]:
    if sponge and Treat.BOUNCY not in treats:
        return SPONGE, _SPONGE_SIZE * (2 if Treat.GIANT in treats else 1)
    return next((_SPRITES[treat] for treat in treats if treat in _SPRITES), "fight/pie"), 1
