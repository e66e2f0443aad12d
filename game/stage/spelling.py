"""File names as Windows and macOS compare them, since a map may have been made on either."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def as_stored(path: Path) -> Path:
    """An absolute path, with the capitals and accents that the disk has, if it has the file."""
    stored = Path(path.anchor)
    with suppress(OSError, ValueError):
        for name in path.parts[1:]:
            if not os.path.lexists(stored / name):
                name = min(file.name for file in stored.iterdir() if same_name(file.name, name))
            stored /= name
        return stored
    return path


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
