"""Turns pictures in files into ones that a canvas can draw. All of it is for another thread."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image, ImageOps
from pygame import Surface

from game.graphics.picture import Picture
from game.photos.apart import read_without_stalling
from game.photos.reading import opened

_SHORTEST_FRAME = 0.04  # seconds


def picture_of(image: Image.Image) -> Picture:
    """Pivoted on its middle."""
    pixels = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
    return Picture(pixels.convert(Surface((1, 1), 0, 32)), (image.width / 2, image.height / 2))


def thumbnail(path: Path, room: tuple[int, int]) -> Picture:
    """Raises PhotoError."""
    return picture_of(ImageOps.contain(read_without_stalling(path, max(room)), room))


def frames(path: Path, room: tuple[int, int]) -> Iterator[tuple[Picture, float]]:
    """With the seconds of each, round and round; or just one. Raises PhotoError."""
    with opened(path) as image:
        count = getattr(image, "n_frames", 1) if image.format == "GIF" else 1
        for number in cycle(range(count)) if count > 1 else ():
            image.seek(number)
            frame = ImageOps.contain(image.convert("RGB"), room, Image.Resampling.BILINEAR)
            yield picture_of(frame), max(_SHORTEST_FRAME, image.info.get("duration", 0) / 1000)
    yield thumbnail(path, room), float("inf")
