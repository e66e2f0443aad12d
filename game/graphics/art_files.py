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
def drawings_named(beginnings: tuple[str, ...]) -> list[str]:
    """Those whose names begin with one of these, such as a folder's."""
    return [name for name in _all_drawings() if name.startswith(beginnings)]


@cache
def _all_drawings() -> list[str]:
    if archive := _archive():
        files = archive.namelist()
    else:
        files = [file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.svg")]
    return sorted(file.removesuffix(".svg") for file in files)


@cache
def _archive() -> "ZipFile | None":
    if not ARCHIVE.exists():
        return None
    from zipfile import ZipFile  # slow to import, and of no use in a checkout

    return ZipFile(ARCHIVE)
