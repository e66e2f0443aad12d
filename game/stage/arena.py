"""A stage that is played on from above, with furniture that stands among the kids."""

from pygame import Vector2

from game.engine.floor import Floor
from game.graphics.canvas import Canvas, Point
from game.stage.floors import FLOOR, box_area, disc_area
from game.stage.loader import StageLoader
from game.stage.plan import Plan
from game.stage.sprites import draw_decorations
from game.stage.stage import Stage

_PLAIN_FLOOR_TOP = 330
_TOP, _SIDE, _EDGE = "#f3d9a8", "#c98b4e", "#7a4420"  # of furniture that no map has drawn
_TALL = 46
_BELT, _TURNTABLE, _SLIPPERY = "#6d6478", "#f6b9cb", "#f7e7a1"


class Arena(Stage):
    """If `plan` is of another floor or of none, plain shapes are laid over that map."""

    def __init__(self, stage: Stage, plan: Plan, loader: StageLoader, floor: Floor) -> None:
        super().__init__(stage.id, plan, loader, shipped=stage.shipped)
        self.floor = floor
        self.surfaces = ((FLOOR.topleft, FLOOR.topright, FLOOR.bottomright, FLOOR.bottomleft),)
        self._plain = plan.floor != floor
        if self._plain:
            self._blocks = [box_area(box) for box in floor.boxes]
            self.feet = [Vector2(area.center) for area in self._blocks]
            self.feet += [Vector2(post[:2]) + FLOOR.topleft for post in floor.posts]
        else:
            bottoms = (piece.bounds.midbottom for piece in plan.pieces if piece.in_front)
            self.feet = [self._footprint_at(Vector2(plan.fit.point(at))) for at in bottoms]

    def draw_back(self, canvas: Canvas, time: float) -> None:
        super().draw_back(canvas, time)
        if self._plain:
            self._draw_plain_floor(canvas)
        if self._plain or not self.shipped:  # so that a child can drag a belt anywhere
            for belt in self.floor.conveyors:
                canvas.panel(box_area(belt), _BELT, _SIDE, radius=16, rim=3)

    def draw_front(self, canvas: Canvas, time: float) -> None:
        """Nothing: a show sorts the foreground among its kids, by `feet`."""

    def draw_standing(self, canvas: Canvas, index: int, moved: Point, time: float) -> None:
        """The piece with that one of the `feet`, which a turntable may have `moved`."""
        with canvas.shifted(moved):
            if self._plain:
                self._draw_plain_furniture(canvas, index)
            else:
                painted = self._order(canvas).result()
                draw_decorations(canvas, painted.in_front[index : index + 1], time, painted.scale)

    def _footprint_at(self, bottom: Vector2) -> Vector2:
        """The middle of the furniture whose picture ends there, so that it rides and sorts true."""
        areas = [*map(box_area, self.floor.boxes), *map(disc_area, self.floor.posts)]
        under = [Vector2(area.center) for area in areas if area.inflate(0, 60).collidepoint(bottom)]
        return min(under, key=bottom.distance_to, default=bottom)

    def _draw_plain_floor(self, canvas: Canvas) -> None:
        floor = self.floor
        canvas.sprite("fight/floor", (0, _PLAIN_FLOOR_TOP))
        for slick in floor.slicks:
            canvas.panel(box_area(slick), _SLIPPERY, _SIDE, radius=16, rim=3)
        for colour, discs in ((_SLIPPERY, floor.puddles), (_TURNTABLE, floor.turntables)):
            for area in map(disc_area, discs):
                canvas.panel(area, colour, _SIDE, radius=area.width / 2, rim=3)

    def _draw_plain_furniture(self, canvas: Canvas, index: int) -> None:
        square = index < len(self._blocks)
        area = (
            self._blocks[index]
            if square
            else disc_area(self.floor.posts[index - len(self._blocks)])
        )
        radius = 14 if square else area.width / 2
        canvas.panel(area.union(area.move(0, -_TALL)), _SIDE, _EDGE, radius=radius, rim=4)
        canvas.panel(area.move(0, -_TALL), _TOP, _EDGE, radius=radius, rim=4)
