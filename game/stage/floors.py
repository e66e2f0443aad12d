"""Reads the furniture and twists of an arena's map into the Floor that rules play on."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from pygame import FRect

from game.engine import floor as floors
from game.engine.floor import FLOOR_DEPTH, FLOOR_WIDTH, Box, Conveyor, Disc, Floor, Turntable
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.stage.limits import StageError, about
from game.stage.tiled import values
from game.stage.tiled.reader import FURNITURE, Shape

FLOOR = FRect(140, 370, FLOOR_WIDTH, FLOOR_DEPTH)  # on the screen
CLASSES = (FURNITURE, "conveyor", "turntable", "slippery")

ENDING = "-arena"  # of the name of an arena's map, and of its id
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROUNDNESS = 0.1  # a circle that was drawn by hand may be this much wider than it is deep

Marked = tuple[Shape, FRect]  # with its box on the screen
Part = TypeVar("Part", Box, Disc, Conveyor, Turntable)


def is_arena(file: Path) -> bool:
    return file.stem.casefold().endswith(ENDING)


def read_floor(marks: Sequence[Marked], properties: values.Properties) -> Floor:
    found: dict[str, list[Box | Disc | Conveyor | Turntable]] = {kind: [] for kind in CLASSES}
    for shape, box in marks:
        with about(shape.label):
            part = _part(shape, box.move(-FLOOR.left, -FLOOR.top))
            if fault := floors.fault_of(part):
                raise StageError(
                    Phrase(
                        "{fault}. Resize it, or drag it between {corner} and {other_corner}.",
                        fault=fault,
                        corner=_written(FLOOR.topleft),
                        other_corner=_written(FLOOR.bottomright),
                    )
                )
        found[shape.kind].append(part)

    def parts(kind: str, form: type[Part]) -> tuple[Part, ...]:
        return tuple(part for part in found[kind] if isinstance(part, form))

    floor = Floor(
        boxes=parts(FURNITURE, Box),
        posts=parts(FURNITURE, Disc),
        conveyors=parts("conveyor", Conveyor),
        turntables=parts("turntable", Turntable),
        slicks=parts("slippery", Box),
        puddles=parts("slippery", Disc),
        drift=values.switch(properties, "drift"),
    )
    try:
        floors.check_floor(floor)
    except RuleError as error:
        raise StageError(
            Phrase("{fault}. Delete some pieces, or make them smaller.", fault=error)
        ) from error
    return floor


def _written(point: tuple[float, float]) -> str:
    return "({:g}, {:g})".format(*point)


def _part(shape: Shape, area: FRect) -> Box | Disc | Conveyor | Turntable:
    box = Box(*map(round, (*area.topleft, *area.bottomright)))
    disc = Disc(round(area.centerx), round(area.centery), round((area.width + area.height) / 4))
    is_box = shape.form == "rectangle" and len({round(at.y) for at in shape.outline}) <= 2
    is_disc = shape.form == "ellipse" and abs(area.width - area.height) <= _ROUNDNESS * area.width
    if shape.kind == "conveyor":
        if not is_box:
            raise StageError(Phrase("a conveyor is a level rectangle. Draw one, with Rotation 0."))
        x, y = _DIRECTIONS[values.choice(shape.properties, "direction", (*_DIRECTIONS,), "right")]
        speed = round(values.number(shape.properties, "speed", 150, 0, floors.FASTEST_CONVEYOR))
        return Conveyor(*box, x * speed, y * speed)
    if shape.kind == "turntable":
        if not is_disc:
            raise StageError(
                Phrase("a turntable is a circle. Draw an ellipse with Shift held down.")
            )
        most = floors.FASTEST_TURNTABLE
        return Turntable(*disc, round(values.number(shape.properties, "speed", 24, -most, most)))
    if not (is_box or is_disc):
        raise StageError(
            Phrase("it must be a level rectangle or a circle. Draw it again, with Rotation 0.")
        )
    return box if is_box else disc
