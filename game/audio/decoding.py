"""Decodes an Ogg file a few pages at a time.

SDL holds its audio lock for the whole of a decoding, and while it does the speakers get nothing.
"""

import ctypes
import struct
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame.mixer import Sound

from game.system import sdl

_PAGES_AT_ONCE = 2  # about a second of sound
_FRAME_BYTES = 4  # the mixer takes 16-bit stereo, at the files' own rate
_PAGE_HEADER = struct.Struct("<4s2xq12xB")  # "OggS", frames so far, number of segments
_FLAGS, _CHECKSUM = 5, slice(22, 26)  # where they are in a page
_LAST_PAGE = 0x4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class _Page(NamedTuple):
    data: bytes
    frames: int  # from the start of the file to the end of this page


class _Chunk(ctypes.Structure):
    """The start of a Mix_Chunk."""

    _fields_ = (("owned", ctypes.c_int), ("samples", ctypes.c_void_p), ("size", ctypes.c_uint32))


def decode(path: Path) -> Sound:
    """The same samples as `Sound(path)`."""
    pages = _pages(path.read_bytes())
    headers = b"".join(page.data for page in pages if page.frames == 0)
    pages = [page for page in pages if page.frames != 0]
    if len(pages) <= _PAGES_AT_ONCE + 1:
        return Sound(path)
    samples = bytearray()
    for first in range(0, len(pages), _PAGES_AT_ONCE):
        so_far = pages[: first + _PAGES_AT_ONCE]
        decoded = _decode_from(first, so_far, headers)
        new = so_far[-1].frames * _FRAME_BYTES - len(samples)
        if not 0 < new <= len(decoded):  # damaged, or laid out in an unusual way
            return Sound(path)
        samples += decoded[-new:]
    return Sound(buffer=samples)


def _decode_from(first: int, pages: list[_Page], headers: bytes) -> bytes:
    """Starts a page early, since Vorbis overlaps each block with the one before.

    The decoder that Windows has cannot start at every page, so this may go further back.
    """
    ending = _as_last(pages[-1].data)
    for start in reversed(range(max(first, 1))):
        if decoded := _decoded(b"".join([headers, *(p.data for p in pages[start:-1]), ending])):
            return decoded
    return b""


def _as_last(page: bytes) -> bytes:
    """Marked as the end of the file, where every decoder stops at exactly the page's count."""
    marked = bytearray(page)
    marked[_FLAGS] |= _LAST_PAGE
    marked[_CHECKSUM] = bytes(4)
    # Ogg's CRC is zlib's with the bits of each byte mirrored, and with no inversions.
    crc = zlib.crc32(marked.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    marked[_CHECKSUM] = crc.to_bytes(4, "big").translate(_MIRRORED)
    return bytes(marked)


def _pages(data: bytes) -> list[_Page]:
    pages, start = [], 0
    while data.startswith(b"OggS", start) and start + _PAGE_HEADER.size <= len(data):
        _mark, frames, segments = _PAGE_HEADER.unpack_from(data, start)
        table = start + _PAGE_HEADER.size
        end = table + segments + sum(data[table : table + segments])
        pages.append(_Page(data[start:end], frames))
        start = end
    return pages


def _decoded(data: bytes) -> bytes:
    """Not by pygame, which reads from memory through Python: it would wait for the GIL."""
    mixer = _mixer_library()
    stream = sdl.library().SDL_RWFromConstMem(data, len(data))
    chunk = mixer.Mix_LoadWAV_RW(ctypes.c_void_p(stream), True)
    if not chunk:
        return b""
    samples = ctypes.string_at(chunk.contents.samples, chunk.contents.size)
    mixer.Mix_FreeChunk(chunk)
    return samples


@cache
def _mixer_library() -> ctypes.CDLL:
    """The very copy of SDL_mixer that pygame loaded."""
    mixer = ctypes.CDLL("SDL2_mixer.dll" if sys.platform == "win32" else pygame.mixer.__file__)
    mixer.Mix_LoadWAV_RW.restype = ctypes.POINTER(_Chunk)
    sdl.library().SDL_RWFromConstMem.restype = ctypes.c_void_p
    return mixer
