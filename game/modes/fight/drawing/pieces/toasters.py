"""Toasters that are set into the floor, each with a dotted way to where it throws."""

from functools import lru_cache, partial

from pygame import FRect, Vector2

from game.engine.floor import Toaster
from game.engine.rules import Step
from game.graphics.canvas import Canvas, Point, Stamp
from game.graphics.motion import arc
from game.graphics.palette import INK
from game.kit.flight import Flier
from game.kit.world import World
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.drawing.pieces.jolts import Jolts
from game.modes.fight.drawing.pieces.slab import Paints, Slab, spread
from game.modes.fight.play.events import Launched
from game.modes.fight.play.state import FightView
from game.modes.fight.sounds import FightEffect
from game.stage.floors import FLOOR, box_area

_STEEL = Paints("#ffffff", "#d5deee", "#8a9bbd", "#434f7a")
_RED = Paints("#ff7a7a", "#ec3450", "#bd1f42", "#7c1232")
_GLOW, _DIAL = "#ff8a33", "#fff6e2"
_FRONT = 0.42  # of its depth
_SLOT_GAP, _SLOT_DEPTH = 66, 16
_TOAST = FRect(-34, -62, 68, 62)
_SHOWING = (0, 0, 0, 0, 0, 0, 0, 12, 26, 46, 40)  # how much of the toast is out of its slot
_FLYING_TOAST = Flier("fight/toast", 0.7, rise=230, turn=180, ornament=True)
_DOT_GAP, _ARC_RISE = 48, 70


class Toasters:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._picture = world, picture
        self._pops = Jolts(world, 1, _SHOWING, calm=round(_TOAST.height))
        picture.lying.append(self._draw)

    def show(self, step: Step[FightView]) -> None:
        for event in step.events:
            if isinstance(event, Launched):
                at = self._picture.screen.at(*step.after.stools[event.seat][:2])
                toasters = step.before.ground.floor.toasters
                self._pop(min(toasters, key=lambda one: _distance(box_area(one), at)))

    def _pop(self, toaster: Toaster) -> None:
        middle = Vector2(box_area(toaster).center)
        self._pops.start(toaster)
        self._picture.sound(FightEffect.TOASTER, middle)
        for way in (-1, 1):
            self._world.fly(
                _FLYING_TOAST, middle + Vector2(30 * way, 0), middle + Vector2(130 * way, 0)
            )

    def _draw(self, canvas: Canvas) -> None:
        toasters = self._picture.view.ground.floor.toasters
        for toaster in toasters:
            canvas.sprites(_way_marks(toaster))
        for toaster in toasters:
            area, showing = box_area(toaster), self._pops.pose(toaster)
            body = canvas.shape(("toaster", area.size), partial(_toaster, area.size))
            canvas.stamp(body, area.midbottom)
            for slot in _slots(area):
                with canvas.clipped(_TOAST.move(slot)):
                    canvas.sprite("fight/toast", slot + Vector2(0, _TOAST.height / 2 - showing))


def _distance(area: FRect, at: Vector2) -> float:
    return at.distance_to(FRect(at, (0, 0)).clamp(area).center)


@lru_cache(maxsize=8)
def _way_marks(toaster: Toaster) -> list[Stamp]:
    start = Vector2(box_area(toaster).center)
    end = Vector2(toaster.to_x, toaster.to_y) + FLOOR.topleft
    shares = spread(0, 1, _DOT_GAP / max(_DOT_GAP, start.distance_to(end)))
    dots = [start.lerp(end, share) - (0, _ARC_RISE * arc(share)) for share in shares[:-1]]
    return [*(("fight/crumb", at.x, at.y) for at in dots), ("fight/landing", end.x, end.y)]


def _slots(area: FRect) -> list[Vector2]:
    y = area.top + area.height * (1 - _FRONT) * 0.68
    return [Vector2(x, y) for x in spread(area.left + 12, area.right - 12, _SLOT_GAP)]


def _toaster(size: Point) -> tuple[FRect, str]:
    slab = Slab(size, 0)
    area = slab.footprint
    top = FRect(area.topleft, (area.width, area.height * (1 - _FRONT)))
    slab.box(area.inflate(18, 18), 30, INK, opacity=0.45)
    slab.box(area, 22, _RED.body, _RED.outline).lit(top, 22, _STEEL)
    for x, y in _slots(area):
        slot = FRect(x, y - 4, 0, 0).inflate(min(_SLOT_GAP, area.width) - 10, _SLOT_DEPTH)
        slab.box(slot, 8, _GLOW, _STEEL.outline)
    y, reach = top.bottom / 2, min(13, area.height * _FRONT / 4)
    lever = area.left + area.width * 0.72
    slab.dot((area.left + area.width * 0.27, y), reach, _DIAL, _RED.outline)
    slab.line([(lever, y - reach), (lever, y + reach)], _RED.outline, 7)
    slab.box(FRect(lever, y - 3, 0, 0).inflate(3 * reach, reach), 6, _DIAL, _RED.outline)
    return slab.described
