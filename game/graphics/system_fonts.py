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
from typing import BinaryIO

from game.system import threads

_SUFFIXES = (".ttf", ".otf", ".ttc")
_UNICODE_ENCODINGS = {(0, 3), (0, 4), (3, 1), (3, 10)}  # platform and encoding, in OpenType
_LARGEST_TABLE = 2**21
_HEADER_BYTES = 36  # all that is wanted of the other tables
_OWN_WEIGHT, _USUAL_WIDTH = 800, 5  # in OpenType's OS/2 table
# In PANOSE, which is how a font describes itself.
_SCRIPT_OR_DECORATIVE, _WITH_SERIFS, _MONOSPACED = (3, 4), range(2, 11), 9


@dataclass(frozen=True)
class _Coverage:
    file: Path
    unlikeness: int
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
        self._search_begun = False

    def having(self, text: str) -> Iterator[Path]:
        """The best first. It never waits: there are none until it is `ready`."""
        if not self._search_begun:
            self._search_begun = True
            threads.start("fonts", self._look_through, may_hang=True)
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
        for file in sorted(files):
            with suppress(OSError, KeyError, ValueError, struct.error), file.open("rb") as stream:
                characters, style, post = _tables(stream, b"cmap", b"OS/2", b"post")
                fonts.append(_Coverage(file, _unlikeness(style, post), *_ranges(characters)))
        self._fonts, self.ready = sorted(fonts, key=lambda font: font.unlikeness), True


def usual_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = ("/usr/share/fonts", "/usr/local/share/fonts", "/run/host/fonts")
    return [*map(Path, shared), home / ".local/share/fonts", home / ".fonts"]


def _unlikeness(style: bytes, post: bytes) -> int:
    """To the game's font: bold, upright, without serifs. A name such as cour.ttf tells nothing."""
    weight, width, family, serifs, proportion = struct.unpack(
        ">4xHH24xBBxB", style[:36].ljust(36, b"\0")
    )
    slant, fixed_pitch = struct.unpack(">4xi4xI", post[:16].ljust(16, b"\0"))
    faults = (
        (fixed_pitch or proportion == _MONOSPACED, 4000),
        (slant or family in _SCRIPT_OR_DECORATIVE, 2000),
        (serifs in _WITH_SERIFS, 1000),
        (width != _USUAL_WIDTH, 500),
    )
    return int(abs(weight - _OWN_WEIGHT)) + sum(cost for fault, cost in faults if fault)


def _tables(stream: BinaryIO, *tags: bytes) -> Iterator[bytes]:
    """Of the first font in the file; empty if it has none such. Raises KeyError for pictures."""
    header = stream.read(16)
    start = struct.unpack_from(">I", header, 12)[0] if header.startswith(b"ttcf") else 0
    stream.seek(start)
    (count,) = struct.unpack(">4xH6x", stream.read(12))
    entries = struct.iter_unpack(">4s4xII", stream.read(16 * count))
    tables = {tag: (offset, length) for tag, offset, length in entries}
    if tables.keys() & {b"CBDT", b"sbix"} or not tables.keys() & {b"glyf", b"CFF ", b"CFF2"}:
        raise KeyError("outlines")  # such as coloured emoji
    for tag in tags:
        offset, length = tables.get(tag, (0, 0))
        stream.seek(offset)
        yield stream.read(min(length, _LARGEST_TABLE if tag == b"cmap" else _HEADER_BYTES))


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
