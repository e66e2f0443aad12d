"""Makes a PNG beside the game. Pygame's own encoder stops every thread for a quarter second."""

import struct
import zlib
from concurrent.futures import Future

import pygame
from pygame import Surface

from game.system.threads import Worker

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _RGB = 8, 2
_UNFILTERED = b"\0"


def encode_later(surface: Surface) -> Future[bytes]:
    """The surface must be left alone until this is done."""
    return Worker("png").submit(_encode, surface)


def _encode(surface: Surface) -> bytes:
    rows = (surface.subsurface(0, y, surface.width, 1) for y in range(surface.height))
    pixels = b"".join(_UNFILTERED + pygame.image.tobytes(row, "RGB") for row in rows)
    header = struct.pack(">IIBBxxx", *surface.size, _BITS, _RGB)
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(pixels)), (b"IEND", b"")
    return _SIGNATURE + b"".join(_chunk(*chunk) for chunk in chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
