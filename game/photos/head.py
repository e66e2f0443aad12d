"""A head that was cut out of a photo. Every one covers the same area of face space."""

from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw

Point = tuple[float, float]

AREA = -280, -440, 560, 740  # left, top, width and height, in face space
SIZE = AREA[2:]  # a pixel to a unit
EYES = (210, 404), (350, 404)  # in pixels, where a drawn head has them; nearer if it looks aside
OVAL = 100, 170, 360, 510  # left, top, width and height, in pixels
PAPER = 255, 253, 246  # for what lies beyond a photo's edge
MOST_HEADS = 12  # of one photo

_SMOOTHING = 4  # the oval is drawn so many times as large


@dataclass(frozen=True)
class Place:
    """Where a face lies in its photo, in pixels."""

    eyes: tuple[Point, Point]  # the left one first, as the face is seen when it is upright
    mouth: Point

    def scaled(self, factor: float) -> "Place":
        left, right, mouth = (
            (round(x * factor), round(y * factor)) for x, y in (*self.eyes, self.mouth)
        )
        return Place((left, right), mouth)


@dataclass(frozen=True)
class Head:
    """Its pictures are RGBA, of SIZE, upright and evenly lit, with no border."""

    whole: Image.Image  # with its hair
    oval: Image.Image
    points: tuple[Point, ...] = ()  # MediaPipe's 468, in pixels; none if no face was found
    skin: tuple[int, int, int] = (224, 172, 138)
    age: str = "adult"  # a guess, one of Look's
    place: Place | None = None  # none if it was placed by hand


def masked(picture: Image.Image, mask: Image.Image) -> Image.Image:
    """In RGBA, with nothing left of what lay round it."""
    cut = Image.new("RGB", picture.size, PAPER)
    cut.paste(picture, mask=mask.point(lambda level: 255 * bool(level)))
    cut.putalpha(mask)
    return cut


def oval_of(picture: Image.Image) -> Image.Image:
    """`picture` is of SIZE."""
    return masked(picture, _oval())


@cache
def _oval() -> Image.Image:
    left, top, width, height = (length * _SMOOTHING for length in OVAL)
    large = Image.new("L", (SIZE[0] * _SMOOTHING, SIZE[1] * _SMOOTHING))
    ImageDraw.Draw(large).ellipse((left, top, left + width, top + height), 255)
    return large.reduce(_SMOOTHING)
