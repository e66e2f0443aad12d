"""How much a map may ask for, and how one is refused. docs/stages.md lists the same figures."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MEGABYTE = 2**20

XML_BYTES = 8 * MEGABYTE  # a map with its tilesets and templates
XML_ELEMENTS = 300_000
XML_DEPTH = 40
GROUP_DEPTH = 16
LAYERS = 256
OBJECTS = 5_000
CELLS = 1_000_000  # in all tile layers, empty or not
PIECES = 200_000  # tiles and pictures that are drawn
IMAGE_BYTES = 32 * MEGABYTE
SIDE = 8192  # of a map, an image or a resized object, in pixels
AREA = 32_000_000  # likewise
DECODED_AREA = 64_000_000  # of all pictures that are drawn, each size and turn counted once
PAINTED_AREA = 400_000_000  # likewise, but counted each time that it is drawn
COORDINATE = 1_000_000
SURFACES = 500
CORNERS = 100  # of one surface
ALL_CORNERS = 50_000  # of all polygons and polylines
FRAMES = 64  # of one animated tile
PROPERTIES = 200  # of one thing
MOVING_PIECES = 120
LETTERS = 500  # of one text object
TEXT_AREA = 8_000_000  # its letters times the square of their height
TITLE_LETTERS = 40

_QUOTED_LETTERS = 60


class StageError(ValueError):
    """One line: the file, the cause, and what to change."""


def quoted(text: str) -> str:
    """Words from a file, made safe to put in a one-line message."""
    text = one_line(text)
    return f'"{text}"' if len(text) <= _QUOTED_LETTERS else f'"...{text[-_QUOTED_LETTERS:]}"'


def one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


@contextmanager
def about(subject: str | Path) -> Iterator[None]:
    """Names the file, layer or object that any refusal from inside is about."""
    try:
        yield
    except StageError as error:
        name = subject.name or str(subject) if isinstance(subject, Path) else subject
        raise StageError(f"{one_line(name)}: {error}") from error


def check_size(what: str, width: float, height: float, remedy: str) -> None:
    if max(width, height) > SIDE or width * height > AREA:
        raise StageError(
            f"{what} is {width:.0f}x{height:.0f} pixels, and the limit is {SIDE} a side and "
            f"{AREA // 10**6} million in all. {remedy}"
        )
