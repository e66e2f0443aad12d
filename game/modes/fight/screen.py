"""Where the things of the rules are seen on the screen."""

from pygame import Vector2

from game.graphics.canvas import Point
from game.modes.fight.geometry import UNIT, Vector
from game.stage.floors import FLOOR

KID_SIZE = 0.36
# Pies fly and arrows circle this far above the floor, so a pie goes just where its arrow points.
FLIGHT = Vector2(0, -120)


def on_screen(x: float, y: float) -> Vector2:
    """A point of the floor."""
    return Vector2(FLOOR.left + x / UNIT, FLOOR.top + y / UNIT)


def on_floor(at: Point) -> Vector:
    return round((at[0] - FLOOR.left) * UNIT), round((at[1] - FLOOR.top) * UNIT)
