"""Cuts out the heads of a photo's largest faces."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageChops

from game.photos.head import EYES, MOST_HEADS, PAPER, SIZE, Place, Point
from game.photos.messages import Found
from game.photos.search import light, models, outline
from game.photos.search.age import guess_age
from game.photos.search.faces import OUTLINE, Face, find_faces
from game.photos.search.views import Frame, Views

_EYE_GAP = EYES[1][0] - EYES[0][0]
_BETWEEN_EYES = (complex(*EYES[0]) + complex(*EYES[1])) / 2
_PORTRAITS = 900, 1300  # the sides of the squares that a person is sought in, in a Head's pixels
_NEAR = 6  # gaps between the eyes, within which another face is a neighbour


def cut_heads(photo: Image.Image) -> Iterator[tuple[Found, Image.Image, Image.Image]]:
    """From left to right, each with its picture and its mask."""
    views = Views(light.exposed(photo))
    faces = find_faces(views)
    for face in sorted(faces[:MOST_HEADS], key=lambda face: face.middle.real):
        yield _cut(views, face, [other for other in faces if other is not face])


def _cut(
    views: Views, face: Face, others: Sequence[Face]
) -> tuple[Found, Image.Image, Image.Image]:
    across = face.level * face.eye_gap / _EYE_GAP
    frame = Frame(sum(face.eyes) / 2 - _BETWEEN_EYES * across, across)
    points = frame.in_view(face.points)
    picture = light.evened(views.view(frame, SIZE, Image.Resampling.BICUBIC, PAPER), points)
    skin = light.skin_of(picture, points)
    neighbours = [
        frame.in_view(other.points[OUTLINE])
        for other in others
        if abs(other.middle - face.middle) < _NEAR * max(face.eye_gap, other.eye_gap)
    ]
    mask = outline.trace(picture, _person(views, frame), points[OUTLINE], neighbours, skin)
    left, right = face.eyes
    place = Place((_point(left), _point(right)), _point(face.mouth))
    in_head, in_photo = (tuple(map(_point, each.tolist())) for each in (points, face.points))
    age = guess_age(face, others, picture, mask, points)
    return Found(in_head, in_photo, skin, age, place), picture, mask


def _person(views: Views, frame: Frame) -> Image.Image:
    """The mean of a near and a far look, which err in different places."""
    masks = []
    for side in _PORTRAITS:
        square = Frame.around(frame.in_photo(_BETWEEN_EYES), frame.across * side)
        mask = models.person(views.square(square, models.PERSON_SIDE))
        scale = models.PERSON_SIDE / side
        corner = (complex(side, side) / 2 - _BETWEEN_EYES) * scale
        box = corner.real, corner.imag, corner.real + SIZE[0] * scale, corner.imag + SIZE[1] * scale
        levels = Image.fromarray((mask * 255).astype(np.uint8))
        masks.append(levels.resize(SIZE, Image.Resampling.BILINEAR, box))
    return ImageChops.darker(Image.blend(masks[0], masks[1], 0.5), views.reach(frame, SIZE))


def _point(place: complex) -> Point:
    return round(place.real, 1), round(place.imag, 1)
