"""Tables that crack, and then fly to pieces."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.engine.floor import Box
from game.engine.rules import Step
from game.graphics.canvas import Canvas, Point
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import World
from game.modes.fight.drawing.picture import Drawing, FloorPicture
from game.modes.fight.drawing.pieces.jolts import Jolts
from game.modes.fight.drawing.pieces.slab import Paints, Slab, spread
from game.modes.fight.play.events import TableBroke, TableHit
from game.modes.fight.play.pieces import TABLE_HITS
from game.modes.fight.play.state import FightView
from game.modes.fight.sounds import FightEffect
from game.stage.floors import box_area

_TALL, _THICK, _LEG, _PLANK = 56, 16, 18, 30
_WOOD = Paints("#ffedc2", "#f7cb84", "#cf8a42", "#6e3416")
_SHAKES = (10, -9, 7, -5, 3, 0)
# In shares of the top's width and depth. A table's last dent shows them all.
_CRACKS = (
    ((0.42, 0), (0.34, 0.22), (0.48, 0.38), (0.38, 0.62)),
    ((0.48, 0.38), (0.6, 0.44)),
    ((0.38, 0.62), (0.52, 0.78), (0.44, 1)),
    ((1, 0.3), (0.84, 0.42), (0.8, 0.24), (0.68, 0.56), (0.76, 0.74)),
    ((0, 0.72), (0.12, 0.52), (0.18, 0.72), (0.26, 0.5)),
)
_FLYING_PLANK = Flier("fight/plank", 0.6, rise=150, turn=180, stretches=SHRINKS_AWAY, ornament=True)
_CHIP = Flier("fight/plank", 0.35, size=0.4, rise=70, turn=90, ornament=True)
_PLANK_WAYS = ((-170, -30), (-110, 70), (-30, -90), (90, 80), (170, -20))
_CHIP_WAYS = ((-90, 20), (90, 0))


class Tables:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._picture = world, picture
        self._shakes = Jolts(world, 0.3, _SHAKES, calm=0)
        picture.lying.append(self._draw_splinters)
        picture.standing.append(self._standing)

    def show(self, step: Step[FightView]) -> None:
        tables = step.before.ground.floor.tables
        for event in step.events:
            if isinstance(event, TableHit):
                self._shakes.start(tables[event.table])
                self._scatter(tables[event.table], FightEffect.TABLE_HIT, _CHIP, _CHIP_WAYS)
            elif isinstance(event, TableBroke):
                self._scatter(
                    tables[event.table], FightEffect.TABLE_BREAK, _FLYING_PLANK, _PLANK_WAYS
                )

    @property
    def _dented(self) -> Iterator[tuple[Box, int]]:
        view = self._picture.view
        return zip(view.ground.floor.tables, view.dents, strict=True)

    def _scatter(
        self, table: Box, sound: FightEffect, flier: Flier, ways: tuple[Point, ...]
    ) -> None:
        middle = Vector2(box_area(table).center)
        self._picture.sound(sound, middle)
        for way in ways:
            self._world.fly(flier, middle + Vector2(way) / 4 - (0, _TALL), middle + way)

    def _draw_splinters(self, canvas: Canvas) -> None:
        for table, dents in self._dented:
            if dents >= TABLE_HITS:
                canvas.sprite("fight/splinters", box_area(table).center)

    def _standing(self, canvas: Canvas) -> Iterator[Drawing]:
        for table, dents in self._dented:
            if dents < TABLE_HITS:
                yield box_area(table).centery, partial(self._draw, canvas, table, dents)

    def _draw(self, canvas: Canvas, table: Box, dents: int) -> None:
        area = box_area(table)
        picture = canvas.shape(("table", area.size, dents), partial(_table, area.size, dents))
        canvas.stamp(picture, area.move(self._shakes.pose(table), 0).midbottom)


def _table(size: Point, dents: int) -> tuple[FRect, str]:
    slab = Slab(size, _TALL).shadow(12)
    top = slab.top
    for x in (top.left + 4, top.right - 4 - _LEG):
        slab.box(FRect(x, top.bottom, _LEG, _TALL), 6, _WOOD.shadow, _WOOD.outline)
    slab.box(top.move(0, _THICK), 10, _WOOD.shadow, _WOOD.outline).lit(top, 10, _WOOD)
    rows = spread(top.top, top.bottom, _PLANK)
    for y in rows:
        if y != rows[0]:
            seam = y - top.height / len(rows) / 2
            slab.line([(top.left + 4, seam), (top.right - 4, seam)], _WOOD.shadow, 3)
        for x in (top.left + 13, top.right - 13):
            slab.dot((x, y), 3, _WOOD.outline, opacity=0.6)
    for crack in _CRACKS[: len(_CRACKS) * dents // (TABLE_HITS - 1)]:
        points = [Vector2(top.topleft) + Vector2(x * top.width, y * top.height) for x, y in crack]
        slab.line([point + Vector2(3, 2) for point in points], _WOOD.light, 7)
        slab.line(points, _WOOD.outline, 5 + 2 * dents)
    return slab.described
