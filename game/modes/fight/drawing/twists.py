"""What moves in an arena's floor: the slats of a belt, and whatever a turntable takes round."""

from pygame import Vector2

from game.engine.floor import Conveyor, Floor, Turntable
from game.graphics.canvas import Canvas
from game.stage.floors import FLOOR, box_area

_SLAT_GAP = 80
_SLAT_LENGTH = 120  # across the belt
_RIDER_LOOKS = 4
_RIDER_RINGS = ((0.86, 12), (0.45, 6))  # a share of the radius, and how many


def draw_twists(canvas: Canvas, floor: Floor, seconds: float) -> None:
    """They move with reduced motion too, since they show how the floor will carry a stool."""
    for belt in floor.conveyors:
        _draw_slats(canvas, belt, seconds)
    for table in floor.turntables:
        _draw_riders(canvas, table, seconds)


def carried_round(floor: Floor, foot: Vector2, seconds: float) -> Vector2:
    """Where something that stood there at the start is by now."""
    for table in floor.turntables:
        if table.carries(*foot - FLOOR.topleft):
            centre = Vector2(table.x, table.y) + FLOOR.topleft
            return centre + (foot - centre).rotate(table.speed * seconds)
    return foot


def _draw_slats(canvas: Canvas, belt: Conveyor, seconds: float) -> None:
    area = box_area(belt)
    speed, degrees = Vector2(belt.vx, belt.vy).as_polar()
    along = Vector2(1, 0).rotate(degrees)
    length, breadth = area.size if abs(along.x) > abs(along.y) else area.size[::-1]
    start = area.center - along * (length / 2 + _SLAT_GAP - speed * seconds % _SLAT_GAP)
    stretch = 1.0, breadth / _SLAT_LENGTH
    with canvas.clipped(area):
        for far in range(0, int(length) + 2 * _SLAT_GAP, _SLAT_GAP):
            canvas.sprite("fight/slat", start + along * far, stretch=stretch, angle=degrees)


def _draw_riders(canvas: Canvas, table: Turntable, seconds: float) -> None:
    riders = []
    for share, count in _RIDER_RINGS:
        for index in range(count):
            degrees = table.speed * seconds + 360 * index / count
            x, y = Vector2(share * table.radius, 0).rotate(degrees)
            riders.append((f"fight/rider_{index % _RIDER_LOOKS}", x, y))
    canvas.sprites(riders, Vector2(table.x, table.y) + FLOOR.topleft)
