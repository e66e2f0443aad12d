"""A stage that is played on from above, with furniture that stands among the kids."""

from pygame import FRect, Vector2

from game.engine.floor import Floor
from game.graphics.canvas import Canvas, Point
from game.stage.floors import FLOOR, box_area, disc_area
from game.stage.loader import StageLoader
from game.stage.plan import Plan
from game.stage.sprites import draw_decorations
from game.stage.stage import Stage

_PLAIN_FLOOR, _PLAIN_FLOOR_TOP = "arena/floor", 330
_TOP, _SIDE, _EDGE = "#f3d9a8", "#c98b4e", "#7a4420"  # of furniture that no map has drawn
_TALL, _CORNER = 46, 14
# A colour, how far it reaches past the edge, and how far down it starts.
_HOLE_LAYERS = ((_EDGE, 12, 0), (_TOP, 8, 0), ("#4a2140", 0, 0), ("#1c0e22", 0, 22))
_BELT, _TURNTABLE, _SLIPPERY = "#6d6478", "#f6b9cb", "#f7e7a1"


class Arena(Stage):
    """If `plan` is of another floor or of none, plain shapes are laid over that map."""

    def __init__(self, stage: Stage, plan: Plan, loader: StageLoader, floor: Floor) -> None:
        super().__init__(stage.id, plan, loader, shipped=stage.shipped)
        self.floor = floor
        self.surfaces = ((FLOOR.topleft, FLOOR.topright, FLOOR.bottomright, FLOOR.bottomleft),)
        self._plain = plan.floor != floor
        self.art = (_PLAIN_FLOOR,) if self._plain else ()
        furniture = [(box_area(box), _CORNER) for box in floor.boxes]
        furniture += [(disc_area(post), post.radius) for post in floor.posts]
        self._blocks = furniture if self._plain else []
        self.feet = [Vector2(area.center) for area, _radius in self._blocks]
        if not self._plain:
            bottoms = (piece.bounds.midbottom for piece in plan.pieces if piece.in_front)
            self.feet += [self._footprint_at(Vector2(plan.fit.point(at))) for at in bottoms]

    def draw_back(self, canvas: Canvas, time: float) -> None:
        super().draw_back(canvas, time)
        if self._plain:
            self._draw_plain_floor(canvas)
        if self._plain or not self.shipped:  # so that a child can drag them anywhere
            for belt in self.floor.conveyors:
                canvas.panel(box_area(belt), _BELT, _SIDE, radius=16, rim=3)
            self._draw_holes(canvas)

    def draw_front(self, canvas: Canvas, time: float) -> None:
        """Nothing: a show sorts the foreground among its kids, by `feet`."""

    def draw_standing(self, canvas: Canvas, index: int, moved: Point, time: float) -> None:
        """The piece with that one of the `feet`, which a turntable may have `moved`."""
        with canvas.shifted(moved):
            if index < len(self._blocks):
                _draw_block(canvas, *self._blocks[index])
            else:
                painted, index = self._order(canvas).result(), index - len(self._blocks)
                draw_decorations(canvas, painted.in_front[index : index + 1], time, painted.scale)

    def _footprint_at(self, bottom: Vector2) -> Vector2:
        """The middle of the furniture whose picture ends there, so that it rides and sorts true."""
        areas = [*map(box_area, self.floor.boxes), *map(disc_area, self.floor.posts)]
        under = [Vector2(area.center) for area in areas if area.inflate(0, 60).collidepoint(bottom)]
        return min(under, key=bottom.distance_to, default=bottom)

    def _draw_plain_floor(self, canvas: Canvas) -> None:
        floor = self.floor
        canvas.sprite(_PLAIN_FLOOR, (0, _PLAIN_FLOOR_TOP))
        for slick in floor.slicks:
            canvas.panel(box_area(slick), _SLIPPERY, _SIDE, radius=16, rim=3)
        for colour, discs in ((_SLIPPERY, floor.puddles), (_TURNTABLE, floor.turntables)):
            for area in map(disc_area, discs):
                canvas.panel(area, colour, _SIDE, radius=area.width / 2, rim=3)

    def _draw_holes(self, canvas: Canvas) -> None:
        """A layer at a time, so that holes which touch have no lip between them."""
        for colour, lip, sunk in _HOLE_LAYERS:
            for area in map(box_area, self.floor.pits):
                canvas.fill(colour, area.inflate(2 * lip, 2 * lip - sunk).move(0, sunk / 2))
            for area in map(disc_area, self.floor.holes):
                canvas.disc(colour, area.move(0, sunk / 2).center, (area.w - sunk) / 2 + lip)


def _draw_block(canvas: Canvas, area: FRect, radius: float) -> None:
    canvas.panel(area.union(area.move(0, -_TALL)), _SIDE, _EDGE, radius=radius, rim=4)
    canvas.panel(area.move(0, -_TALL), _TOP, _EDGE, radius=radius, rim=4)
