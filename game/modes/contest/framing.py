"""The contest's one shot, and where things are in it.

A match has up to a hundred turns, and slots are remembered by their places. So the camera goes in
on the table once and stays there, and the kids and the slices come to it.
"""

from pygame import FRect, Vector2

from game.graphics.camera import Shot
from game.graphics.canvas import HEIGHT, Point, scaled
from game.stage import Stage

ZOOM = 1.4
# On screen: the kids are above the table's edge, and the pie fills what is below it.
TABLE_EDGE = 520
PIE = (960, 786)


class Framing:
    def __init__(self, stage: Stage, kids: int) -> None:
        edge = stage.places(kids)[0].base.y
        self.shot = Shot((stage.pie.x, edge + (HEIGHT / 2 - TABLE_EDGE) / ZOOM), ZOOM)
        self._corner = Vector2(self.shot.view.topleft)

    def on_stage(self, point: Point) -> Vector2:
        return self._corner + Vector2(point) / ZOOM

    def on_screen(self, point: Point) -> Vector2:
        return (Vector2(point) - self._corner) * ZOOM

    def area_on_screen(self, area: FRect) -> FRect:
        return scaled(area.move(-self._corner), ZOOM)
