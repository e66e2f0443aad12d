"""Finds an image's size without decoding it, so that a huge one is refused at no cost."""

import struct

from game.engine.phrase import Phrase
from game.stage.limits import StageError

DAMAGED = Phrase("the image is damaged. Save it again as a PNG.")

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 10_000


def image_size(data: bytes) -> tuple[int, int]:
    try:
        width, height = _size(data)
    except struct.error as error:
        raise StageError(DAMAGED) from error
    if width <= 0 or height <= 0:
        raise StageError(DAMAGED)
    return width, height


def _size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        if data.rfind(b"IEND") < 0:
            raise StageError(DAMAGED)
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    if data.startswith(b"GIF8"):
        return struct.unpack_from("<HH", data, 6)
    if data.startswith(b"BM"):
        header, width, height = struct.unpack_from("<Iii", data, 14)
        return struct.unpack_from("<HH", data, 18) if header == 12 else (width, abs(height))
    raise StageError(
        Phrase("it is not a PNG, JPEG, GIF or BMP image. Save it as a PNG, and choose that.")
    )


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES:
            height, width, inks = struct.unpack_from(">HHB", data, at + 5)
            if inks == 4:
                raise StageError(Phrase("it is a CMYK image, made for print. Save it as a PNG."))
            return width, height
        at += 1 if marker == 0xFF else 2 + length  # a marker may be padded with 0xFF
    raise StageError(DAMAGED)
