"""The folders of replays and pictures. Files are numbered, as the computer's clock can be wrong."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.storage.files import Files

# As in 0042_2026-12-26_181500_TAG_chain.json. Those of earlier releases have no number.
_NAME = re.compile(r"(?:(?P<number>\d{4,9})_)?\d{4}-\d\d-\d\d_\d{6}_(?P<tag>[^_]+)_.*")


class Shelf:
    def __init__(self, files: Files, name: str, endings: Collection[str]) -> None:
        self.folder = files.folder / name
        self._files, self._endings = files, endings

    def newest_first(self) -> list[Path]:
        """Hidden files, and whatever cannot be looked at, are left out."""
        found = []
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    path = Path(entry.path)
                    if (
                        path.suffix.lower() in self._endings
                        and path.name[0] != "."
                        and entry.is_file()
                    ):
                        found.append((_number_of(path.name), entry.stat().st_mtime_ns, path))
        return [path for _number, _time, path in sorted(found, reverse=True)]

    def add(self, tag: str, name: str, data: bytes) -> None:
        """Does nothing if a file has that tag already. Raises OSError."""
        names = os.listdir(self.folder) if self.folder.is_dir() else []  # noqa: PTH208
        if not any(f"_{tag}_" in other and other[0] != "." for other in names):
            number = max(map(_number_of, names), default=0) + 1
            stamp = f"{number:04}_{datetime.now():%Y-%m-%d_%H%M%S}"
            self._files.write(self.folder / f"{stamp}_{tag}_{name}", data)


def tag_of(path: Path) -> str:
    """What it is of, such as a match's id. A file that the family has named is its own tag."""
    return named["tag"] if (named := _NAME.fullmatch(path.name)) else path.name


def _number_of(name: str) -> int:
    return int(named["number"] or 0) if (named := _NAME.fullmatch(name)) else 0
