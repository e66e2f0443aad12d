"""Which of the computer's own fonts have which letters.

They are looked through on a thread, and only once a letter is wanted that the game's font lacks.
SDL_ttf cannot be used from two threads, so each font's table of characters is read here.
"""

import os
import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import BinaryIO

_SUFFIXES = (".ttf", ".otf", ".ttc")
_UNICODE_ENCODINGS = {(0, 3), (0, 4), (3, 1), (3, 10)}  # platform and encoding, in OpenType
_LARGEST_TABLE = 2**21
# By a part of the file's name: the game's own font is bold, upright and without serifs.
_LIKENESS = {"bold": 2, "sans": 3, "italic": -8, "oblique": -8, "mono": -4, "light": -2, "thin": -2}


@dataclass(frozen=True)
class _Coverage:
    file: Path
    firsts: Sequence[int]  # of each range of characters, in order
    lasts: Sequence[int]

    def __contains__(self, character: str) -> bool:
        place = bisect_left(self.lasts, ord(character))
        return place < len(self.firsts) and self.firsts[place] <= ord(character)


class SystemFonts:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.ready = False
        self._folders = folders
        self._fonts: list[_Coverage] = []
        self._search: Thread | None = None

    def having(self, text: str) -> Iterator[Path]:
        """The best first. It never waits: there are none until it is `ready`."""
        if self._search is None:
            self._search = Thread(target=self._look_through, name="fonts", daemon=True)
            self._search.start()
        return (font.file for font in self._fonts if all(letter in font for letter in text))

    def _look_through(self) -> None:
        files = [
            Path(folder, name)
            for top in self._folders
            for folder, _folders, names in os.walk(top)
            for name in names
            # Apple's last resort has every letter, as a box.
            if name.lower().endswith(_SUFFIXES) and not name.startswith("LastResort")
        ]
        fonts = []
        for file in sorted(files, key=_unlikeness):
            with suppress(OSError, KeyError, ValueError, struct.error), file.open("rb") as stream:
                fonts.append(_Coverage(file, *_ranges(_character_table(stream))))
        self._fonts, self.ready = fonts, True


def usual_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = ("/usr/share/fonts", "/usr/local/share/fonts", "/run/host/fonts")
    return [*map(Path, shared), home / ".local/share/fonts", home / ".fonts"]


def _unlikeness(file: Path) -> tuple[int, int, Path]:
    name = file.stem.lower()
    return -sum(worth for part, worth in _LIKENESS.items() if part in name), len(name), file


def _character_table(stream: BinaryIO) -> bytes:
    """Of the first font in the file. Raises KeyError for pictures, such as coloured emoji."""
    header = stream.read(16)
    start = struct.unpack_from(">I", header, 12)[0] if header.startswith(b"ttcf") else 0
    stream.seek(start)
    (count,) = struct.unpack(">4xH6x", stream.read(12))
    entries = struct.iter_unpack(">4s4xII", stream.read(16 * count))
    tables = {tag: (offset, length) for tag, offset, length in entries}
    if tables.keys() & {b"CBDT", b"sbix"} or not tables.keys() & {b"glyf", b"CFF ", b"CFF2"}:
        raise KeyError("outlines")
    offset, length = tables[b"cmap"]
    stream.seek(offset)
    return stream.read(min(length, _LARGEST_TABLE))


def _ranges(table: bytes) -> tuple[Sequence[int], Sequence[int]]:
    """From a subtable of format 12, which goes past 16 bits, or else of format 4."""
    (count,) = struct.unpack_from(">H", table, 2)
    by_format = {
        struct.unpack_from(">H", table, offset)[0]: offset
        for platform, encoding, offset in struct.iter_unpack(">HHI", table[4 : 4 + 8 * count])
        if (platform, encoding) in _UNICODE_ENCODINGS
    }
    if start := by_format.get(12):
        (count,) = struct.unpack_from(">I", table, start + 12)
        groups = array("I", struct.unpack_from(f">{3 * count}I", table, start + 16))
        return groups[::3], groups[1::3]
    start = by_format[4]
    count = struct.unpack_from(">H", table, start + 6)[0] // 2
    bounds = array("H", struct.unpack_from(f">{count}H2x{count}H", table, start + 14))
    return bounds[count:], bounds[:count]
