"""Turns pictures in files into ones that a canvas can draw. All of it is for another thread."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image, ImageOps
from pygame import Surface

from game.graphics.picture import Picture
from game.photos.reading import contents, decoded

_SHORTEST_FRAME = 0.04  # seconds


def picture_of(image: Image.Image) -> Picture:
    """Pivoted on its middle."""
    pixels = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
    return Picture(pixels.convert(Surface((1, 1), 0, 32)), (image.width // 2, image.height // 2))


def resized(image: Image.Image, factor: float) -> Picture:
    size = max(1, round(image.width * factor)), max(1, round(image.height * factor))
    return picture_of(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=2))


def thumbnail(data: bytes, room: tuple[int, int]) -> Picture:
    """Raises PhotoError."""
    return picture_of(ImageOps.contain(decoded(data, max(room)), room))


def frames(path: Path, room: tuple[int, int]) -> Iterator[tuple[Picture, float]]:
    """Those of a highlight, with the seconds of each, round and round; or one that stands still.

    Raises PhotoError.
    """
    with suppress(Exception), Image.open(path, formats=["GIF"]) as image:  # else it is no film
        count = getattr(image, "n_frames", 1)
        for number in cycle(range(count)) if count > 1 else ():
            image.seek(number)
            frame = ImageOps.contain(image.convert("RGB"), room, Image.Resampling.BILINEAR)
            yield picture_of(frame), max(_SHORTEST_FRAME, image.info.get("duration", 0) / 1000)
    yield thumbnail(contents(path), room), float("inf")
