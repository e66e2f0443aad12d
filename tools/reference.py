"""Compares the chosen screens with the pictures in tests/reference/: `python -m tools.reference`.

Each shows something that no other does. Layout is checked on every screen by tests/test_layout.py.

`--update` stores the screens that differ, and removes the pictures of those that are gone.
`--out FOLDER` saves each that differs beside its stored picture.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import chdir, closing
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from pygame import Surface

from game.catalog import MODES
from game.graphics import picture as pictures
from tools.couch import Couch
from tools.tour import Plan, Tour

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "reference"
PLANS = {
    "four": Plan(4, (960, 540)),
    "eight": Plan(8, (960, 540), stage="fair"),
    "comfort": Plan(2, (960, 540), stage="moon", large_text=True, reduced_motion=True, sponge=True),
}
# Stops of the tour that show the game alone, so that the pause button is in few pictures.
GAME_STOPS = {
    "four": (
        "classic_crank",  # a close-up, with the room out of focus
        "classic_splat",
        "contest_sock",
        "showdown_push",
        "cannon_puff",
        "fight_socks",  # an arena
    ),
    "eight": ("chain_splat", "chicken_click", "fight_teams"),
    "comfort": ("classic_splat",),  # the sponge
}
SCREEN_STOPS = {
    "four": (
        "title",
        "maker_4",  # drawn people
        "heads_named",
        "picker_classic",
        "latecomer",  # a whole match's screen, with its pause button
        "pause",  # an overlay
        "classic_inside",
        "standings",
        "vote",
        "crowning_aim",
        "highlight",
        "watch",
        "album_person",
        "album_stickers",
        "ladder",
    ),
    "eight": ("lobby", "contest_podium", "portrait"),
    "comfort": ("options", "lobby"),  # larger text
}
TOLERANCE = 24  # of 255, in the worst patch. Rounding and smoothing make less than this.
if sys.platform == "win32":
    TOLERANCE += 20  # its build of pygame spaces letters differently, which adds up in a long line
_MORE_ON_A_CARD = 14  # the stored ones are the processor's, which rounds places to whole pixels

_STORED = (480, 270)
_LONGEST_MOVE = 2  # seconds
_PATCH = 10  # stored pixels across, which is about the size of an eye


def game_stops(table: str) -> list[str]:
    """A game that has none is shown as it starts, with four players."""
    chosen = list(chain(*GAME_STOPS.values()))
    others = [
        f"{mode}_start" for mode in MODES if not any(stop.startswith(f"{mode}_") for stop in chosen)
    ]
    return [*GAME_STOPS[table], *(others if table == "four" else ())]


def screens(table: str, renderer: str = "cpu") -> Iterator[tuple[str, Surface]]:
    """The chosen screens of one plan's tour, each with the name of its stored picture."""
    games = game_stops(table)
    wanted = {*games, *SCREEN_STOPS[table]}
    with (
        TemporaryDirectory() as folder,
        chdir(folder),  # a notice names the folder, and lasts longer for a longer path
        closing(Tour(Path("home"), replace(PLANS[table], renderer=renderer))) as tour,
    ):
        couch = tour.couch
        if couch.services.window.on_gpu != (renderer == "gpu"):
            raise SystemExit("--renderer gpu needs a display with an accelerated driver")
        for stop in tour.stops():
            _finish_camera_moves(couch)
            # The others are drawn too, to see that this renderer can.
            picture = _picture_of_game(couch) if stop in games else couch.picture()
            if stop in wanted:
                wanted.remove(stop)
                yield f"{table}_{stop}", _as_stored(picture)
            if not wanted:
                return
    raise LookupError(f"the tour has no stop called {' or '.join(sorted(wanted))}")


def difference(name: str, picture: Surface) -> int:
    """From 0 to 255, in the patch and the colour channel that differ most."""
    file = FOLDER / f"{name}.jpg"
    if not file.exists():
        return 255
    return pictures.difference(_load(file.read_bytes()), _load(_encode(picture)), _PATCH)


def _picture_of_game(couch: Couch) -> Surface:
    with patch.object(couch.scene, "draw", couch.presenter.draw):
        return couch.picture()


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
    parser.add_argument("--table", choices=PLANS, help="all, unless one is named")
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--out", type=lambda text: Path(text).resolve(), metavar="FOLDER")
    arguments = parser.parse_args()
    differences, most = {}, TOLERANCE + _MORE_ON_A_CARD * (arguments.renderer == "gpu")
    tables = [arguments.table] if arguments.table else PLANS
    for name, picture in chain(*(screens(table, arguments.renderer) for table in tables)):
        differences[name] = difference(name, picture)
        if differences[name] > most:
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
    return int(differences[worst] > most and not arguments.update)


if __name__ == "__main__":
    sys.exit(main())
