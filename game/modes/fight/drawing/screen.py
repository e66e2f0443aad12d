"""Where the things of the rules are seen on the screen, and how large."""

from pygame import Vector2

from game.graphics.canvas import Canvas, Point
from game.modes.fight.play.geometry import UNIT, Vector
from game.modes.fight.play.ground import Ground
from game.stage.floors import FLOOR

# Pies fly and arrows circle this far above the floor, so a pie goes just where its arrow points.
FLIGHT = Vector2(0, -120)
KID_SIZE = 0.36

_SPRAY_DEPTH = 110


class Screen:
    """The floor always fills the same part of it. On a larger floor, all else is drawn smaller."""

    def __init__(self, ground: Ground) -> None:
        self._unit = ground.unit
        self.size = UNIT / ground.unit
        self.flight = FLIGHT * self.size

    def at(self, x: float, y: float) -> Vector2:
        """A point of the floor."""
        return Vector2(FLOOR.left + x / self._unit, FLOOR.top + y / self._unit)

    def above(self, x: float, y: float) -> Vector2:
        """Where a pie is seen that flies over that point."""
        return self.at(x, y) + self.flight

    def on_floor(self, at: Point) -> Vector:
        return round((at[0] - FLOOR.left) * self._unit), round((at[1] - FLOOR.top) * self._unit)

    def depths_around(self, foot: Vector2) -> tuple[float, float]:
        """Cream lands between these heights, in front of and behind whoever it hit."""
        return foot.y - _SPRAY_DEPTH * self.size, foot.y + _SPRAY_DEPTH * self.size

    def around(self, canvas: Canvas, at: Point, size: float = 1) -> Canvas:
        """A canvas whose (0, 0) is at that point of the screen, and that draws at this size."""
        size *= self.size
        return canvas.zoomed(size, (-at[0] / size, -at[1] / size))
