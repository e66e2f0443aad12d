"""Two to eight kids in their places, each with a plate and, when it is wanted, their button."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.kit import onlookers
from game.kit.context import ShowContext
from game.kit.plate import WIDEST, plate_at
from game.kit.scoreboard import Scoreboard
from game.kit.world import Depth, World
from game.stage import Place

_PLATE_DROP, _PROMPT_DROP = 24, 112  # from the table's edge
_PLATE_GAP = 8


@dataclass(frozen=True)
class Spot:
    """Where one seat's things go."""

    place: Place
    plate: FRect
    prompt: Vector2
    prompt_size: float = 0.8


class Lineup:
    def __init__(
        self,
        world: World,
        prompted: Callable[[int], bool],
        scores: Sequence[int] = (),
        spots: Sequence[Spot] = (),
        depth: Depth = Depth.KIDS,
    ) -> None:
        """It adds itself to the world. With no `spots`, the kids sit in a row behind the table."""
        self.hidden: Collection[int] = ()  # seats of which nothing is drawn
        self.has_signs: Callable[[Canvas, int], bool] = lambda canvas, seat: True
        self.scoreboard = Scoreboard(world, scores, lambda seat: self.spots[seat].plate)
        self._context, self._prompted = world.context, prompted
        self.arrange(spots or _in_a_row(world.context))
        world.add(self.draw_kids, depth)
        world.add(self._draw_signs, Depth.SIGNS)

    def arrange(self, spots: Sequence[Spot]) -> None:
        """By seat."""
        self.spots = spots
        for kid, spot in zip(self._context.kids, spots, strict=True):
            kid.base, kid.size, kid.zoom = spot.place.base.copy(), spot.place.size, 1

    @property
    def in_sight(self) -> list[int]:
        return [seat for seat in range(len(self.spots)) if seat not in self.hidden]

    def draw_kids(self, canvas: Canvas) -> None:
        onlookers.draw(canvas, (self._context.kids[seat] for seat in self.in_sight))

    def _draw_signs(self, canvas: Canvas) -> None:
        seats = [seat for seat in self.in_sight if self.has_signs(canvas, seat)]
        for seat in seats:
            self.scoreboard.draw_plate(canvas, seat)
        for seat in filter(self._prompted, seats):
            spot = self.spots[seat]
            self._context.prompt(canvas, seat, spot.prompt, spot.prompt_size)


def _in_a_row(context: ShowContext) -> list[Spot]:
    places = context.stage.places(len(context.seats))
    pitches = (int(right.base.x - left.base.x) for left, right in pairwise(places))
    width = min([WIDEST, *(pitch - _PLATE_GAP for pitch in pitches)])
    by_seat = (places[context.seats_from_left.index(seat)] for seat in range(len(places)))
    return [
        Spot(
            place,
            plate_at(place.base + Vector2(0, _PLATE_DROP), width),
            place.base + Vector2(0, _PROMPT_DROP),
        )
        for place in by_seat
    ]
