"""Turned and scaled views of a photo. A place is a complex number, so multiplying turns it."""

import math
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Places = NDArray[np.complexfloating]
Place = TypeVar("Place", complex, Places)

_MOST_GAIN = 8


@dataclass(frozen=True)
class Frame:
    """A view's own places: 0 lies at `corner` in the photo, and 1 is `across` further on."""

    corner: complex
    across: complex

    @classmethod
    def around(cls, middle: complex, across: complex) -> "Frame":
        """A square from 0 to 1."""
        return cls(middle - across * (0.5 + 0.5j), across)

    def in_photo(self, place: Place) -> Place:
        return self.corner + place * self.across

    def in_view(self, places: Places) -> Places:
        return (places - self.corner) / self.across


class Views:
    def __init__(self, photo: Image.Image) -> None:
        self.size = photo.size
        self._halved = [photo]  # again and again, as a view that skips pixels is rough

    def square(self, frame: Frame, side: int) -> Image.Image:
        """For a model, and so brightened: they miss what is dark."""
        square = self.view(Frame(frame.corner, frame.across / side), (side, side))
        return brightened(square, min(_MOST_GAIN, 240 / highlight(square, 0.02)))

    def view(
        self,
        pixels: Frame,
        size: tuple[int, int],
        resampling: Image.Resampling = Image.Resampling.BILINEAR,
        beyond: tuple[int, int, int] = (0, 0, 0),
    ) -> Image.Image:
        halvings = max(0, math.floor(math.log2(abs(pixels.across)) + 0.3))
        while len(self._halved) <= halvings:
            self._halved.append(self._halved[-1].reduce(2))
        corner, step = pixels.corner / 2**halvings, pixels.across / 2**halvings
        matrix = step.real, -step.imag, corner.real, step.imag, step.real, corner.imag
        return self._halved[halvings].transform(
            size, Image.Transform.AFFINE, matrix, resampling, fillcolor=beyond
        )

    def reach(self, pixels: Frame, size: tuple[int, int]) -> Image.Image:
        """A mask of the part of that view which lies within the photo."""
        width, height = self.size
        corners = pixels.in_view(np.array([0, width, complex(width, height), height * 1j]))
        return filled(corners, size)


def filled(outline: Places, size: tuple[int, int]) -> Image.Image:
    """A mask with a smooth edge."""
    large = Image.new("L", (size[0] * 2, size[1] * 2))
    ImageDraw.Draw(large).polygon([(place.real, place.imag) for place in outline * 2], 255)
    return large.reduce(2)


def highlight(picture: Image.Image, share: float) -> int:
    """The level that this share of the pixels reaches, in the brightest of the three colours."""
    brighter = np.reshape(picture.histogram(), (3, 256))[:, ::-1].cumsum(axis=1).max(axis=0)
    return max(1, 255 - int(np.searchsorted(brighter, share * picture.width * picture.height)))


def brightened(picture: Image.Image, gain: float) -> Image.Image:
    if gain <= 1:
        return picture
    return picture.point(np.minimum(255, np.arange(256) * gain).round().astype(int).tolist() * 3)


def colours_at(picture: Image.Image, places: Places, patch: int) -> NDArray[np.floating]:
    """Each is the mean of a square that is `patch` pixels wide."""
    small = picture.reduce(patch)
    rows = (places.imag // patch).astype(int).clip(0, small.height - 1)
    columns = (places.real // patch).astype(int).clip(0, small.width - 1)
    return np.asarray(np.asarray(small)[rows, columns], np.float32)
