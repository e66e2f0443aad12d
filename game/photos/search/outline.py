"""Traces a head with its hair: how far it reaches along each of many rays from its middle.

So the outline is always one smooth piece, as scissors would cut it. Places are a Head's pixels.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.photos.head import SIZE
from game.photos.search.models import Numbers
from game.photos.search.views import Places, colours_at, filled

_RAYS, _STEPS, _STEP = 144, 72, 4  # a step is so many pixels
_DEGREES = np.linspace(-180, 180, _RAYS, endpoint=False)  # clockwise from the top
_WAYS = -1j * np.exp(1j * np.radians(_DEGREES))
_BEYOND = np.arange(_STEPS) * _STEP  # pixels outside the face

# By the degrees from the top: how far beyond the face a head usually reaches, and how far it may.
_AROUND = 0, 45, 80, 105, 125, 145, 155, 180
_USUAL = np.interp(abs(_DEGREES), _AROUND, (100, 75, 36, 24, 0, 0, 0, 0))[:, None]
_MOST = np.interp(abs(_DEGREES), _AROUND, (280, 260, 150, 130, 120, 80, 4, 4))[:, None]
_BELOW_EARS = abs(_DEGREES) > 112  # where a person goes on, as a neck and shoulders

_ALIKE = 26  # the distance between two colours, up to which they may be the same hair
_SHARP = 50  # that distance, across a sharp edge
_EDGE, _BEND = 3.0, 0.5  # what a sharp edge is worth, and what a change of one step costs
_MARGIN = 14  # pixels that stay clear at the picture's sides


def trace(
    picture: Image.Image,
    person: Image.Image,
    face: Places,
    neighbours: Sequence[Places],
    skin: tuple[int, int, int],
) -> Image.Image:
    """The head's mask. `person` masks anybody at all; the faces are given by their outlines."""
    middle = complex(face.mean())
    turns = np.degrees(np.angle((face - middle) / -1j))
    to_face = np.interp(_DEGREES, turns, abs(face - middle), period=360)
    places = middle + _WAYS[:, None] * (to_face[:, None] + _BEYOND)
    colours = colours_at(picture, places, _STEP)
    somebody = colours_at(person, places, _STEP) / 255

    own = somebody * ~_of_neighbours(places, face, neighbours)
    allowed = _inside(places) & (_BEYOND <= _MOST)
    # Where the person does not end, at a shoulder or at somebody behind, colours must decide.
    ends = ((somebody < 0.5) & (_BEYOND <= _MOST)).any(axis=1) & ~_BELOW_EARS
    worth = np.where(ends[:, None], 1, _like_hair(colours, own, skin))
    worth = np.where(allowed, np.minimum(worth, own * 2 - 1), -5)
    change = np.linalg.norm(np.diff(colours, axis=1, append=colours[:, -1:]), axis=2)
    edges = np.minimum(1, change / _SHARP) * ~_BELOW_EARS[:, None]  # a neck has edges too
    steps = _best_path(worth.cumsum(axis=1) + _EDGE * edges)

    beyond = np.convolve(steps * _STEP, np.array([1, 2, 3, 2, 1]) / 9, "same")
    return filled(middle + _WAYS * (to_face + beyond), SIZE)


def _inside(places: Places) -> NDArray[np.bool]:
    """Within the picture, with round corners."""
    x = (places.real - SIZE[0] / 2) / (SIZE[0] / 2 - _MARGIN)
    y = (places.imag - SIZE[1] / 2) / (SIZE[1] / 2 - _MARGIN)
    return np.asarray(x**4 + y**4 < 1)


def _of_neighbours(places: Places, face: Places, neighbours: Sequence[Places]) -> NDArray[np.bool]:
    theirs, mine = np.zeros(places.shape, bool), _faces_away(places, face)
    for neighbour in neighbours:
        theirs |= _faces_away(places, neighbour) < mine
    return theirs


def _faces_away(places: Places, face: Places) -> Numbers:
    """From the middle of a head, which lies above that of its face."""
    top, middle = face[0], face.mean()
    upright = (places - middle) / (top - middle) - 0.25
    return np.asarray(np.hypot(upright.real, upright.imag * 1.25))


def _like_hair(colours: Numbers, own: Numbers, skin: tuple[int, int, int]) -> Numbers:
    """Above 0 for what is probably still the head, and below for what is not."""
    close = (_BEYOND >= _USUAL * 0.2) & (_BEYOND <= _USUAL * 0.6) & (abs(_DEGREES) < 75)[:, None]
    samples = colours[close & (own > 0.5)][::9]
    samples = samples[np.linalg.norm(samples - skin, axis=1) > 2 * _ALIKE]
    usual = np.clip((_USUAL - _BEYOND) / 80, -0.45, 0.45)
    if len(samples) < 3:  # a bald head
        return np.asarray(usual - 0.1)
    gaps = (colours**2).sum(axis=2)[..., None] - 2 * colours @ samples.T + (samples**2).sum(axis=1)
    third_nearest = np.sqrt(np.partition(gaps, 2, axis=2)[..., 2].clip(0))
    return np.asarray(usual + np.clip(1 - third_nearest / _ALIKE, -0.3, 0.6))


def _best_path(scores: Numbers) -> Numbers:
    """A step for each ray, from the chin round to the chin, with the best sum and few bends."""
    steps = np.arange(_STEPS)
    bends = _BEND * abs(steps[:, None] - steps) ** 1.5
    best, came_from = scores[0], []
    for ray in scores[1:]:
        ways = best - bends
        came_from.append(ways.argmax(axis=1))
        best = ways.max(axis=1) + ray
    path = [best.argmax()]
    for earlier in reversed(came_from):
        path.append(earlier[path[-1]])
    return np.array(path[::-1], float)
