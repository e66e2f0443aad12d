"""Evens out the light. How dark a face is never counts as bad light: it may be its skin."""

import numpy as np
from PIL import Image

from game.photos.search.models import Numbers
from game.photos.search.views import Places, brightened, colours_at, highlight

_SKIN = (  # of the 468 points: bare skin on the left, and its mirror image on the right
    [50, 101, 118, 117, 123, 205, 36, 187, 108, 69],
    [280, 330, 347, 346, 352, 425, 266, 411, 337, 299],
)
_PATCH = 8  # pixels
_WHITE, _MOST_GAIN = 235, 4
_EVENING, _MOST_SHADE = 0.7, 0.35  # the share of a side's shade that goes, and the most of it


def exposed(photo: Image.Image) -> Image.Image:
    """A photo with nothing bright in it was taken in too little light."""
    return brightened(photo, min(_MOST_GAIN, _WHITE / highlight(photo, 0.001)))


def evened(picture: Image.Image, points: Places) -> Image.Image:
    """An upright face's shaded side gets lighter, and its lit side darker by as much."""
    left, right = _skin_samples(picture, points).sum(axis=2) + 1
    shade = np.clip(np.median(np.log(left / right)) / 2 * _EVENING, -_MOST_SHADE, _MOST_SHADE)
    start, end = (points[side].real.mean() for side in _SKIN)
    across = (np.arange(picture.width) - (start + end) / 2) / max(1, (end - start) / 2)
    gains = np.exp(shade * 1.3 * np.tanh(across))
    levels = np.asarray(picture) * gains.astype(np.float32).repeat(3).reshape(-1, 3)
    return Image.fromarray((levels + 0.5).clip(0, 255).astype(np.uint8))


def skin_of(picture: Image.Image, points: Places) -> tuple[int, int, int]:
    red, green, blue = map(round, np.median(_skin_samples(picture, points), axis=(0, 1)).tolist())
    return red, green, blue


def _skin_samples(picture: Image.Image, points: Places) -> Numbers:
    return colours_at(picture, points[np.array(_SKIN)], _PATCH)
