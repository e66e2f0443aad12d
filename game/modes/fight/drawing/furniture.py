"""The arena's furniture and moving parts, and how they answer what meets them."""

from collections.abc import Iterator
from functools import partial

from game.engine.rules import Step
from game.graphics.canvas import Canvas
from game.kit.world import World
from game.modes.fight.drawing import twists
from game.modes.fight.drawing.picture import Drawing, FloorPicture, Part
from game.modes.fight.drawing.pieces.doors import Trapdoors
from game.modes.fight.drawing.pieces.fans import draw_fan
from game.modes.fight.drawing.pieces.jellies import Jellies
from game.modes.fight.drawing.pieces.tables import Tables
from game.modes.fight.drawing.pieces.toasters import Toasters
from game.modes.fight.play.state import FightView
from game.modes.fight.rules import TICK_SECONDS
from game.stage import Arena


class Furniture:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._world, self._picture = world, picture
        picture.lying.append(self._draw_floor)
        picture.standing.append(self._standing)
        kinds = Toasters, Trapdoors, Jellies, Tables
        self._pieces: list[Part] = [kind(world, picture) for kind in kinds]

    def show(self, step: Step[FightView]) -> None:
        for pieces in self._pieces:
            pieces.show(step)

    @property
    def _arena(self) -> Arena:
        """A knock-out moves on to another each round."""
        assert isinstance(self._world.context.stage, Arena)
        return self._world.context.stage

    def _draw_floor(self, canvas: Canvas) -> None:
        floor = self._picture.view.ground.floor
        twists.draw_twists(canvas, floor, self._picture.ticks * TICK_SECONDS)
        for fan in floor.fans:
            draw_fan(canvas, fan, self._world.idle_time)

    def _standing(self, canvas: Canvas) -> Iterator[Drawing]:
        arena, time = self._arena, self._world.idle_time
        for index, foot in enumerate(arena.feet):
            at = twists.carried_round(arena.floor, foot, self._picture.ticks * TICK_SECONDS)
            yield at.y, partial(arena.draw_standing, canvas, index, at - foot, time)
