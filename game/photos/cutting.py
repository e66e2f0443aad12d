"""Cuts out a face that was placed by hand, or makes a wall of the photo."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

from PIL import Image, ImageFilter, ImageOps
from pygame import Vector2

from game.photos.head import EYES, PAPER, SIZE, Head, oval_of
from game.photos.reading import as_png
from game.storage.photos import WALL_MAP, WALL_PICTURE

WALL = 1920, 680  # down to the table's edge

_CHEEKS = 190, 444, 370, 494  # in a head, from the top left to the bottom right
_WALL_BLUR, _WALL_FRAME = 8, 14
_MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="48" height="27" tilewidth="40" tileheight="40">
 <properties><property name="title" value="{title}"/></properties>
 <imagelayer id="1" name="wall">
  <image source="{picture}" width="{width}" height="{height}"/>
 </imagelayer>
</map>
"""


def head_between(photo: Image.Image, one_eye: Vector2, other_eye: Vector2) -> Head:
    """An oval, as its outline is not known."""
    left, right = sorted((one_eye, other_eye), key=tuple)
    across = (right - left) / (EYES[1][0] - EYES[0][0])
    corner = left - across * EYES[0][0] - across.rotate(90) * EYES[0][1]
    face = _view(photo, corner, across, SIZE)
    cut = oval_of(face)
    red, green, blue = face.resize((1, 1), Image.Resampling.BOX, _CHEEKS).tobytes()
    return Head(cut, cut, skin=(red, green, blue))


def close_up(photo: Image.Image, middle: Vector2, across: float, side: int) -> Image.Image:
    """A square of the photo that is `across` pixels wide, as `side` pixels."""
    return _view(photo, middle - Vector2(across / 2), Vector2(across / side, 0), (side, side))


def _view(photo: Image.Image, corner: Vector2, step: Vector2, size: tuple[int, int]) -> Image.Image:
    """`step` leads through the photo from one pixel of a row to the next."""
    shrink = max(1, math.floor(step.length()))  # or fine patterns would shimmer
    corner, step = corner / shrink, step / shrink
    return (photo.reduce(shrink) if shrink > 1 else photo).transform(
        size,
        Image.Transform.AFFINE,
        (step.x, -step.y, corner.x, step.y, step.x, corner.y),
        Image.Resampling.BICUBIC,
        fillcolor=PAPER,
    )


@contextmanager
def wall_map(photo: Image.Image, title: str, folder: Path) -> Iterator[Path]:
    """A Tiled map with the whole photo on its wall, in a folder that goes afterwards."""
    rough = ImageOps.fit(photo, (WALL[0] // 8, WALL[1] // 8))
    wall = rough.filter(ImageFilter.GaussianBlur(_WALL_BLUR)).resize(WALL, Image.Resampling.BICUBIC)
    hung = ImageOps.contain(photo, (WALL[0] - 2 * _WALL_FRAME, WALL[1] - 2 * _WALL_FRAME))
    hung = ImageOps.expand(hung, _WALL_FRAME, PAPER)
    wall.paste(hung, ((WALL[0] - hung.width) // 2, (WALL[1] - hung.height) // 2))
    with tempfile.TemporaryDirectory(prefix=".wall", dir=folder) as scratch:
        Path(scratch, WALL_PICTURE).write_bytes(as_png(wall))
        file = Path(scratch, WALL_MAP)
        file.write_text(
            _MAP.format(title=escape(title), picture=WALL_PICTURE, width=WALL[0], height=WALL[1]),
            "utf-8",
        )
        yield file
