"""A floor made ready for play: what is solid, what carries a stool, and the ways across it."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import isqrt
from typing import NamedTuple

from game.engine.floor import (
    CELL,
    DOOR_RADIUS,
    FLOOR_DEPTH,
    FLOOR_WIDTH,
    SMALLEST_SIDE,
    Box,
    Conveyor,
    Disc,
    Floor,
    Spot,
    Toaster,
    open_spots,
)
from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.play.geometry import DEGREE, UNIT, Vector, is_within, part, resized, turned

CAKE_RADIUS = 70 * UNIT
PIE_CLEARANCE = 12 * UNIT  # a pie flies high: only its middle meets furniture

# Between stools at the start: the first that the floor has room for. With less, they push apart.
_START_GAPS = (280 * UNIT, 150 * UNIT)
_STEPS_AHEAD = 4  # a Sock heads for a point this far along its path, to round off the corners


class Grip(NamedTuple):
    kept: int  # thousandths of its speed that a free stool keeps in a tick
    traction: int  # hundredths of the way to the wanted speed that a steered one gets in a tick


ROLLING, DRIFTING, SLIDING = Grip(930, 28), Grip(968, 13), Grip(988, 7)


class Contact(NamedTuple):
    normal: Vector  # the way out of an obstacle
    depth: int  # and how far it is
    block: Box | None = None  # none: something round


@lru_cache(maxsize=16)
def ground_of(floor: Floor, size: int = 100) -> "Ground":
    return Ground(floor, size)


class Ground:
    def __init__(self, floor: Floor, size: int) -> None:
        """`size` is in per cent. The floor and its furniture grow, while kids and pies do not."""
        self.floor = floor
        self.unit = unit = UNIT * size // 100  # of the floor
        self.width, self.depth = FLOOR_WIDTH * unit, FLOOR_DEPTH * unit
        self.spots = tuple((x * unit, y * unit) for x, y in open_spots(floor))
        self.jellies, self.tables = self._boxes(floor.jellies), self._boxes(floor.tables)
        self._blocks, self._posts = self._boxes(floor.blocks), self._discs(floor.posts)
        self._slicks, self._puddles = self._boxes(floor.slicks), self._discs(floor.puddles)
        self._pits, self._holes = self._boxes(floor.pits), self._discs(floor.holes)
        self._conveyors, self._fans = self._belts(floor.conveyors), self._belts(floor.fans)
        self._turntables = [(*self._fine(table[:3]), table.speed) for table in floor.turntables]
        self._toasters = [Toaster(*self._fine(toaster)) for toaster in floor.toasters]
        pairs = [self._discs(doors.ends) for doors in floor.doors]
        self._doors = [(one, other) for pair in pairs for one, other in (pair, pair[::-1])]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ground) and other._facts == self._facts

    def __hash__(self) -> int:
        return hash(self.floor)

    def without(self, table: Box) -> "Ground":
        """Socks still go round the place where it stood."""
        rest = copy(self)
        rest._blocks = [block for block in self._blocks if block != table]
        return rest

    def posts(self, tick: int) -> list[Disc]:
        """Where the round furniture is by then."""
        if not self._turntables:
            return self._posts
        return [Disc(*self._ridden(x, y, 0, tick), radius) for x, y, radius in self._posts]

    def grip(self, x: int, y: int) -> Grip:
        if _covers(self._slicks, self._puddles, x, y):
            return SLIDING
        return DRIFTING if self.floor.drift else ROLLING

    def carried(self, x: int, y: int, tick: int) -> Vector:
        """Where the floor takes whatever stands here, in that tick."""
        for left, top, right, bottom, vx, vy in self._conveyors:
            if left <= x <= right and top <= y <= bottom:
                return x + vx, y + vy
        return self._ridden(x, y, tick - 1, tick) if self._turntables else (x, y)

    def wind(self, x: int, y: int) -> Vector:
        for left, top, right, bottom, vx, vy in self._fans:
            if left <= x <= right and top <= y <= bottom:
                return vx, vy
        return 0, 0

    def has_hole_at(self, x: int, y: int) -> bool:
        return _covers(self._pits, self._holes, x, y)

    def landing(self, x: int, y: int) -> Vector | None:
        """For whoever is on a toaster. Two who go up together do not come down on one point."""
        for left, top, right, bottom, to_x, to_y in self._toasters:
            if left <= x <= right and top <= y <= bottom:
                across, down = 2 * x - left - right, 2 * y - top - bottom
                return to_x + part(across, 1, 8), to_y + part(down, 1, 8)
        return None

    def way_out(self, start: Vector, end: Vector) -> Vector | None:
        """For what has gone into a door on its way: the same place in the other door."""
        for door, other in self._doors:
            reach = DOOR_RADIUS * self.unit
            if is_within(end, door, reach) and not is_within(start, door, reach):
                return other.x + part(end[0] - door.x, 1, 2), other.y + part(end[1] - door.y, 1, 2)
        return None

    def contact(self, x: int, y: int, radius: int, posts: Iterable[Disc]) -> Contact | None:
        """With the first piece of furniture that a circle overlaps."""
        return _contact(self._blocks, posts, x, y, radius)

    def brink(self, x: int, y: int, radius: int) -> Contact | None:
        """With the first hole, as if it were furniture."""
        return _contact(self._pits, self._holes, x, y, radius)

    def in_sight(self, start: Vector, end: Vector, tick: int) -> bool:
        """Whether a pie could fly from one to the other, past all furniture."""
        x, y = start
        dx, dy = end[0] - x, end[1] - y
        left, right = min(x, x + dx) - PIE_CLEARANCE, max(x, x + dx) + PIE_CLEARANCE
        top, bottom = min(y, y + dy) - PIE_CLEARANCE, max(y, y + dy) + PIE_CLEARANCE
        blocks = [
            block
            for block in self._blocks
            if block[0] < right and block[2] > left and block[1] < bottom and block[3] > top
        ]
        posts = [post for post in self.posts(tick) if left - post[2] < post[0] < right + post[2]]
        if not (blocks or posts):
            return True
        steps = isqrt(dx * dx + dy * dy) // (SMALLEST_SIDE * UNIT) + 1
        return not any(
            _contact(blocks, posts, x + dx * step // steps, y + dy * step // steps, PIE_CLEARANCE)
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
        """The open spot nearest the middle. Custard closes in on it too."""
        return _nearest((self.width // 2, self.depth // 2), self.spots)

    @cached_property
    def entrances(self) -> tuple[list[Vector], list[Vector]]:
        """Where Socks come in: the open spots furthest left, and those furthest right."""
        left, right = self.spots[0][0], self.spots[-1][0]
        return [s for s in self.spots if s[0] == left], [s for s in self.spots if s[0] == right]

    def towards_cake(self, x: int, y: int, speed: int) -> Vector:
        """One tick's creeping, round the furniture."""
        cell = CELL * self.unit
        ahead = (x + cell // 2) // cell * cell, (y + cell // 2) // cell * cell
        if ahead not in self._paths:
            ahead = _nearest(ahead, self.spots)
        for _step in range(_STEPS_AHEAD):
            ahead = self._paths[ahead]
        return resized(ahead[0] - x, ahead[1] - y, speed)

    @cached_property
    def _paths(self) -> dict[Spot, Spot]:
        """For each open spot, the next one on the shortest way to the cake."""
        cell, left = CELL * self.unit, set(self.spots)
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

    @property
    def _facts(self) -> object:
        return self.floor, self.unit, self._blocks

    def _fine(self, numbers: Iterable[int]) -> tuple[int, ...]:
        return tuple(number * self.unit for number in numbers)

    def _boxes(self, boxes: Iterable[Box]) -> list[Box]:
        return [Box(*self._fine(box)) for box in boxes]

    def _discs(self, discs: Iterable[Disc]) -> list[Disc]:
        return [Disc(*self._fine(disc)) for disc in discs]

    def _belts(self, belts: Iterable[Conveyor]) -> list[tuple[int, ...]]:
        return [
            (*self._fine(belt[:4]), part(belt.vx, self.unit, UNIT), part(belt.vy, self.unit, UNIT))
            for belt in belts
        ]


def _covers(boxes: Iterable[Box], discs: Iterable[Disc], x: int, y: int) -> bool:
    for left, top, right, bottom in boxes:
        if left <= x <= right and top <= y <= bottom:
            return True
    return any((x - cx) ** 2 + (y - cy) ** 2 < radius * radius for cx, cy, radius in discs)


def _contact(
    blocks: Iterable[Box], posts: Iterable[Disc], x: int, y: int, radius: int
) -> Contact | None:
    for block in blocks:
        left, top, right, bottom = block
        if left - radius < x < right + radius and top - radius < y < bottom + radius:
            dx, dy = x - min(max(x, left), right), y - min(max(y, top), bottom)
            if not (dx or dy):
                ways = (x - left, -1, 0), (right - x, 1, 0), (y - top, 0, -1), (bottom - y, 0, 1)
                depth, dx, dy = min(ways)
                return Contact((dx, dy), depth + radius, block)
            if (gap := isqrt(dx * dx + dy * dy)) < radius:
                return Contact((dx, dy), radius - gap, block)
    for cx, cy, size in posts:
        dx, dy, reach = x - cx, y - cy, radius + size
        if dx * dx + dy * dy < reach * reach:
            return Contact((dx, dy) if dx or dy else (0, 1), reach - isqrt(dx * dx + dy * dy))
    return None


def _nearest(to: Vector, spots: Iterable[Vector]) -> Vector:
    x, y = to
    return min(spots, key=lambda spot: (spot[0] - x) ** 2 + (spot[1] - y) ** 2)


def _away_from(place: Vector, spots: Iterable[Vector], gap: int) -> list[Vector]:
    x, y = place
    return [(sx, sy) for sx, sy in spots if (sx - x) ** 2 + (sy - y) ** 2 >= gap * gap]
