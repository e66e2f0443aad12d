"""Compares every screen with its picture in tests/reference/: `python -m tools.reference`.

`--update` stores the screens that differ, and removes the pictures of those that are gone.
`--out FOLDER` saves each that differs beside its stored picture.
"""

import argparse
import io
import os
import sys
from collections.abc import Iterator
from contextlib import chdir, closing
from dataclasses import replace
from datetime import datetime
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.graphics import picture as pictures
from tools.couch import Couch
from tools.tour import Plan, Tour

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "reference"
PLANS = {
    "four": Plan(4, (960, 540)),
    "eight": Plan(8, (960, 540), stage="fair"),
}
TOLERANCE = 24  # of 255, in the worst patch. Rounding and smoothing make less than this.
if sys.platform == "win32":
    TOLERANCE += 20  # its build of pygame spaces letters differently, which adds up in a long line

_STORED = (480, 270)
_LONGEST_MOVE = 2  # seconds
_PATCH = 10  # stored pixels across, which is about the size of an eye
_SAME_WITH_EIGHT = (
    *("title", "album_", "replays_", "credits", "confirm", "options", "keys", "card_"),
    *("house", "picker", "lesson", "trouble", "ladder", "photo_"),
)
_REPLAYS_DATED = datetime(2026, 1, 1, 12).timestamp()


def screens(table: str, renderer: str = "cpu") -> Iterator[tuple[str, Surface]]:
    """Each screen of one plan's tour, with the name of its stored picture."""
    # A relative folder and fixed dates, since some screens show them.
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        closing(Tour(Path("home"), replace(PLANS[table], renderer=renderer))) as tour,
    ):
        if tour.couch.services.window.on_gpu != (renderer == "gpu"):
            raise SystemExit("--renderer gpu needs a display with an accelerated driver")
        for stop in tour.stops():
            for order, replay in enumerate(
                reversed(tour.couch.services.storage.archive.replays.newest_first())
            ):
                os.utime(replay, (_REPLAYS_DATED + order,) * 2)
            _finish_camera_moves(tour.couch)
            if table == "four" or not stop.startswith(_SAME_WITH_EIGHT):
                yield f"{table}_{stop}", _as_stored(tour.couch.picture())


def difference(name: str, picture: Surface) -> int:
    """From 0 to 255, in the patch and the colour channel that differ most."""
    file = FOLDER / f"{name}.jpg"
    if not file.exists():
        return 255
    return pictures.difference(_load(file.read_bytes()), _load(_encode(picture)), _PATCH)


def _finish_camera_moves(couch: Couch) -> None:
    """On the way, a card glides where the processor cuts."""
    for scene in couch.app.stack.scenes:
        if presenter := getattr(scene, "presenter", None):
            presenter.context.camera.update(_LONGEST_MOVE)


def _as_stored(picture: Surface) -> Surface:
    return pygame.transform.smoothscale(picture, _STORED)


def _encode(picture: Surface) -> bytes:
    data = io.BytesIO()
    pygame.image.save(picture, data, "picture.jpg")
    return data.getvalue()


def _load(data: bytes) -> Surface:
    return pygame.image.load(io.BytesIO(data), "picture.jpg").convert(Surface((1, 1), 0, 32))


def _save_pair(folder: Path, name: str, picture: Surface) -> None:
    pair = Surface((2 * _STORED[0], _STORED[1]))
    if (file := FOLDER / f"{name}.jpg").exists():
        pair.blit(pygame.image.load(file))
    pair.blit(picture, (_STORED[0], 0))
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pair, folder / f"{name}.png")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renderer", choices=("cpu", "gpu"), default="cpu")
    parser.add_argument("--table", choices=PLANS, help="both, unless one is named")
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--out", type=lambda text: Path(text).resolve(), metavar="FOLDER")
    arguments = parser.parse_args()
    differences = {}
    tables = [arguments.table] if arguments.table else PLANS
    for name, picture in chain(*(screens(table, arguments.renderer) for table in tables)):
        differences[name] = difference(name, picture)
        if differences[name] > TOLERANCE:
            print(f"{name} differs by {differences[name]}")
            if arguments.out:
                _save_pair(arguments.out, name, picture)
            if arguments.update:
                (FOLDER / f"{name}.jpg").write_bytes(_encode(picture))
    if arguments.update:
        for file in chain(*(FOLDER.glob(f"{table}_*") for table in tables)):
            if file.stem not in differences:
                file.unlink()
    worst = max(differences, key=differences.__getitem__)
    print(f"{len(differences)} screens; the worst is {worst}, at {differences[worst]} of 255")
    return int(differences[worst] > TOLERANCE and not arguments.update)


if __name__ == "__main__":
    sys.exit(main())
