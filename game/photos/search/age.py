"""Guesses an age by rules of thumb, since none of the models gives one."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from game.photos.search.faces import Face
from game.photos.search.views import Places, colours_at

_TEMPLES, _BETWEEN_EYES = [21, 54, 162, 251, 284, 389], 168  # of the 468 points
_CHILDS_CHIN = 1.55  # gaps between the eyes, from them: a child's jaw has yet to grow
_CHILDS_SIZE = 0.86  # beside a grown-up
_GREY_FROM, _GREY_WITHIN = 130, 0.12  # hair's level, and how far its colours lie apart


def guess_age(
    face: Face, others: Sequence[Face], picture: Image.Image, mask: Image.Image, points: Places
) -> str:
    """`points` are the face's, in the picture of its head."""
    if _has_grey_hair(picture, mask, points):
        return "grandparent"
    if face.chin < _CHILDS_CHIN * face.eye_gap or any(_is_child_beside(face, o) for o in others):
        return "child"
    return "adult"


def _is_child_beside(face: Face, other: Face) -> bool:
    """Smaller and lower. Somebody who is only further back is smaller, but no lower."""
    lower = (face.middle - other.middle).imag > other.eye_gap
    return lower and face.eye_gap < _CHILDS_SIZE * other.eye_gap


def _has_grey_hair(picture: Image.Image, mask: Image.Image, points: Places) -> bool:
    beside = points[_TEMPLES] + (points[_TEMPLES] - points[_BETWEEN_EYES]) * 0.12
    hair = np.median(colours_at(picture, beside, 8), axis=0)
    is_grey = hair.max() > _GREY_FROM and np.ptp(hair) < _GREY_WITHIN * hair.max()
    is_hair = np.median(colours_at(mask, beside, 8)) == 255  # and not a white wall
    in_colour = np.ptp(colours_at(picture, points, 8), axis=1).mean() > _GREY_WITHIN * hair.max()
    return bool(is_grey and is_hair and in_colour)
