"""Cuts a head out of a photo, or makes a wall of it."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

import pygame
from PIL import Image, ImageFilter, ImageOps
from pygame import FRect, Vector2
from pygame.math import clamp

from game.photos.reading import as_png
from game.storage.photos import WALL_MAP, WALL_PICTURE

WALL = 1920, 680  # down to the table's edge

_PAPER = 255, 253, 246
_CUT_OUT_SCALE = 1.4  # pixels to a unit of face space: enough for a close-up at 1080p
_SMOOTHING = 4  # the oval is drawn so many times as large
_FIRST_SPAN = 760  # units of face space that a photo's shorter side takes at first
_ZOOMS = 0.4, 16  # of that
_WALL_BLUR, _WALL_FRAME = 8, 14
_MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="48" height="27" tilewidth="40" tileheight="40">
 <properties><property name="title" value="{title}"/></properties>
 <imagelayer id="1" name="wall">
  <image source="{picture}" width="{width}" height="{height}"/>
 </imagelayer>
</map>
"""


@dataclass(frozen=True)
class Placing:
    """How a photo lies under the marks."""

    size: tuple[int, int]
    middle: tuple[float, float]  # the pixel that is between the eyes
    zoom: float = 1
    angle: float = 0  # clockwise

    @classmethod
    def first(cls, photo: Image.Image) -> "Placing":
        return cls(photo.size, (photo.width / 2, photo.height * 0.42))

    @property
    def pixels_a_unit(self) -> float:
        return min(self.size) / _FIRST_SPAN / self.zoom

    def pixel_at(self, offset: Vector2) -> Vector2:
        """`offset` is in face space, from between the eyes."""
        return self.middle + offset.rotate(-self.angle) * self.pixels_a_unit

    def moved(self, by: Vector2) -> "Placing":
        x, y = self.pixel_at(-by)
        return replace(self, middle=(clamp(x, 0, self.size[0]), clamp(y, 0, self.size[1])))

    def zoomed(self, factor: float) -> "Placing":
        return replace(self, zoom=clamp(self.zoom * factor, *_ZOOMS))

    def turned(self, degrees: float) -> "Placing":
        return replace(self, angle=(self.angle + degrees) % 360)


def view(photo: Image.Image, placing: Placing, area: FRect, scale: float) -> Image.Image:
    """What lies in `area`, which is measured from between the eyes, at `scale` pixels a unit."""
    shrink = max(1, math.floor(placing.pixels_a_unit / scale))  # or fine patterns would shimmer
    corner = placing.pixel_at(Vector2(area.topleft)) / shrink
    across = Vector2(placing.pixels_a_unit / scale / shrink, 0).rotate(-placing.angle)
    return photo.reduce(shrink).transform(
        (round(area.width * scale), round(area.height * scale)),
        Image.Transform.AFFINE,
        (across.x, -across.y, corner.x, across.y, across.x, corner.y),
        Image.Resampling.BILINEAR,
        fillcolor=_PAPER,
    )


def cut_out(photo: Image.Image, placing: Placing, area: FRect) -> tuple[bytes, tuple[int, ...]]:
    """The oval in `area` as a PNG, with nothing of what lay round it; and its skin's colour."""
    head = view(photo, placing, area, _CUT_OUT_SCALE)
    oval = _oval(head.size)
    cut = Image.new("RGB", head.size, _PAPER)
    cut.paste(head, mask=oval.point(lambda level: 255 * bool(level)))
    cut.putalpha(oval)
    cheeks = view(photo, placing, FRect(-90, 40, 180, 50), 0.2).resize((1, 1), Image.Resampling.BOX)
    return as_png(cut), tuple(cheeks.tobytes())


def _oval(size: tuple[int, int]) -> Image.Image:
    """Pillow's own drawing needs its fonts, which the builds leave out."""
    large = pygame.Surface((size[0] * _SMOOTHING, size[1] * _SMOOTHING), 0, 8)
    pygame.draw.ellipse(large, 255, large.get_rect())
    return Image.frombytes("L", large.size, pygame.image.tobytes(large, "P")).reduce(_SMOOTHING)


@contextmanager
def wall_map(photo: Image.Image, title: str, folder: Path) -> Iterator[Path]:
    """A Tiled map with the whole photo on its wall, in a folder that goes afterwards."""
    rough = ImageOps.fit(photo, (WALL[0] // 8, WALL[1] // 8))
    wall = rough.filter(ImageFilter.GaussianBlur(_WALL_BLUR)).resize(WALL, Image.Resampling.BICUBIC)
    hung = ImageOps.contain(photo, (WALL[0] - 2 * _WALL_FRAME, WALL[1] - 2 * _WALL_FRAME))
    hung = ImageOps.expand(hung, _WALL_FRAME, _PAPER)
    wall.paste(hung, ((WALL[0] - hung.width) // 2, (WALL[1] - hung.height) // 2))
    with tempfile.TemporaryDirectory(prefix=".wall", dir=folder) as scratch:
        Path(scratch, WALL_PICTURE).write_bytes(as_png(wall))
        file = Path(scratch, WALL_MAP)
        file.write_text(
            _MAP.format(title=escape(title), picture=WALL_PICTURE, width=WALL[0], height=WALL[1]),
            "utf-8",
        )
        yield file
