"""Everybody's score as it is shown, on plates that lie wherever a game puts them."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE, Canvas, Point
from game.graphics.motion import smooth
from game.kit.flight import Flier
from game.kit.plate import Label, draw_plate, score_spot
from game.kit.world import World

STAR = Flier("icon/star", 0.45, size=0.7, rise=120)

_BOUNCE = -18
_TOKEN = FRect(0, 0, 140, 90)  # the room that the largest takes


def late(progress: float) -> float:
    """An ease that waits, and then goes quickly."""
    return smooth(progress**3)


class Scoreboard:
    def __init__(
        self, world: World, scores: Sequence[int], plate_of: Callable[[int], FRect]
    ) -> None:
        """With no `scores`, the plates have names alone."""
        self._world, self._plate_of = world, plate_of
        self._counts = [world.tween(score) for score in scores]
        self._bounces = [world.spring() for _seat in world.context.seats]
        self._counting: set[int] = set()
        world.each_step(self._bounce_as_points_land)

    @property
    def scores(self) -> list[int]:
        """With any points that are still in the air."""
        return [round(count.target) for count in self._counts]

    def count(self, seat: int) -> float:
        """What the plate says, which is between two numbers while points come in."""
        return self._counts[seat].value

    def bounce(self, seat: int) -> float:
        """How far the plate is from its place, downwards."""
        return self._bounces[seat].value

    def plate(self, seat: int) -> FRect:
        """Where it is now."""
        return self._plate_of(seat).move(0, self.bounce(seat))

    def spot(self, seat: int) -> Vector2:
        """Where points fly to."""
        return Vector2(_TOKEN.move_to(center=score_spot(self._plate_of(seat))).clamp(SAFE).center)

    def show(self, scores: Sequence[int]) -> None:
        """At once. The plates that change bounce."""
        for count, bounce, score in zip(self._counts, self._bounces, scores, strict=True):
            if score != count.target:
                count.set(score)
                bounce.kick(_BOUNCE)

    def award(self, seat: int, points: int, start: Point, token: Flier = STAR) -> float:
        """The token flies to the plate, which counts up as it arrives. Returns the seconds."""
        context, count = self._world.context, self._counts[seat]
        # In a hurry tokens would flash, and a highlight's sign would cover them.
        if context.prompting and not context.hurried:
            self._world.fly(token, start, self.spot(seat))
        self._counting.add(seat)
        return count.to(count.target + points, token.seconds, late)

    def draw_plate(
        self,
        canvas: Canvas,
        seat: int,
        label: Label = Label.NAME,
        plate: FRect | None = None,
        colour: str | None = None,
    ) -> None:
        """In its own place, unless `plate` gives another."""
        score = round(self.count(seat)) if self._counts else None
        whose = self._world.context.seats[seat]
        draw_plate(canvas, whose, plate or self.plate(seat), score, label, colour)

    def _bounce_as_points_land(self, dt: float) -> None:
        for seat in [seat for seat in self._counting if not self._counts[seat].moving]:
            self._counting.remove(seat)
            self._bounces[seat].kick(_BOUNCE)
