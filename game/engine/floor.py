"""The floor of an arena as rules know it: furniture and twists, in whole units from its top left.

A stage's map is read into a Floor, and a match's layout keeps a copy, so a record needs no stage.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.setup import MAX_PLAYERS, LayoutRow

FLOOR_WIDTH, FLOOR_DEPTH = 1640, 640
STOOL_RADIUS = 62
CELL = 20  # the floor is searched for room on a grid this fine

SMALLEST_SIDE = 40  # a fast pie could pass through anything thinner
MOST_FURNITURE = 12
MOST_OF_A_TWIST = 4
MOST_HOLES = 8
DOOR_RADIUS = 56
FASTEST_CONVEYOR = 300  # units a second, and the same for wind
FASTEST_TURNTABLE = 60  # degrees a second

_ELBOW_ROOM = 2 * STOOL_RADIUS + 26
_BRINK = 40  # nothing is put this near a hole, a toaster or a door

Spot = tuple[int, int]
Layout = Mapping[str, tuple[LayoutRow, ...]]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Disc(NamedTuple):
    x: int
    y: int
    radius: int


class Conveyor(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    vx: int  # units a second
    vy: int


class Turntable(NamedTuple):
    x: int
    y: int
    radius: int
    speed: int  # degrees a second, clockwise

    def carries(self, x: float, y: float) -> bool:
        return (x - self.x) ** 2 + (y - self.y) ** 2 < self.radius**2


class Toaster(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    to_x: int  # where whoever rolls onto it comes down
    to_y: int


class Doors(NamedTuple):
    """A pair. What goes into either comes out of the other."""

    x: int
    y: int
    other_x: int
    other_y: int

    @property
    def ends(self) -> tuple[Disc, Disc]:
        return Disc(self.x, self.y, DOOR_RADIUS), Disc(self.other_x, self.other_y, DOOR_RADIUS)


Piece = Box | Disc | Conveyor | Turntable | Toaster | Doors


@dataclass(frozen=True)
class Floor:
    boxes: tuple[Box, ...] = ()  # square furniture
    posts: tuple[Disc, ...] = ()  # round furniture; on a turntable it rides round
    conveyors: tuple[Conveyor, ...] = ()
    turntables: tuple[Turntable, ...] = ()
    slicks: tuple[Box, ...] = ()  # slippery patches
    puddles: tuple[Disc, ...] = ()  # round slippery patches
    toasters: tuple[Toaster, ...] = ()
    fans: tuple[Conveyor, ...] = ()  # where each blows: it carries stools, and bends pies
    doors: tuple[Doors, ...] = ()
    jellies: tuple[Box, ...] = ()  # walls that throw back whatever meets them
    tables: tuple[Box, ...] = ()  # furniture that breaks
    pits: tuple[Box, ...] = ()  # where there is no floor
    holes: tuple[Disc, ...] = ()  # round pits
    drift: bool = False  # stools glide and pies float, as on the moon

    @property
    def blocks(self) -> tuple[Box, ...]:
        """All that is square and solid."""
        return self.boxes + self.jellies + self.tables

    def as_layout(self) -> Layout:
        rows = {key: tuple(map(tuple, getattr(self, key))) for key in _SHAPES}
        rows["drift"] = _DRIFT if self.drift else ()
        return {key: shapes for key, shapes in rows.items() if shapes}

    @classmethod
    def from_layout(cls, layout: Layout) -> "Floor":
        """Raises RuleError for a floor that cannot be played on."""
        if layout.get("drift", ()) not in ((), _DRIFT):
            raise RuleError(Phrase("the layout's drift must be [[1]], or be left out"))
        shapes: dict[str, Any] = {key: tuple(_shapes(layout, key)) for key in _SHAPES}
        floor = cls(**shapes, drift=bool(layout.get("drift")))
        check_floor(floor)
        return floor


LAYOUT_KEYS = tuple(field.name for field in fields(Floor))

_DRIFT: tuple[LayoutRow, ...] = ((1,),)
_SHAPES: dict[str, Any] = {
    "boxes": Box,
    "posts": Disc,
    "conveyors": Conveyor,
    "turntables": Turntable,
    "slicks": Box,
    "puddles": Disc,
    "toasters": Toaster,
    "fans": Conveyor,
    "doors": Doors,
    "jellies": Box,
    "tables": Box,
    "pits": Box,
    "holes": Disc,
}


def _shapes(layout: Layout, key: str) -> Iterator[Piece]:
    kind = _SHAPES[key]
    for number, row in enumerate(layout.get(key, ()), 1):
        if len(row) != len(kind._fields) or any(type(value) is not int for value in row):
            fault = Phrase("it must be these whole numbers: {names}", names=", ".join(kind._fields))
            raise refusal(key, number, fault)
        if impossible := fault_of(shape := kind(*row)):
            raise refusal(key, number, impossible)
        yield shape


def refusal(key: str, row: int, fault: Phrase) -> RuleError:
    return RuleError(Phrase("row {n} of the layout's {key}: {fault}", n=row, key=key, fault=fault))


def fault_of(shape: Piece) -> Phrase | None:
    """What is impossible about one shape."""
    if isinstance(shape, Doors):
        one, other = shape.ends
        if (one.x - other.x) ** 2 + (one.y - other.y) ** 2 < (4 * DOOR_RADIUS) ** 2:
            return Phrase("its two doors are under {limit} apart", limit=4 * DOOR_RADIUS)
        return fault_of(one) or fault_of(other)
    if isinstance(shape, Disc | Turntable):
        x, y, radius = shape[:3]
        left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    else:
        left, top, right, bottom = shape[:4]
    if min(right - left, bottom - top) < SMALLEST_SIDE:
        return Phrase("it is under {limit} across", limit=SMALLEST_SIDE)
    if min(left, top) < 0 or right > FLOOR_WIDTH or bottom > FLOOR_DEPTH:
        return Phrase("it is not all on the floor")
    if isinstance(shape, Conveyor) and abs(shape.vx) + abs(shape.vy) > FASTEST_CONVEYOR:
        return Phrase("its speed is over {limit}", limit=FASTEST_CONVEYOR)
    if isinstance(shape, Turntable) and abs(shape.speed) > FASTEST_TURNTABLE:
        return Phrase("its speed is over {limit}", limit=FASTEST_TURNTABLE)
    return None


def check_floor(floor: Floor) -> None:
    if len(floor.blocks + floor.posts) > MOST_FURNITURE:
        raise RuleError(
            Phrase("the floor has over {limit} pieces of furniture", limit=MOST_FURNITURE)
        )
    twists = floor.conveyors, floor.turntables, floor.slicks + floor.puddles
    if max(map(len, twists)) > MOST_OF_A_TWIST:
        raise RuleError(
            Phrase(
                "the floor has over {limit} conveyors, turntables or slippery patches",
                limit=MOST_OF_A_TWIST,
            )
        )
    if max(map(len, (floor.toasters, floor.fans, floor.doors))) > MOST_OF_A_TWIST:
        raise RuleError(
            Phrase(
                "the floor has over {limit} toasters, fans or pairs of doors", limit=MOST_OF_A_TWIST
            )
        )
    if len(floor.pits + floor.holes) > MOST_HOLES:
        raise RuleError(Phrase("the floor has over {limit} holes", limit=MOST_HOLES))
    # One place more than there are kids, for the cake that they defend against the Socks.
    room = max(0, _stools_that_fit(open_spots(floor)) - 1)
    if room < MAX_PLAYERS:
        raise RuleError(
            Phrase("the floor has no room for eight: its largest open part seats {room}", room=room)
        )
    for toaster in floor.toasters:
        if not _is_near_open_floor(floor, toaster.to_x, toaster.to_y, CELL):
            raise RuleError(Phrase("a toaster throws to a place where no stool can stand"))
    for door in (end for doors in floor.doors for end in doors.ends):
        if _is_walled_in(floor, door):
            raise RuleError(Phrase("a door is where no stool can stand"))


def _is_near_open_floor(floor: Floor, x: int, y: int, reach: int) -> bool:
    return any((x - sx) ** 2 + (y - sy) ** 2 <= reach * reach for sx, sy in open_spots(floor))


def _is_walled_in(floor: Floor, door: Disc) -> bool:
    return not _is_near_open_floor(replace(floor, doors=()), door.x, door.y, 2 * CELL)


@lru_cache(maxsize=32)
def open_spots(floor: Floor) -> tuple[Spot, ...]:
    """The grid points of the largest part of the floor that a stool can roll all over."""
    edge = STOOL_RADIUS + -STOOL_RADIUS % CELL
    xs, ys = (range(edge, side - edge + 1, CELL) for side in (FLOOR_WIDTH, FLOOR_DEPTH))
    clear = {(x, y) for x in xs for y in ys}
    doors = tuple(end for pair in floor.doors for end in pair.ends)
    for boxes, discs, margin in (
        (floor.blocks, floor.posts, STOOL_RADIUS),
        (floor.pits + floor.toasters, floor.holes + doors, _BRINK),
    ):
        for box in boxes:
            clear.difference_update(_within_reach(Box(*box[:4]), margin))
        for x, y, radius in discs:
            clear.difference_update(_within_reach(Box(x, y, x, y), radius + margin))
    parts = sorted(_connected_parts(clear), key=len)
    return tuple(parts[-1]) if parts else ()


def _within_reach(box: Box, reach: int) -> Iterator[Spot]:
    for x in range((box.left - reach) // CELL * CELL, box.right + reach, CELL):
        for y in range((box.top - reach) // CELL * CELL, box.bottom + reach, CELL):
            dx, dy = max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom)
            if dx * dx + dy * dy < reach * reach:
                yield x, y


def _connected_parts(spots: set[Spot]) -> Iterator[list[Spot]]:
    left = set(spots)
    while left:
        part = [min(left)]
        left.remove(part[0])
        for x, y in part:
            beside = left & {(x - CELL, y), (x + CELL, y), (x, y - CELL), (x, y + CELL)}
            left -= beside
            part += beside
        yield sorted(part)


def _stools_that_fit(spots: Iterable[Spot]) -> int:
    taken: list[Spot] = []
    for x, y in spots:
        if all((x - tx) ** 2 + (y - ty) ** 2 >= _ELBOW_ROOM**2 for tx, ty in taken):
            taken.append((x, y))
            if len(taken) > MAX_PLAYERS:
                break
    return len(taken)
