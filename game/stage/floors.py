"""Reads the furniture and twists of an arena's map into the Floor that rules play on."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pygame import FRect

from game.engine import floor as floors
from game.engine.floor import (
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
from game.stage.limits import StageError, about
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
    "toaster": ("toasters", None),
    "fan": ("fans", None),
    "jelly": ("jellies", None),
    "breakable": ("tables", None),
    "hole": ("pits", "holes"),
}
_DOOR, _LANDING = "door", "landing"  # only their middles count
CLASSES = (*_LISTS, _DOOR, _LANDING)

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROUNDNESS = 0.1  # a circle that was drawn by hand may be this much wider than it is deep
_MOST_PAIRS = 99

Marked = tuple[Shape, FRect]  # with its box on the screen


def is_arena(file: Path) -> bool:
    return file.stem.casefold().endswith(ENDING)


def box_area(box: tuple[int, ...]) -> FRect:
    """Where a square piece of the floor is on the screen."""
    left, top, right, bottom = box[:4]
    return FRect(left, top, right - left, bottom - top).move(FLOOR.topleft)


def disc_area(disc: tuple[int, ...]) -> FRect:
    x, y, radius = disc[:3]
    return box_area((x - radius, y - radius, x + radius, y + radius))


def read_floor(marks: Sequence[Marked], properties: values.Properties) -> Floor:
    found: dict[str, Any] = {}
    for shape, box in marks:
        with about(shape.label):
            for key, piece in _pieces(shape, box, marks):
                _check(piece)
                found[key] = (*found.get(key, ()), piece)
    floor = Floor(**found, drift=values.switch(properties, "drift"))
    try:
        floors.check_floor(floor)
    except RuleError as error:
        raise StageError(
            Phrase("{fault}. Move or delete some pieces, or make them smaller.", fault=error)
        ) from error
    return floor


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


def _pieces(shape: Shape, area: FRect, marks: Sequence[Marked]) -> Iterator[tuple[str, Piece]]:
    """One at most, with the name of its list."""
    if shape.kind == _DOOR:
        doors = _of_its_pair(shape, _DOOR, marks, count=2)
        if doors[0][0] is shape:
            yield "doors", Doors(*_middle(doors[0][1]), *_middle(doors[1][1]))
    elif shape.kind != _LANDING:
        key, outline = _outline(shape, area.move(-FLOOR.left, -FLOOR.top))
        yield key, _with_properties(shape, outline, marks)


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


def _with_properties(shape: Shape, outline: Box | Disc, marks: Sequence[Marked]) -> Piece:
    if isinstance(outline, Disc) and shape.kind == "turntable":
        most = floors.FASTEST_TURNTABLE
        return Turntable(*outline, round(values.number(shape.properties, "speed", 24, -most, most)))
    if isinstance(outline, Box) and shape.kind in ("conveyor", "fan"):
        x, y = _DIRECTIONS[values.choice(shape.properties, "direction", (*_DIRECTIONS,), "right")]
        speed = round(values.number(shape.properties, "speed", 150, 0, floors.FASTEST_CONVEYOR))
        return Conveyor(*outline, x * speed, y * speed)
    if isinstance(outline, Box) and shape.kind == "toaster":
        ((_landing, area),) = _of_its_pair(shape, _LANDING, marks, count=1)
        return Toaster(*outline, *_middle(area))
    return outline


def _of_its_pair(shape: Shape, kind: str, marks: Sequence[Marked], count: int) -> list[Marked]:
    pair = _pair(shape)
    found = [mark for mark in marks if mark[0].kind == kind and _pair(mark[0]) == pair]
    if len(found) != count:
        raise StageError(
            Phrase(
                'it needs {count} of the class "{kind}" with the same pair number, {pair}, '
                "and the map has {found}.",
                count=count,
                kind=kind,
                pair=pair,
                found=len(found),
            )
        )
    return found


def _pair(shape: Shape) -> int:
    return round(values.number(shape.properties, "pair", 1, 1, _MOST_PAIRS))


def _middle(area: FRect) -> tuple[int, int]:
    return round(area.centerx - FLOOR.left), round(area.centery - FLOOR.top)
