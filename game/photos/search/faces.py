"""Finds every face in a photo, however small, dark or tilted."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.photos.search import models
from game.photos.search.views import Frame, Places, Views

OUTLINE = [  # of the 468 points: clockwise, from the top of the forehead
    *(10, 338, 297, 332, 284, 251, 389, 356, 454, 323, 361, 288, 397, 365, 379, 378, 400, 377),
    *(152, 148, 176, 149, 150, 136, 172, 58, 132, 93, 234, 127, 162, 21, 54, 103, 67, 109),
]
_EYES, _LIPS, _CHIN = ([33, 133], [362, 263]), [13, 14], 152

_PASSES = (  # a tile's side as a share of the photo's longer one, and the angles that it is seen at
    (1.8, (0,)),  # a face that fills the photo
    (1, (0, -45, 45, -90, 90, 180)),
    (0.5, (0, -45, 45)),
    (0.25, (0,)),
)
_STRIDE = 0.7  # of a tile's side
_ROOM = 1.5  # faces to the side of the square that landmarks are found in
_SURROUNDINGS = 10  # gaps between the eyes, across the square that a face is checked in
_LIKELY, _POSSIBLE = 0, -1  # the detector's scores
_SURE = 5  # the landmarks' score, below which it is no face
_LEAST_WIDTH = 16  # pixels


@dataclass(frozen=True)
class Face:
    points: Places  # in the photo
    eye_gap: float  # as it would be if the face looked straight ahead
    chin: float  # how far it is from between the eyes, likewise

    @property
    def eyes(self) -> tuple[complex, complex]:
        left, right = (complex(self.points[corners].mean()) for corners in _EYES)
        return left, right

    @property
    def mouth(self) -> complex:
        return complex(self.points[_LIPS].mean())

    @property
    def middle(self) -> complex:
        return complex(self.points[OUTLINE].mean())

    @property
    def level(self) -> complex:
        """The way from eye to eye, of length 1."""
        left, right = self.eyes
        return (right - left) / abs(right - left)

    def covers(self, place: complex) -> bool:
        return abs(place - self.middle) < self.eye_gap


def find_faces(views: Views) -> list[Face]:
    """The largest first."""
    faces: list[Face] = []
    tried: list[Frame] = []
    for _score, frame in sorted(_guesses(views), key=lambda guess: -guess[0]):
        middle = frame.in_photo(0.5 + 0.5j)
        if any(face.covers(middle) for face in faces) or any(_alike(frame, t) for t in tried):
            continue
        tried.append(frame)
        face = _face_in(views, frame)
        if face and not any(old.covers(face.middle) for old in faces) and _is_whole(views, face):
            faces.append(face)
    return sorted(faces, key=lambda face: -face.eye_gap)


def _guesses(views: Views) -> Iterator[tuple[float, Frame]]:
    for tile in _tiles(*views.size):
        square = views.square(tile, models.FACE_SIDE)
        for score, middle, width, across in models.detect(square, _LIKELY):
            if across and width * abs(tile.across) >= _LEAST_WIDTH:
                side = tile.across * across / abs(across) * width * _ROOM
                yield score, Frame.around(tile.in_photo(middle), side)


def _tiles(width: int, height: int) -> Iterator[Frame]:
    for share, angles in _PASSES:
        side = max(width, height) * share
        if share < 1 and side < models.FACE_SIDE / 2:
            return
        for y in _middles(height, side):
            for x in _middles(width, side):
                for angle in angles:
                    yield Frame.around(complex(x, y), cmath.rect(side, math.radians(angle)))


def _middles(length: int, side: float) -> list[float]:
    if side >= length:
        return [length / 2]
    count = math.ceil((length - side) / (side * _STRIDE)) + 1
    return [side / 2 + (length - side) * number / (count - 1) for number in range(count)]


def _alike(one: Frame, other: Frame) -> bool:
    return abs(one.corner - other.corner) + abs(one.across - other.across) < 0.3 * abs(one.across)


def _face_in(views: Views, frame: Frame) -> Face | None:
    """The first look says how the face really lies, and the second is then more exact."""
    for least_score in (0, _SURE):
        score, points = models.landmarks(views.square(frame, models.FACE_SIDE))
        if score < least_score:
            return None
        left, right = (points[corners].mean(axis=0) for corners in _EYES)
        gap = math.dist(left, right) * abs(frame.across)
        chin = math.dist((left + right) / 2, points[_CHIN]) * abs(frame.across)
        face = Face(frame.in_photo(points[:, 0] + 1j * points[:, 1].astype(float)), gap, chin)
        upright = face.points / face.level
        side = max(np.ptp(upright.real), np.ptp(upright.imag)) * _ROOM
        frame = Frame.around(face.middle, face.level * side)
    return face


def _is_whole(views: Views, face: Face) -> bool:
    """What a tile's edge cuts off a head can pass for a face, until it is seen with the rest."""
    frame = Frame.around(face.middle, face.level * face.eye_gap * _SURROUNDINGS)
    guesses = models.detect(views.square(frame, models.FACE_SIDE), _POSSIBLE)
    return any(face.covers(frame.in_photo(middle)) for _score, middle, _width, _across in guesses)
