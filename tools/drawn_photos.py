"""Pictures that stand in for a family's photos, so that no real person's is in the project."""

from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image, ImageDraw, ImageFilter
from pygame import Vector2

from game.photos import reading
from game.photos.cutting import head_between
from game.photos.head import Head, Place

SIZE = 1600, 1200


class Sitter(NamedTuple):
    x: int  # between the eyes
    y: int
    gap: int  # from eye to eye
    skin: str
    hair: str


SITTERS = Sitter(800, 504, 220, "#e0aa88", "#5a4436"), Sitter(1330, 660, 130, "#8a5a3c", "#c8c8cc")


def group_photo() -> Image.Image:
    """Two softly shaded people in a park. The sky is at the top, to tell which way up it is."""
    photo = Image.linear_gradient("L").resize(SIZE).convert("RGB")
    photo = Image.composite(
        Image.new("RGB", SIZE, "#4f8f3f"), Image.new("RGB", SIZE, "#8fc8f0"), photo.convert("L")
    )
    for sitter in SITTERS:
        _paint(ImageDraw.Draw(photo, "RGBA"), sitter)
    return photo.filter(ImageFilter.GaussianBlur(2.5))


def finding(count: int, searched: bool = True) -> AbstractContextManager[object]:
    """Meanwhile any photo opens as the drawn one with so many heads, alike on every system."""
    picture = group_photo()
    both = [_head(picture, sitter) for sitter in SITTERS]
    photo = reading.Photo(picture, SIZE, tuple(islice(cycle(both), count)), searched)
    return patch.object(reading, "read_photo", return_value=photo)


def _head(picture: Image.Image, sitter: Sitter) -> Head:
    x, y, gap = sitter.x, sitter.y, sitter.gap
    place = Place(((x - gap / 2, y), (x + gap / 2, y)), (x, y + gap))
    return replace(head_between(picture, *map(Vector2, place.eyes)), place=place)


def _paint(pen: ImageDraw.ImageDraw, sitter: Sitter) -> None:
    def oval(x: float, y: float, across: float, down: float, colour: str) -> None:
        """In gaps between the eyes."""
        left, top = sitter.x + (x - across) * sitter.gap, sitter.y + (y - down) * sitter.gap
        pen.ellipse(
            (left, top, left + 2 * across * sitter.gap, top + 2 * down * sitter.gap), colour
        )

    oval(0, 3.4, 2, 1.7, "#35507a")
    oval(0, -0.45, 1.3, 1.35, sitter.hair)
    oval(0, 0.3, 1.12, 1.45, sitter.skin)
    for step in range(8):
        oval(-0.3, -0.1, 0.8 - step / 12, 1 - step / 10, "#ffffff08")
    for side in (-0.5, 0.5):
        oval(side, -0.24, 0.26, 0.05, sitter.hair)
        oval(side, 0, 0.2, 0.09, "#f4f0ec")
        oval(side, 0, 0.085, 0.085, "#3a2a20")
        oval(side * 1.3, 0.55, 0.25, 0.2, "#e0606024")
    oval(0, 0.56, 0.2, 0.1, "#00000030")
    oval(0, 1, 0.38, 0.11, "#b85a58")
    oval(0, 0.98, 0.3, 0.04, "#f4f0ec")
