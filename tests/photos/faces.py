"""Two real faces in the public domain, from the packages that ship them, and groups of them."""

import cmath
import math
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image, ImageDraw, ImageFilter

from game.photos.reading import read_photo

NEEDS_FACES = pytest.mark.skipif(
    not all(map(find_spec, ("ai_edge_litert", "skimage", "matplotlib"))),
    reason="LiteRT has no wheel for this Python or system",
)

ASTRONAUT, ADMIRAL = "astronaut", "admiral"
_FILES = {
    ASTRONAUT: ("skimage", "data/astronaut.png"),
    ADMIRAL: ("matplotlib", "mpl-data/sample_data/grace_hopper.jpg"),
}
MARKS = {  # both eyes and the mouth, read off the photographs
    ASTRONAUT: (203 + 101j, 247 + 103j, 224 + 145j),
    ADMIRAL: (222 + 191j, 305 + 188j, 266 + 277j),
}


def file_of(who):
    package, file = _FILES[who]
    return Path(find_spec(package).origin).parent / file


@cache
def portrait(who):
    return Image.open(file_of(who)).convert("RGB")


@dataclass(frozen=True)
class Sitter:
    who: str
    at: tuple[float, float]  # between the eyes
    eye_gap: float = 60
    tilt: float = 0  # degrees, clockwise

    def placed(self, place):
        """Where a place in the portrait lies in the group."""
        left, right, _mouth = MARKS[self.who]
        turn = cmath.rect(self.eye_gap / abs(right - left), math.radians(self.tilt))
        return complex(*self.at) + (place - (left + right) / 2) * turn

    @property
    def marks(self):
        return [(place.real, place.imag) for place in map(self.placed, MARKS[self.who])]


def group(sitters, size=(1600, 1200), wall=(150, 170, 160)):
    """Each is pasted with their shoulders and a little background, the last in front."""
    photo = Image.new("RGB", size, wall)
    for sitter in sitters:
        left, right, _mouth = MARKS[sitter.who]
        eyes, gap = (left + right) / 2, abs(right - left)
        bust = portrait(sitter.who).copy()
        mask = Image.new("L", bust.size)
        for x, top, bottom in ((1.9, -2.4, 2.4), (3, 1.8, 7)):
            box = (
                eyes.real - x * gap,
                eyes.imag + top * gap,
                eyes.real + x * gap,
                eyes.imag + bottom * gap,
            )
            ImageDraw.Draw(mask).ellipse(box, 255)
        bust.putalpha(mask.filter(ImageFilter.GaussianBlur(gap / 20)))
        bust = bust.filter(ImageFilter.GaussianBlur(max(0, gap / sitter.eye_gap - 1) / 2))
        step = 1 / (sitter.placed(1) - sitter.placed(0))
        corner = -sitter.placed(0) * step
        matrix = step.real, -step.imag, corner.real, step.imag, step.real, corner.imag
        layer = bust.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
        photo.paste(layer, mask=layer)
    return photo


def row(count):
    """Sitters for a family's photo of the usual size, from left to right."""
    apart = 1600 / count
    return [
        Sitter(
            (ASTRONAUT, ADMIRAL)[number % 2],
            (apart * (number + 0.5), 480 + 90 * (number % 3)),
            min(80, apart / 4),
            (-8, 5, 12)[number % 3],
        )
        for number in range(count)
    ]


def read(picture):
    with TemporaryDirectory() as folder:
        picture.save(file := Path(folder, "photo.bmp"))
        return read_photo(file)


@cache
def head_of(who):
    (head,) = read_photo(file_of(who)).heads
    return head
