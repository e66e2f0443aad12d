"""Pies in the hand and in the air, and the treats that a kid keeps."""

import math

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import arc
from game.modes.fight.drawing.pie_layers import Layer, draw_layers, layers_of
from game.modes.fight.drawing.screen import FLIGHT, Screen
from game.modes.fight.play.state import Flight, Pie, Pitcher, Treat

KEPT_AT = Vector2(0, 40)  # from a kid's place on the floor

_KEPT_APART, _KEPT_SIZE = 63, 0.48
_HELD_SIZE, _HELD_GIANT_SIZE, _LOB_SIZE = 0.8, 1.2, 0.7
_ROOM = {Treat.GIANT: 26, Treat.FAN: 22, Treat.WHISK: 8}  # held further out, to spare the face
_FAN = (Vector2(-34, 8), Vector2(34, 8))
_TAIL = ((0.095, 0.7), (0.07, 1), (0.042, 1.4))  # seconds behind the pie, and sizes
_PASS_TAIL = ((0.13, 0.22), (0.085, 0.32))
_LOB_RISE = 120
_SINKING_TICKS = 5
_TURN_STEP = 15  # degrees: the processor makes a picture for each angle
_HELD_FLAME = Layer("fight/layer_flame", (0, -6), 0.8, 90)


def draw_held_pie(
    canvas: Canvas, at: Vector2, pitcher: Pitcher, grown: float, sponge: bool
) -> None:
    """`canvas` is around the kid."""
    treats, stretch = pitcher.treats, max(0.1, round(grown, 1))
    outwards = sum(_ROOM.get(treat, 0) for treat in treats) + 20 * (pitcher.in_hand != Flight.PLAIN)
    at = at + Vector2(math.copysign(outwards, at.x), -16 * (Treat.GIANT in treats)) * grown
    layers = layers_of(treats, pitcher.in_hand, sponge)
    if Treat.PEPPER in treats:
        layers = (_HELD_FLAME, *layers)
    size = _HELD_GIANT_SIZE if Treat.GIANT in treats else _HELD_SIZE
    for side in _FAN if Treat.FAN in treats else ():
        spare = layers_of(tuple({Treat.BOUNCY} & {*treats}), Flight.PLAIN, sponge)
        draw_layers(canvas, spare, at + side * size * 1.5, 0.8 * size, stretch=stretch)
    draw_layers(canvas, layers, at, size, stretch=stretch)


def draw_kept_treats(canvas: Canvas, pitcher: Pitcher) -> None:
    """In a row at the foot of the stool. `canvas` is around the kid's place on the floor."""
    for place, treat in enumerate(pitcher.kept):
        at = KEPT_AT + Vector2(_KEPT_APART * (place - (len(pitcher.kept) - 1) / 2), 0)
        canvas.sprite("fight/kept_plate", at)
        canvas.sprite(f"fight/treat_{treat}", at, _KEPT_SIZE)


def pie_place(screen: Screen, pie: Pie, ticks_on: float) -> Vector2:
    """On the floor, that long after the last tick."""
    return screen.at(pie.x + pie.vx * ticks_on, pie.y + pie.vy * ticks_on)


def draw_pie(canvas: Canvas, pie: Pie, thrower: str, ticks_on: float, sponge: bool) -> None:
    """It flies cream first, and sinks at the end.

    `canvas` is around its place on the floor, as in the functions below.
    """
    at = FLIGHT * math.sqrt(min(1, max(0, pie.ticks_left + 1 - ticks_on) / _SINKING_TICKS))
    heading = _TURN_STEP * round(math.degrees(math.atan2(pie.vy, pie.vx)) / _TURN_STEP)
    layers = layers_of(pie.treats, pie.flight, sponge)
    if pie.flight is Flight.PASS:
        for behind, size in _PASS_TAIL:
            canvas.sprite("fight/aura_pass", at - Vector2(pie.vx, pie.vy) * behind, size)
        draw_layers(canvas, layers, at, _HELD_SIZE)
        return
    _draw_tail(canvas, pie, thrower, at, heading)
    # A pie with more on it stays upright, so that each treat is seen where it always is.
    lean = _TURN_STEP * round(3 * math.cos(math.radians(heading))) if len(layers) == 1 else 0
    draw_layers(canvas, layers, at, _bulk(pie.treats), lean)


def draw_lob(canvas: Canvas, thrower: str, across: float, sponge: bool) -> None:
    """Small and high, with no streak. `across` is how much of the floor is behind it, 0 to 1."""
    across = min(1, max(0, across))
    at = FLIGHT * (1 - across**4) - Vector2(0, _LOB_RISE * arc(across))
    canvas.sprite(f"fight/dot_{thrower}", (0, 0), 1.4)
    draw_layers(canvas, layers_of((), Flight.LOB, sponge), at, _LOB_SIZE)


def draw_pie_shadow(canvas: Canvas, pie: Pie) -> None:
    size = 0.9 if Treat.GIANT in pie.treats else 0.5
    canvas.sprite("fight/shadow", (0, 0), size, stretch=(1, 0.5))


def _draw_tail(canvas: Canvas, pie: Pie, thrower: str, at: Vector2, heading: int) -> None:
    """Its dots have the thrower's colour."""
    velocity, bulk = Vector2(pie.vx, pie.vy), _bulk(pie.treats)
    start = at - Vector2(40 * (bulk - 1), 0).rotate(heading)
    fast = pie.flight is Flight.CAUGHT
    canvas.sprite("fight/streak_fast" if fast else "fight/streak", start, angle=heading)
    if Treat.CHERRY in pie.treats:
        canvas.sprite("fight/streak_curved", start, angle=heading)
    if Treat.PEPPER in pie.treats:
        large = bulk > 1 or pie.flight is not Flight.PLAIN
        canvas.sprite("fight/layer_flame", at, 1.4 if large else 1, angle=heading)
    for behind, size in _TAIL:
        place = start - velocity * behind
        if pie.flight is Flight.GOLDEN:
            canvas.sprite("fight/sparkle", place - velocity * 0.04, size)
        canvas.sprite(f"fight/dot_{thrower}", place, size)


def _bulk(treats: tuple[Treat, ...]) -> float:
    return 1.7 if Treat.GIANT in treats else 1
