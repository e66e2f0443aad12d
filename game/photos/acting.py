"""Makes the parts that a photo head is put together from: itself, and a patch for each pose."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageChops
from pygame import Rect, Vector2

from game.photos.eyes import Eye, UnseenEye
from game.photos.head import EYES, SIZE, Point
from game.photos.mouth import POSES, Mouth, UnseenMouth
from game.photos.sticker import with_border
from game.photos.warping import changed_part, masked, shape
from game.storage.head_file import BASE

_BETWEEN_EYES = (Vector2(EYES[0]) + EYES[1]) / 2
_MOUTH_MARK = _BETWEEN_EYES + Vector2(0, 140)
# Each feature is worked on in a window of its own, which is several times as quick.
_LOWER_FACE = Rect(50, 400, 460, SIZE[1] - 400)
_ROUND_AN_EYE = Rect(-120, -170, 240, 270)
_CREAM_EDGE = "#c98f62"


class Part(NamedTuple):
    name: str
    picture: Image.Image
    corner: tuple[int, int]  # in the head's pixels


def parts_of(head: Image.Image, points: tuple[Point, ...]) -> Iterator[Part]:
    sticker = with_border(head)
    yield Part(BASE, sticker, (0, 0))
    yield from _mouths(head, points)
    yield from _eye(sticker, points, "left", -1)
    yield from _eye(sticker, points, "right", 1)


def put_together(parts: Mapping[str, Part], poses: Iterable[str]) -> Image.Image:
    head = parts[BASE].picture.copy()
    for part in filter(None, map(parts.get, poses)):
        head.alpha_composite(part.picture, part.corner)
    return head


def _mouths(head: Image.Image, points: tuple[Point, ...]) -> Iterator[Part]:
    """With the border, as the chin and the cheeks move it."""
    corner = _LOWER_FACE.topleft
    still, places = _window(head, points, _LOWER_FACE)
    mouth = Mouth(still, places) if points else UnseenMouth(still, _MOUTH_MARK - corner)
    sticker = with_border(still)
    for name, pose in POSES.items():
        posed = with_border(_no_smaller(mouth.posed(pose), still))
        yield Part(f"mouth/{name}", changed_part(posed, sticker), corner)


def _eye(head: Image.Image, points: tuple[Point, ...], name: str, side: int) -> Iterator[Part]:
    mark = Vector2(EYES[side > 0])
    window = _ROUND_AN_EYE.move(mark)
    still, places = _window(head, points, window)
    eye = Eye(still, places, side) if points else UnseenEye(still, mark - window.topleft)
    poses = eye.poses()
    parts = {pose: changed_part(posed, still) for pose, posed in poses.items()}
    parts["peep"] = _peephole(still, eye.middle, (50, 36))
    parts["peep_shut"] = _peephole(poses["merry"], eye.middle, (50, 33))
    parts["peep_wide"] = _peephole(poses["wide"], eye.middle, (52, 44))
    return (Part(f"{name}/{pose}", picture, window.topleft) for pose, picture in parts.items())


def _peephole(face: Image.Image, eye: Vector2, radii: Point) -> Image.Image:
    """The eye, as it is seen through a hole in cream."""

    def hole(larger: float) -> Image.Image:
        rim = (
            Vector2(1, 0).rotate(angle).elementwise() * Vector2(radii) for angle in range(0, 360, 4)
        )
        scallops = (larger - 0.08 * abs(math.sin(math.radians(18 * step))) for step in count())
        return shape(face.size, [eye + at * far for at, far in zip(rim, scallops, strict=False)])

    edged = Image.composite(face, Image.new("RGBA", face.size, _CREAM_EDGE), hole(1))
    return masked(edged, hole(1.08))


def _window(
    head: Image.Image, points: tuple[Point, ...], area: Rect
) -> tuple[Image.Image, list[Vector2]]:
    places = [Vector2(point) - area.topleft for point in points]
    return head.crop((*area.topleft, *area.bottomright)), places


def _no_smaller(posed: Image.Image, still: Image.Image) -> Image.Image:
    """A patch cannot take anything away from the head that it lies on."""
    both = Image.alpha_composite(still, posed)
    both.putalpha(ImageChops.lighter(still.getchannel("A"), posed.getchannel("A")))
    return both
