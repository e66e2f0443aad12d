"""In a final, the lids that are held up against a short game's pies, and knocked away by them."""

from pygame import Vector2

from game.audio.output import Effect
from game.graphics.canvas import SAFE, Canvas
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.lid_plate import LID
from game.kit.world import Depth, World
from game.props.kid import Feeling

_SIZE = 3.2  # for a kid of size 1
_FLIGHT, _RISE, _SECONDS = Vector2(150, -260), 120, 0.7


class Guards:
    def __init__(self, world: World) -> None:
        self.raised: set[int] = set()  # seats
        self._world, self._context = world, world.context
        world.add(self._draw, Depth.SIGNS)

    def stop(self, seat: int) -> bool:
        """A pie reaches that seat now. Returns whether a lid was in its way."""
        if seat not in self.raised:
            return False
        self.raised.remove(seat)
        kid = self._context.kids[seat]
        kid.feel(Feeling.WINCE, 0.8)
        way = 1 if kid.face.x < SAFE.centerx else -1
        lid = Flier(LID, _SECONDS, self._size(seat), _RISE, turn=90, stretches=SHRINKS_AWAY)
        self._world.fly(lid, kid.face, kid.face + Vector2(way * _FLIGHT.x, _FLIGHT.y))
        self._context.rumble(seat, 0.7, 0.2)
        if not self.raised:  # they all go at once, to one clang
            self._context.audio.play(Effect.CLANG)
        return True

    def _size(self, seat: int) -> float:
        return round(_SIZE * self._context.kids[seat].size, 1)

    def _draw(self, canvas: Canvas) -> None:
        for seat in self.raised:
            canvas.sprite(LID, self._context.kids[seat].face, self._size(seat))
