"""Reads the furniture and twists of an arena's map into the Floor that rules play on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from pathlib import Path
from typing import Any

from pygame import FRect

from game.engine import floor as floors
from game.engine.floor import (
    CELL,
    DOOR_RADIUS,
    FLOOR_DEPTH,
    FLOOR_WIDTH,
    Box,
    Conveyor,
    Disc,
    Doors,
    Floor,
    Piece,
    Toaster,
    Turntable,
)
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.stage.limits import StageError, about, concerning
from game.stage.pairs import DOOR, LANDING, TOASTER, Marked, Pair, pairs_among
from game.stage.tiled import values
from game.stage.tiled.reader import FURNITURE, Shape

FLOOR = FRect(140, 370, FLOOR_WIDTH, FLOOR_DEPTH)  # on the screen
ENDING = "-arena"  # of the name of an arena's map, and of its id

# For each class of object, the list of the floor that a rectangle goes into, and that of a circle.
_LISTS = {
    FURNITURE: ("boxes", "posts"),
    "conveyor": ("conveyors", None),
    "turntable": (None, "turntables"),
    "slippery": ("slicks", "puddles"),
    TOASTER: ("toasters", None),
    "fan": ("fans", None),
    "jelly": ("jellies", None),
    "breakable": ("tables", None),
    "hole": ("pits", "holes"),
}
CLASSES = (*_LISTS, DOOR, LANDING)  # of the last two, only the middle counts

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROUNDNESS = 0.1  # a circle that was drawn by hand may be this much wider than it is deep
_BLOCKED = Phrase("no stool can stand there. Drag it away from the edge and from other pieces.")


def is_arena(file: Path) -> bool:
    return file.stem.casefold().endswith(ENDING)


def is_piece(shape: Shape) -> bool:
    """A picture stays a picture, whatever its class. Furniture's tiles arrive as shapes."""
    return shape.kind in CLASSES and shape.form != "tile"


def box_area(box: tuple[int, ...]) -> FRect:
    """Where a square piece of the floor is on the screen."""
    left, top, right, bottom = box[:4]
    return FRect(left, top, right - left, bottom - top).move(FLOOR.topleft)


def disc_area(disc: tuple[int, ...]) -> FRect:
    x, y, radius = disc[:3]
    return box_area((x - radius, y - radius, x + radius, y + radius))


def read_floor(marks: Sequence[Marked], properties: values.Properties) -> Floor:
    pairs = pairs_among(marks)
    found: dict[str, Any] = {}
    for shape, area in marks:
        with about(shape.label):
            for key, piece in _pieces(shape, area, pairs):
                found[key] = (*found.get(key, ()), piece)
    floor = Floor(**found, drift=values.switch(properties, "drift"))
    try:
        floors.check_floor(floor)
    except RuleError as error:
        _blame_a_blocked_spot(floor, marks)
        raise StageError(
            Phrase("{fault}. Move or delete some pieces, or make them smaller.", fault=error)
        ) from error
    return floor


def _blame_a_blocked_spot(floor: Floor, marks: Sequence[Marked]) -> None:
    """The rules do not say which landing or door they refuse."""
    for kind, others, reach in ((LANDING, floor, CELL), (DOOR, replace(floor, doors=()), 2 * CELL)):
        spots = floors.open_spots(others)
        for shape, area in marks:
            if shape.kind == kind and all(dist(_middle(area), at) > reach for at in spots):
                raise StageError(concerning(shape.label, _BLOCKED))


def _written(point: tuple[float, float]) -> str:
    return "({:g}, {:g})".format(*point)


def _check(piece: Piece) -> None:
    if fault := floors.fault_of(piece):
        raise StageError(
            Phrase(
                "{fault}. Resize it, or drag it between {corner} and {other_corner}.",
                fault=fault,
                corner=_written(FLOOR.topleft),
                other_corner=_written(FLOOR.bottomright),
            )
        )


def _pieces(shape: Shape, area: FRect, pairs: Sequence[Pair]) -> Iterator[tuple[str, Piece]]:
    """One at most, with the name of its list."""
    partner = next((_middle(other[1]) for one, other in pairs if one[0] is shape), None)
    if shape.kind in _LISTS:
        key, outline = _outline(shape, area.move(-FLOOR.left, -FLOOR.top))
        piece = Toaster._make((*outline, *partner)) if partner else _with_properties(shape, outline)
        _check(piece)
        yield key, piece
    elif shape.kind == DOOR and floors.fault_of(Disc(*_middle(area), DOOR_RADIUS)):
        raise StageError(_BLOCKED)
    elif partner:
        doors = Doors(*_middle(area), *partner)
        if floors.fault_of(doors) and not floors.fault_of(doors.ends[1]):
            raise StageError(Phrase("it is too near its partner. Drag the two doors apart."))
        yield "doors", doors


def _outline(shape: Shape, area: FRect) -> tuple[str, Box | Disc]:
    as_box, as_disc = _LISTS[shape.kind]
    is_box = shape.form == "rectangle" and len({round(at.y) for at in shape.outline}) <= 2
    is_disc = shape.form == "ellipse" and abs(area.width - area.height) <= _ROUNDNESS * area.width
    if as_box and is_box:
        return as_box, Box(*map(round, (*area.topleft, *area.bottomright)))
    if as_disc and is_disc:
        return as_disc, Disc(*map(round, (*area.center, (area.width + area.height) / 4)))
    if not as_box:
        raise StageError(Phrase("a turntable is a circle. Draw an ellipse with Shift held down."))
    if not as_disc:
        raise StageError(
            Phrase("a {kind} is a level rectangle. Draw one, with Rotation 0.", kind=shape.kind)
        )
    raise StageError(
        Phrase("it must be a level rectangle or a circle. Draw it again, with Rotation 0.")
    )


def _with_properties(shape: Shape, outline: Box | Disc) -> Piece:
    if isinstance(outline, Disc) and shape.kind == "turntable":
        most = floors.FASTEST_TURNTABLE
        return Turntable(*outline, round(values.number(shape.properties, "speed", 24, -most, most)))
    if isinstance(outline, Box) and shape.kind in ("conveyor", "fan"):
        x, y = _DIRECTIONS[values.choice(shape.properties, "direction", (*_DIRECTIONS,), "right")]
        speed = round(values.number(shape.properties, "speed", 150, 0, floors.FASTEST_CONVEYOR))
        return Conveyor(*outline, x * speed, y * speed)
    return outline


def _middle(area: FRect) -> tuple[int, int]:
    return round(area.centerx - FLOOR.left), round(area.centery - FLOOR.top)
