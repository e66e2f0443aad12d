"""The `stage` command: checks a map, and can save its picture. Opens no window."""

import io
import re
from collections.abc import Sized
from pathlib import Path

import pygame
from pygame import Surface

from game.engine.phrase import Phrase
from game.stage import scenery
from game.stage.limits import StageError, about, one_line, quoted
from game.stage.plan import Plan, read_plan
from game.stage.search import maps_at
from game.stage.stacking import stack
from game.stage.zips import zip_around


def check_stage(path: Path, png: Path | None = None) -> str:
    """One line about each map, and the picture of the first. A bad one raises StageError."""
    first, *others = maps_at(path)
    return "\n".join([_check_map(first, png), *(_check_map(file, None) for file in others)])


def _check_map(path: Path, png: Path | None) -> str:
    plan = read_plan(path)
    with about(path):
        picture = scenery.whole_picture(plan)
        scenery.build(plan, 0.25)  # also decodes the frames of animations
    if png:
        with about(png):
            _save(picture, png, plan)
    facts = (
        f"{one_line(path.name)} is a good {'arena' if plan.floor else 'stage'}: "
        f"{quoted(plan.title)}, {plan.size[0]}x{plan.size[1]} pixels, gravity {plan.gravity:g}, "
        f"{plan.ambience} ambience, {', '.join(_contents(plan))}"
    )
    frozen = ["too much of it moves, so it stands still"] if stack(plan).frozen else []
    return "; ".join([facts, *plan.notes, *frozen])


def _contents(plan: Plan) -> list[str]:
    if not (floor := plan.floor):
        return [_counted(plan.surfaces, "surface", "surfaces")]
    twists = (
        (floor.conveyors, "conveyor", "conveyors"),
        (floor.turntables, "turntable", "turntables"),
        (floor.slicks + floor.puddles, "slippery patch", "slippery patches"),
        (floor.toasters, "toaster", "toasters"),
        (floor.fans, "fan", "fans"),
        (floor.doors, "pair of doors", "pairs of doors"),
        (floor.jellies, "jelly", "jellies"),
        (floor.tables, "breakable table", "breakable tables"),
        (floor.pits + floor.holes, "hole", "holes"),
    )
    return [
        _counted(floor.boxes + floor.posts, "piece of furniture", "pieces of furniture"),
        *(_counted(*twist) for twist in twists if twist[0]),
        *["drift"] * floor.drift,
    ]


def _counted(things: Sized, one: str, many: str) -> str:
    return f"{len(things)} {one if len(things) == 1 else many}"


def _save(picture: Surface, png: Path, plan: Plan) -> None:
    encoded = io.BytesIO()
    pygame.image.save(_straight(picture), encoded, "stage.png")
    try:
        if png.exists() and any(png.samefile(zip_around(file) or file) for file in plan.files):
            raise StageError(
                Phrase("the map itself uses this file. Choose another name for the picture.")
            )
        png.write_bytes(encoded.getvalue())
    except OSError as error:
        raise StageError(
            Phrase("it cannot be written ({cause}). Choose another place.", cause=error.strerror)
        ) from error


def _straight(picture: Surface) -> Surface:
    """Undoes premultiplied alpha, which PNG does not have, a run of equal alpha at a time."""
    alphas = pygame.image.tobytes(picture, "RGBA")[3::4]
    if not alphas.translate(None, b"\x00\xff"):
        return picture
    pixels = bytearray(pygame.image.tobytes(picture, "RGBA"))
    tables = [bytes(min(255, round(v * 255 / (a or 1))) for v in range(256)) for a in range(256)]
    for run in re.finditer(rb"([\x01-\xfe])\1*", alphas):
        span, alpha = slice(4 * run.start(), 4 * run.end()), run[1][0]
        straight = pixels[span].translate(tables[alpha])
        straight[3::4] = run[0]
        pixels[span] = straight
    return pygame.image.frombytes(bytes(pixels), picture.size, "RGBA")
