"""Walls of jelly, which wobble when they throw something back."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from game.engine.floor import Box
from game.engine.rules import Step
from game.graphics.canvas import Canvas, Point
from game.kit.world import World
from game.modes.fight.drawing.picture import Drawing, FloorPicture
from game.modes.fight.drawing.pieces.jolts import Jolts
from game.modes.fight.drawing.pieces.slab import Paints, Slab, spread
from game.modes.fight.play.events import Wobbled
from game.modes.fight.play.state import FightView
from game.modes.fight.sounds import FightEffect
from game.stage.floors import box_area

_TALL, _RADIUS, _FLUTE = 58, 26, 40
_WHITE = "#ffffff"
_FLAVOURS = (
    Paints("#ffb3c0", "#ff5c7c", "#dc2a55", "#7c1232"),
    Paints("#dcffae", "#8ce052", "#46b043", "#185f34"),
    Paints("#ffe3a3", "#ffae3d", "#ee7a22", "#8f3a12"),
)
_SWELLS = (22, 22, -12, -12, 12, 12, -6, -6, 6, 0)  # in units, so that a long wall moves no more


class Jellies:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._picture = picture
        self._wobbles = Jolts(world, 0.55, _SWELLS, calm=0)
        picture.standing.append(self._standing)

    def show(self, step: Step[FightView]) -> None:
        for event in step.events:
            if isinstance(event, Wobbled):
                jelly = step.before.ground.floor.jellies[event.jelly]
                self._wobbles.start(jelly)
                self._picture.sound(FightEffect.WOBBLE, Vector2(box_area(jelly).center))

    def _standing(self, canvas: Canvas) -> Iterator[Drawing]:
        for number, jelly in enumerate(self._picture.view.ground.floor.jellies):
            paints = _FLAVOURS[number % len(_FLAVOURS)]
            yield box_area(jelly).centery, partial(self._draw, canvas, jelly, paints)

    def _draw(self, canvas: Canvas, jelly: Box, paints: Paints) -> None:
        area, swell = box_area(jelly), self._wobbles.pose(jelly)
        picture = canvas.shape(("jelly", area.size, paints), partial(_jelly, area.size, paints))
        stretch = 1 + swell / area.width, 1 - swell / (area.height + _TALL)
        canvas.stamp(picture, area.midbottom, stretch=stretch if swell else 1)


def _jelly(size: Point, paints: Paints) -> tuple[FRect, str]:
    slab = Slab(size, _TALL).shadow(_RADIUS)
    top, whole = slab.top, slab.whole
    slab.box(whole, _RADIUS, paints.shadow, paints.outline)
    for x in spread(top.left + 2, top.right - 2, _FLUTE):
        flute = FRect(x - _FLUTE / 2, top.bottom - _RADIUS, _FLUTE, _TALL + _RADIUS + 3)
        slab.box(flute, _FLUTE, paints.shadow, paints.outline)
        slab.box(flute.inflate(-14, -18), _FLUTE, paints.body, opacity=0.7)
        slab.line([(x - 8, top.bottom + 12), (x - 8, -22)], _WHITE, 5, 0.75)
    slab.lit(top, _RADIUS, paints)
    for row, y in enumerate(spread(top.top + 10, top.bottom, 64)):
        for column, x in enumerate(spread(top.left, top.right, 64)):
            aside = 5 if (row + column) % 2 else -2
            slab.dot((x + aside + 3, y + aside), 4 + aside / 3, paints.light, opacity=0.9)
    gleam = Vector2(top.topleft) + Vector2(13, 13)
    across, down = max(7, top.width * 0.3 - 13), max(7, top.height * 0.3 - 13)
    bend = [gleam + step for step in ((0, down + 6), (0, 7), (2, 2), (7, 0), (across, 0))]
    return slab.line(bend, _WHITE, 7, 0.9).described
