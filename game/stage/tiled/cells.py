"""Reads a tile layer's cells with PyTMX, once they are known to be whole and of a safe size."""

import base64
import math
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pytmx.pytmx import decode_gid, unpack_gids

from game.engine.phrase import Phrase
from game.stage.limits import StageError
from game.stage.tiled import values

_USE_CSV = Phrase("Set Map > Map Properties > Tile Layer Format to CSV, and save again.")
_DAMAGED = Phrase("its tile data is damaged. {remedy}", remedy=_USE_CSV)
_BYTES_PER_CELL = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS + 32
_NOT_CSV = re.compile(r"[^0-9,\s]")


class Cell(NamedTuple):
    number: int
    flipped_across: bool
    flipped_down: bool
    flipped_diagonally: bool

    @classmethod
    def of(cls, number: int) -> "Cell":
        tile, flags = decode_gid(number)
        return cls(tile, *flags)


def grid_size(layer: Element) -> tuple[int, int]:
    return values.whole(layer, "width", None, 1), values.whole(layer, "height", None, 1)


def numbers(layer: Element) -> list[int]:
    """Each cell's tile with its flips, row by row; 0 where it is empty."""
    try:
        text, encoding = _checked(layer.find("data"), math.prod(grid_size(layer)))
        found: list[int] = unpack_gids(text, encoding)
    except StageError:
        raise
    except (ValueError, zlib.error) as error:
        raise StageError(_DAMAGED) from error
    if max(found) >= 2 ** (8 * _BYTES_PER_CELL):
        raise StageError(_DAMAGED)
    return found


def filled(layer: Element, found: list[int], order: str) -> Iterator[tuple[int, int, int]]:
    """Column, row and number, in the map's render order."""
    width, height = grid_size(layer)
    columns = range(width)[:: -1 if order.startswith("left") else 1]
    for row in range(height)[:: -1 if order.endswith("up") else 1]:
        line = found[row * width : (row + 1) * width]
        yield from ((column, row, line[column]) for column in columns if line[column])


def _checked(data: Element | None, count: int) -> tuple[str, str]:
    """The data as uncompressed text, and its encoding."""
    if data is None:
        raise StageError(_DAMAGED)
    if data.find("chunk") is not None:
        raise StageError(Phrase("it is infinite. Untick Map > Map Properties > Infinite."))
    encoding, text = data.get("encoding"), data.text or ""
    if encoding == "base64":
        raw = _unpacked(text, data.get("compression", ""), count * _BYTES_PER_CELL)
        text, found = base64.b64encode(raw).decode(), len(raw) / _BYTES_PER_CELL
    else:
        if encoding is None:
            text = ",".join(tile.get("gid", "0") for tile in data.iterfind("tile"))
        if encoding not in (None, "csv") or _NOT_CSV.search(text):
            raise StageError(_DAMAGED)
        encoding, found = "csv", text.count(",") + 1
    if found > count:
        raise StageError(
            Phrase(
                "it has more tile data than its {count} cells need. {remedy}",
                count=count,
                remedy=_USE_CSV,
            )
        )
    if found < count:
        raise StageError(
            Phrase(
                "it has less tile data than its {count} cells need. {remedy}",
                count=count,
                remedy=_USE_CSV,
            )
        )
    return text, encoding


def _unpacked(text: str, compression: str, size: int) -> bytes:
    """Stops just past `size`, however much the data would swell to."""
    raw = base64.b64decode("".join(text.split()), validate=True)
    if not compression:
        return raw
    if compression == "zstd":
        raise StageError(
            Phrase("Zstandard (zstd) compression is not supported. {remedy}", remedy=_USE_CSV)
        )
    if compression not in ("zlib", "gzip"):
        raise StageError(Phrase("this compression is not supported. {remedy}", remedy=_USE_CSV))
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    raw = stream.decompress(raw, size + 1)
    if len(raw) == size and not stream.eof:
        raise StageError(_DAMAGED)
    return raw
