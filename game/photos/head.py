"""A head that was cut out of a photo. Every one covers the same area of face space."""

from dataclasses import dataclass

from PIL import Image

Point = tuple[float, float]

AREA = -280, -440, 560, 740  # left, top, width and height, in face space
SIZE = AREA[2:]  # a pixel to a unit
EYES = (210, 404), (350, 404)  # in pixels, where a drawn head has them; nearer if it looks aside
OVAL = 100, 170, 360, 510  # left, top, width and height, in pixels


@dataclass(frozen=True)
class Place:
    """Where a face lies in its photo, in pixels."""

    eyes: tuple[Point, Point]  # the left one first, as the face is seen when it is upright
    mouth: Point


@dataclass(frozen=True)
class Head:
    """Its pictures are RGBA, of SIZE, upright and evenly lit, with no border."""

    whole: Image.Image  # with its hair
    oval: Image.Image
    points: tuple[Point, ...] = ()  # MediaPipe's 468, in pixels; none if no face was found
    skin: tuple[int, int, int] = (224, 172, 138)
    age: str = "adult"  # a guess, one of Look's
    place: Place | None = None  # none if it was placed by hand
