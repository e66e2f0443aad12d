"""Makes an animated GIF beside the game, a frame at a time, and never a larger one than allowed."""

import struct
from concurrent.futures import Future

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from game.system.threads import Worker

_CLEAR = 255  # the colour of a pixel that stays as it was
_UNNOTICED = 5  # of 255, in each of red, green and blue
_LEAST_SAME = 0.25  # of the pixels, within one shot
_SAVED_UP = 8  # frames' shares of the size that may be spent ahead, as the first frame needs
# How colours are chosen, how many, and the pitch of the pixels asked: the median cut is slow.
_HALVES = (Image.Quantize.FASTOCTREE, 127, 2), (Image.Quantize.MEDIANCUT, 128, 9)
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_TIMING = struct.Struct("<3sBHBx")
_KEEP_AND_USE_CLEAR = 0b101
_END = b";"


class GifWriter:
    """A frame that would overspend its share of the size is left out, and the one before stays."""

    def __init__(self, size: tuple[int, int], frames: int, most_bytes: int) -> None:
        """No more than that many `frames` may be added."""
        self._head = b"GIF89a" + struct.pack("<HHBxx", *size, 0x70) + _LOOP_FOR_EVER
        share = (most_bytes - len(self._head) - len(_END)) // (frames + _SAVED_UP)
        self._share, self._unspent = share, _SAVED_UP * share
        self._pictures: list[bytes] = []
        self._hundredths: list[int] = []
        self._shown: Image.Image | None = None  # the true colours of what a viewer has by now
        self._worker = Worker("gif")

    def add(self, surface: Surface, seconds: float) -> Future[None]:
        frame = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        return self._worker.submit(self._encode, frame, round(100 * seconds))

    def whole(self) -> bytes:
        """Once all that were added are done."""
        timings = (
            _TIMING.pack(b"!\xf9\x04", _KEEP_AND_USE_CLEAR, hundredths, _CLEAR)
            for hundredths in self._hundredths
        )
        frames = (part for pair in zip(timings, self._pictures, strict=True) for part in pair)
        return b"".join([self._head, *frames, _END])

    def _encode(self, frame: Image.Image, hundredths: int) -> None:
        self._unspent += self._share
        same = _same_pixels(frame, self._shown) if self._shown else None
        picture = _compressed(frame, same)
        if (cost := _TIMING.size + len(picture)) > self._unspent:
            if self._hundredths:
                self._hundredths[-1] += hundredths
            return
        self._unspent -= cost
        self._pictures.append(picture)
        self._hundredths.append(hundredths)
        if self._shown:
            frame.paste(self._shown, mask=same)
        self._shown = frame


def _same_pixels(one: Image.Image, other: Image.Image) -> Image.Image:
    red, green, blue = ImageChops.difference(one, other).split()
    gap = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return gap.point([255 * (level <= _UNNOTICED) for level in range(256)])


def _compressed(frame: Image.Image, same: Image.Image | None) -> bytes:
    """With colours of its own. Only a new shot is dithered, as what moves would shimmer."""
    new_shot = same is None or same.histogram()[-1] < _LEAST_SAME * frame.width * frame.height
    palette = _palette_for(frame)
    dither = Image.Dither.FLOYDSTEINBERG if new_shot else Image.Dither.NONE
    indexed = frame.quantize(palette=palette, dither=dither)
    indexed.putpalette(bytes(palette.getpalette() or ()) + bytes(3))  # with _CLEAR
    if same:
        indexed.paste(_CLEAR, mask=same)
    return b"".join(GifImagePlugin.getdata(indexed, include_color_table=True))


def _palette_for(frame: Image.Image) -> Image.Image:
    """Half of it for small bright things, and half for the soft shades of large areas."""
    colours = b""
    for method, count, pitch in _HALVES:
        size = frame.width // pitch, frame.height // pitch
        half = frame.resize(size, Image.Resampling.NEAREST).quantize(count, method)
        colours += bytes(half.getpalette() or ()).ljust(3 * count, b"\0")[: 3 * count]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette
