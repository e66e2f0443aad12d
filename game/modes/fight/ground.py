"""A floor made ready for play: what is solid, what carries a stool, and the ways across it."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import isqrt

from game.engine.floor import (
    CELL,
    FLOOR_DEPTH,
    FLOOR_WIDTH,
    SMALLEST_SIDE,
    Box,
    Disc,
    Floor,
    Spot,
    open_spots,
)
from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.geometry import DEGREE, UNIT, Vector, resized, turned

RIGHT_WALL, FRONT_WALL = FLOOR_WIDTH * UNIT, FLOOR_DEPTH * UNIT
CAKE_RADIUS = 70 * UNIT
PIE_CLEARANCE = 12 * UNIT  # a pie flies high: only its middle meets furniture

# Thousandths of its speed that a stool keeps in a tick.
_ROLLING, _DRIFTING, _SLIDING = 930, 968, 988
# Between stools at the start: the first that the floor has room for. With less, they push apart.
_START_GAPS = (280 * UNIT, 150 * UNIT)
_STEPS_AHEAD = 4  # a Sock heads for a point this far along its path, to round off the corners

Contact = tuple[Vector, int]  # the way out of an obstacle, and how far it is


@lru_cache(maxsize=8)
def ground_of(floor: Floor) -> "Ground":
    return Ground(floor)


class Ground:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self.spots = tuple((x * UNIT, y * UNIT) for x, y in open_spots(floor))
        self._boxes = [Box(*_fine(box)) for box in floor.boxes]
        self._posts = [Disc(*_fine(post)) for post in floor.posts]
        self._slicks = [_fine(slick) for slick in floor.slicks]
        self._puddles = [_fine(puddle) for puddle in floor.puddles]
        self._conveyors = [(*_fine(belt[:4]), belt.vx, belt.vy) for belt in floor.conveyors]
        self._turntables = [(*_fine(table[:3]), table.speed) for table in floor.turntables]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ground) and other.floor == self.floor

    def __hash__(self) -> int:
        return hash(self.floor)

    def posts(self, tick: int) -> list[Disc]:
        """Where the round furniture is by then."""
        if not self._turntables:
            return self._posts
        return [Disc(*self._ridden(x, y, 0, tick), radius) for x, y, radius in self._posts]

    def grip(self, x: int, y: int) -> int:
        for left, top, right, bottom in self._slicks:
            if left <= x <= right and top <= y <= bottom:
                return _SLIDING
        for cx, cy, radius in self._puddles:
            if (x - cx) ** 2 + (y - cy) ** 2 < radius * radius:
                return _SLIDING
        return _DRIFTING if self.floor.drift else _ROLLING

    def carried(self, x: int, y: int, tick: int) -> Vector:
        """Where the floor takes whatever stands here, in that tick."""
        for left, top, right, bottom, vx, vy in self._conveyors:
            if left <= x <= right and top <= y <= bottom:
                return x + vx, y + vy
        return self._ridden(x, y, tick - 1, tick) if self._turntables else (x, y)

    def contact(self, x: int, y: int, radius: int, posts: Iterable[Disc]) -> Contact | None:
        """With the first piece of furniture that a circle overlaps."""
        for left, top, right, bottom in self._boxes:
            if left - radius < x < right + radius and top - radius < y < bottom + radius:
                dx, dy = x - min(max(x, left), right), y - min(max(y, top), bottom)
                if not (dx or dy):
                    ways = (
                        (x - left, -1, 0),
                        (right - x, 1, 0),
                        (y - top, 0, -1),
                        (bottom - y, 0, 1),
                    )
                    depth, dx, dy = min(ways)
                    return (dx, dy), depth + radius
                if (gap := isqrt(dx * dx + dy * dy)) < radius:
                    return (dx, dy), radius - gap
        for cx, cy, size in posts:
            dx, dy, reach = x - cx, y - cy, radius + size
            if dx * dx + dy * dy < reach * reach:
                return (dx, dy) if dx or dy else (0, 1), reach - isqrt(dx * dx + dy * dy)
        return None

    def in_sight(self, start: Vector, end: Vector, tick: int) -> bool:
        """Whether a pie could fly from one to the other, past all furniture."""
        if not (self._boxes or self._posts):
            return True
        (x, y), posts = start, self.posts(tick)
        dx, dy = end[0] - x, end[1] - y
        steps = isqrt(dx * dx + dy * dy) // (SMALLEST_SIDE * UNIT) + 1
        return not any(
            self.contact(x + dx * step // steps, y + dy * step // steps, PIE_CLEARANCE, posts)
            for step in range(1, steps)
        )

    def places_near(
        self,
        wishes: Sequence[Vector],
        taken: Iterable[Vector] = (),
        gaps: Sequence[int] = _START_GAPS,
    ) -> list[Vector]:
        """For each wish, the nearest open spot that leaves room for the others."""
        open_to_all: Sequence[Vector] = self.spots
        for place in taken:
            open_to_all = _away_from(place, open_to_all, _START_GAPS[1]) or open_to_all
        for gap in (*gaps, UNIT):
            free, places = open_to_all, list[Vector]()
            while free and len(places) < len(wishes):
                places.append(_nearest(wishes[len(places)], free))
                free = _away_from(places[-1], free, gap)
            if len(places) == len(wishes):
                break
        return places

    @cached_property
    def cake(self) -> Vector:
        return _nearest((RIGHT_WALL // 2, FRONT_WALL // 2), self.spots)

    @cached_property
    def doors(self) -> tuple[list[Vector], list[Vector]]:
        """Where Socks come in: the open spots furthest left, and those furthest right."""
        left, right = self.spots[0][0], self.spots[-1][0]
        return [s for s in self.spots if s[0] == left], [s for s in self.spots if s[0] == right]

    def towards_cake(self, x: int, y: int, speed: int) -> Vector:
        """One tick's creeping, round the furniture."""
        cell = CELL * UNIT
        ahead = (x + cell // 2) // cell * cell, (y + cell // 2) // cell * cell
        if ahead not in self._paths:
            ahead = _nearest(ahead, self.spots)
        for _step in range(_STEPS_AHEAD):
            ahead = self._paths[ahead]
        return resized(ahead[0] - x, ahead[1] - y, speed)

    @cached_property
    def _paths(self) -> dict[Spot, Spot]:
        """For each open spot, the next one on the shortest way to the cake."""
        cell, left = CELL * UNIT, set(self.spots)
        steps = [(dx * cell, dy * cell) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        paths: dict[Spot, Spot] = {}
        queue = [(0, 0, self.cake, self.cake)]
        while queue:
            length, _straight, spot, onward = heappop(queue)
            if spot in left:
                left.remove(spot)
                paths[spot] = onward
                for dx, dy in steps:
                    if (beside := (spot[0] + dx, spot[1] + dy)) in left:
                        diagonal = bool(dx and dy)
                        heappush(queue, (length + 10 + 4 * diagonal, diagonal, beside, spot))
        return paths

    def _ridden(self, x: int, y: int, since: int, until: int) -> Vector:
        for cx, cy, radius, speed in self._turntables:
            if (x - cx) ** 2 + (y - cy) ** 2 < radius * radius:
                start, end = (speed * DEGREE * tick // TICKS_A_SECOND for tick in (since, until))
                dx, dy = turned(x - cx, y - cy, end - start)
                return cx + dx, cy + dy
        return x, y


def _fine(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(number * UNIT for number in numbers)


def _nearest(to: Vector, spots: Iterable[Vector]) -> Vector:
    x, y = to
    return min(spots, key=lambda spot: (spot[0] - x) ** 2 + (spot[1] - y) ** 2)


def _away_from(place: Vector, spots: Iterable[Vector], gap: int) -> list[Vector]:
    x, y = place
    return [(sx, sy) for sx, sy in spots if (sx - x) ** 2 + (sy - y) ** 2 >= gap * gap]
