"""Fans along the edge that a wind blows from, and the gusts and leaves that ride it."""

from functools import partial

from pygame import FRect, Vector2

from game.engine.floor import Conveyor
from game.graphics.canvas import Canvas, Point
from game.modes.fight.drawing.pieces.slab import Paints, Slab, spread
from game.stage.floors import box_area

_CASE = Paints("#86ecdc", "#2dbdb5", "#1b9299", "#115b6b")
_FAN_GAP, _CASE_DEPTH = 108, 108
_BLADES, _TURN_STEP, _WHIRL = 3, 15, 330  # the last in degrees a second
_LANE_GAP, _GUST_GAP = 105, 230
_MOST_ACROSS, _MOST_ALONG = 4, 5  # however large the area
_HASTE = 1.6  # the air is quicker than what it carries


def draw_fan(canvas: Canvas, fan: Conveyor, seconds: float) -> None:
    """A gust has a point, so that it shows the way even while it stands still."""
    area = box_area(fan)
    speed, degrees = Vector2(fan.vx, fan.vy).as_polar()
    along = Vector2(1, 0).rotate(degrees)
    sideways = abs(along.x) > abs(along.y)
    length, breadth = area.size if sideways else area.size[::-1]
    edge, across = area.center - along * length / 2, along.rotate(90)
    if speed:
        gap = max(_GUST_GAP, length / _MOST_ALONG)
        lanes = spread(-breadth / 2, breadth / 2, max(_LANE_GAP, breadth / _MOST_ACROSS))
        with canvas.clipped(area):
            for lane, aside in enumerate(lanes):
                first = (speed * _HASTE * seconds + lane * gap / 2) % gap - gap / 2
                for far in range(0, round(length + gap), round(gap)):
                    at = edge + along * (first + far) + across * aside
                    canvas.sprite("fight/gust", at, angle=degrees)
    long = max(breadth, _CASE_DEPTH)
    size = (_CASE_DEPTH, long) if sideways else (long, _CASE_DEPTH)
    canvas.stamp(canvas.shape(("fan", size), partial(_case, size)), edge + Vector2(0, size[1] / 2))
    turned = _WHIRL * seconds % (360 / _BLADES) // _TURN_STEP * _TURN_STEP if speed else 0
    for aside in spread(-breadth / 2, breadth / 2, _FAN_GAP):
        canvas.sprite("fight/fan_well", edge + across * aside)
        canvas.sprite("fight/fan_blades", edge + across * aside, angle=turned)


def _case(size: Point) -> tuple[FRect, str]:
    slab = Slab(size, 0)
    return slab.lit(slab.footprint.inflate(10, 10), 40, _CASE).described
