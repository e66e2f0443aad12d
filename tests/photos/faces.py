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
_HEADS = {  # model-labelled: from the left of the jaw, over the hair, to its right
    ASTRONAUT: "186,152 181,132 158,108 153,70 165,46 188,35 198,18 222,14 255,24 284,48 302,82 "
    "294,112 268,136 260,160",
    ADMIRAL: "204,315 198,297 166,280 155,210 148,130 158,97 175,85 182,60 218,42 230,27 260,22 "
    "295,32 335,50 354,86 369,95 375,200 364,275 350,303 330,315",
}
_CHINS = {ASTRONAUT: "240,174 220,177 200,168", ADMIRAL: "300,334 262,337 225,331"}
_BODIES = {
    ASTRONAUT: "255,176 300,225 345,270 365,350 365,511 60,511 20,460 25,360 60,255 112,205 "
    "130,163",
    ADMIRAL: "375,345 455,367 511,405 511,599 15,599 28,420 55,380 165,345",
}
GREY_HAIRED = "the astronaut, with her hair turned grey"
for _table in (MARKS, _HEADS, _BODIES):
    _table[GREY_HAIRED] = _table[ASTRONAUT]


def file_of(who):
    package, file = _FILES[who]
    return Path(find_spec(package).origin).parent / file


@cache
def portrait(who):
    if who == GREY_HAIRED:
        face = Image.new("L", (512, 512))
        ImageDraw.Draw(face).ellipse((181, 80, 268, 190), 255)
        grey = portrait(ASTRONAUT).convert("L").point(lambda level: 120 + level * 0.6)
        soft = face.filter(ImageFilter.GaussianBlur(2))
        return Image.composite(portrait(ASTRONAUT), grey.convert("RGB"), soft)
    return Image.open(file_of(who)).convert("RGB")


def _traced(who, ends):
    mask = Image.new("L", portrait(who).size)
    corners = f"{_HEADS[who]} {ends[who]}".replace(",", " ").split()
    ImageDraw.Draw(mask).polygon(list(map(int, corners)), 255)
    return mask


def true_head(who):
    """As a mask of the portrait."""
    return _traced(who, _CHINS)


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
    """Each is pasted with their shoulders, the last in front."""
    photo = Image.new("RGB", size, wall)
    for sitter in sitters:
        left, right, _mouth = MARKS[sitter.who]
        gap = abs(right - left)
        bust = portrait(sitter.who).copy()
        bust.putalpha(_traced(sitter.who, _BODIES).filter(ImageFilter.GaussianBlur(1)))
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
