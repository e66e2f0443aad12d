"""Where a family's photos are likely to be, and whether a file is meant for one."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

ENDINGS = (".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".png", ".webp", ".bmp", ".tif", ".tiff")
MOST_LISTED = 500
LOOKED_AT = 64  # bytes
PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0\0|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif1|avif)",
    re.DOTALL,
)

_MOST_ENTRIES = 20_000  # in each of the usual folders, with those inside it
_DEEPEST = 2  # folders down: phones are copied into ones like Pictures/2026/Summer


class PhotoError(ValueError):
    """One line that names the cause. Give it a Phrase, for the screen."""


def is_meant_as_photo(path: Path) -> bool:
    with suppress(OSError):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            if PICTURE.match(file.read(LOOKED_AT)):
                return True
    return path.suffix.lower() in ENDINGS


def usual_folders() -> list[Path]:
    import platformdirs

    return [
        platformdirs.user_pictures_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    ]


def recent_photos(folders: Iterable[Path]) -> list[Path]:
    """Newest first."""
    found = {}
    for folder in folders:
        for entry in islice(_entries(str(folder), _DEEPEST), _MOST_ENTRIES):
            with suppress(OSError):
                if entry.name.lower().endswith(ENDINGS) and entry.is_file():
                    found[Path(entry.path)] = entry.stat().st_mtime_ns
    return sorted(found, key=lambda path: (-found[path], path))[:MOST_LISTED]


def _entries(folder: str, depth: int) -> Iterator[os.DirEntry[str]]:
    inner = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith("."):
                yield entry
                inner += [entry.path] * entry.is_dir(follow_symlinks=False)
    for path in inner if depth else ():
        yield from _entries(path, depth - 1)
