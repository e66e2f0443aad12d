"""Every screen of the tour, and strips of frames of the moments that move."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.graphics.palette import INK
from tools.tour import Plan, Tour

_WIDTH = 1920
_COLUMNS, _PER_SHEET = 3, 12
_GAP = 6


def draw_screens(folder: Path, plan: Plan) -> list[Surface]:
    """Saves each screen whole, and returns sheets of them."""
    folder.mkdir(parents=True, exist_ok=True)
    small = []
    with TemporaryDirectory() as home:
        tour = Tour(Path(home), plan)
        for stop in tour.stops():
            picture = tour.couch.picture()
            pygame.image.save(picture, folder / f"{stop}.jpg")
            small.append(_shrunk(picture))
        tour.close()
    return [_sheet(small[first:][:_PER_SHEET]) for first in range(0, len(small), _PER_SHEET)]


def draw_strips(folder: Path, plan: Plan) -> None:
    with TemporaryDirectory() as home:
        tour = Tour(Path(home), plan)
        moments = {
            "crank": (tour.crank, 1.2),
            "splat": (tour.cause_splat, 2.4),
            "sock": (tour.cause_sock, 6),
        }
        for name, (begin, seconds) in moments.items():
            begin()
            frames = []
            for _frame in range(_PER_SHEET):
                frames.append(_shrunk(tour.couch.picture()))
                tour.couch.wait(seconds / _PER_SHEET)
            pygame.image.save(_sheet(frames), folder / f"strip_{name}.png")
        tour.close()


def _shrunk(picture: Surface) -> Surface:
    return pygame.transform.smoothscale_by(picture, (_WIDTH / _COLUMNS - _GAP) / picture.width)


def _sheet(pictures: Sequence[Surface]) -> Surface:
    pitch = pictures[0].height + _GAP
    sheet = Surface((_WIDTH, -(-len(pictures) // _COLUMNS) * pitch))
    sheet.fill(INK)
    for index, picture in enumerate(pictures):
        row, column = divmod(index, _COLUMNS)
        sheet.blit(picture, (column * _WIDTH / _COLUMNS + _GAP / 2, row * pitch + _GAP / 2))
    return sheet
