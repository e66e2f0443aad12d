"""A bomb's splash: a ring of cream on the floor, just as wide as it reaches."""

from typing import NamedTuple

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import ease_out
from game.kit.world import World
from game.modes.fight.drawing.screen import Screen
from game.modes.fight.play.events import Exploded
from game.modes.fight.play.geometry import UNIT

_SPREADING, _SECONDS = 0.12, 0.55
_SIZES = (1, 1, 1, 1, 1, 0.8, 0.5)  # of its clumps, one after the other
_CLUMP_RADIUS = 26
_CLUMPS = 24
_SPOKES = 8


class _Blast(NamedTuple):
    at: Vector2
    radius: float  # at the size of the kids
    began: float


class Blasts:
    def __init__(self, world: World, screen: Screen) -> None:
        self._world, self._context, self._screen = world, world.context, screen
        self._blasts: list[_Blast] = []

    def add(self, explosion: Exploded) -> None:
        at = self._screen.at(explosion.pie.x, explosion.pie.y)
        self._blasts = [*self._fresh, _Blast(at, explosion.radius / UNIT, self._context.time)]

    def draw(self, canvas: Canvas) -> None:
        sprite = "fight/blast_foam" if self._context.settings.sponge else "fight/blast_cream"
        for at, radius, began in self._fresh:
            age = self._context.time - began
            spread = 1 if self._world.calm else ease_out(min(1, age / _SPREADING))
            size = _SIZES[int(len(_SIZES) * age / _SECONDS)]
            around, reach = self._screen.around(canvas, at), (radius - _CLUMP_RADIUS) * spread
            for count, share, small in ((_SPOKES, 0.55, 0.5), (_CLUMPS, 1, size)):
                for place in range(count):
                    way = Vector2(reach * share, 0).rotate(360 * place / count)
                    around.sprite(sprite, way, stretch=small)

    @property
    def _fresh(self) -> list[_Blast]:
        return [blast for blast in self._blasts if self._context.time - blast.began < _SECONDS]
