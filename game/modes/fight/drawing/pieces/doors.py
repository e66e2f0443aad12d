"""Trapdoors. The two of a pair have the same symbol, and flap together."""

from pygame import Vector2

from game.engine.floor import DOOR_RADIUS, Doors
from game.engine.rules import Step
from game.graphics.canvas import Canvas
from game.kit.world import World
from game.modes.fight.drawing.picture import FloorPicture
from game.modes.fight.drawing.pieces.jolts import Jolts
from game.modes.fight.play.events import WentThroughDoor
from game.modes.fight.play.state import FightView
from game.modes.fight.sounds import FightEffect
from game.stage.floors import disc_area

_OPEN, _AJAR = -0.7, 0.78  # the height of a hatch as we see it: below 0, it is past upright
_FLAP = (0.3, _OPEN, _OPEN, _OPEN, _OPEN, _OPEN, -0.3, 0.3, 1, _AJAR)


class Trapdoors:
    def __init__(self, world: World, picture: FloorPicture) -> None:
        self._picture = picture
        self._flaps = Jolts(world, 0.7, _FLAP, calm=_OPEN)
        picture.lying.append(self._draw)

    def show(self, step: Step[FightView]) -> None:
        screen = self._picture.screen
        for event in step.events:
            if isinstance(event, WentThroughDoor):
                at = screen.at(*event.end)
                pairs = step.before.ground.floor.doors
                self._flaps.start(min(pairs, key=lambda pair: _distance(pair, at)))
                self._picture.sound(FightEffect.DOOR, at)

    def _draw(self, canvas: Canvas) -> None:
        for number, pair in enumerate(self._picture.view.ground.floor.doors):
            for x, y in (disc_area(door).center for door in pair.ends):
                canvas.sprite(f"fight/doorway_{number}", (x, y))
                hinge = x, y - DOOR_RADIUS
                canvas.sprite(f"fight/hatch_{number}", hinge, stretch=(1, self._flaps.pose(pair)))


def _distance(pair: Doors, at: Vector2) -> float:
    return min(at.distance_to(disc_area(door).center) for door in pair.ends)
