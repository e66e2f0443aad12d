"""How much a map may ask for, and how one is refused. The stage format's page has the same."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.engine.phrase import Phrase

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
ZIP_BYTES = 256 * MEGABYTE  # packed, and unpacked
ZIP_ENTRIES = 1_000
FOLDERS = 500  # that are searched for maps

_QUOTED_LETTERS = 60
# Python keeps the bytes of a file name that are not UTF-8 as these. Most often they are Latin-1.
_STRAY_BYTES = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}


class StageError(ValueError):
    """One line: the file, the cause, and what to change. Give it a Phrase, for the screen."""


def quoted(text: str) -> str:
    """Words from a file, made safe to put in a one-line message."""
    text = one_line(text)
    return f'"{text}"' if len(text) <= _QUOTED_LETTERS else f'"...{text[-_QUOTED_LETTERS:]}"'


def one_line(text: str) -> str:
    text = text.translate(_STRAY_BYTES)
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


@contextmanager
def about(subject: Phrase | Path) -> Iterator[None]:
    """Names the file, layer or object that any refusal from inside is about."""
    try:
        yield
    except StageError as error:
        raise StageError(concerning(subject, error)) from error


def concerning(subject: Phrase | Path, cause: Phrase | StageError) -> Phrase:
    name = _name_of(subject) if isinstance(subject, Path) else subject
    return Phrase("{subject}: {cause}", subject=name, cause=cause)


def _name_of(file: Path) -> str:
    zips = [parent.name for parent in file.parents if parent.suffix.lower() == ".zip"]
    return one_line("/".join([*zips[:1], file.name or str(file)]))


def check_size(what: Phrase, width: float, height: float, remedy: Phrase) -> None:
    if max(width, height) > SIDE or width * height > AREA:
        raise StageError(
            Phrase(
                "{what} is {width:.0f}x{height:.0f} pixels, and the limit is {side} a side and "
                "{millions} million in all. {remedy}",
                what=what,
                width=width,
                height=height,
                side=SIDE,
                millions=AREA // 10**6,
                remedy=remedy,
            )
        )
