"""Reads the drawings. A build holds them in one archive, which is quicker for it to unpack."""

from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from game.system.paths import ASSETS

if TYPE_CHECKING:
    from zipfile import ZipFile

FOLDER = ASSETS / "art"
ARCHIVE = ASSETS / "art.zip"

_reading = Lock()  # drawings are also rasterised on a thread


def read_svg(name: str) -> str:
    with _reading:
        if archive := _archive():
            return archive.read(f"{name}.svg").decode()
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")


@cache
def _archive() -> "ZipFile | None":
    if not ARCHIVE.exists():
        return None
    from zipfile import ZipFile  # slow to import, and of no use in a checkout

    return ZipFile(ARCHIVE)
