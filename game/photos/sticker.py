"""Gives a head the border of a sticker."""

from statistics import NormalDist

import pygame
from PIL import Image, ImageFilter

from game.graphics.palette import INK, PAPER
from game.graphics.picture import Picture, premultiplied
from game.photos.head import AREA

_RINGS = (INK, 15), (PAPER, 10.5)  # and how far out each reaches, in units
_ROUNDING = 9  # units


def with_border(head: Image.Image, scale: float = 1) -> Image.Image:
    """`scale` is the picture's pixels to a unit."""
    blur = _ROUNDING * scale
    halo = head.getchannel("A").filter(ImageFilter.GaussianBlur(blur))
    sticker = Image.new("RGBA", head.size)
    for colour, reach in _RINGS:
        # Beside a blurred edge, the level says how far away that edge is.
        away = [-blur * NormalDist().inv_cdf(level / 256) for level in range(1, 256)]
        cover = [0, *(round(255 * min(1, max(0, (reach * scale - d) / 1.5 + 0.5))) for d in away)]
        ring = Image.new("RGBA", head.size, colour)
        ring.putalpha(halo.point(cover))
        sticker.alpha_composite(ring)
    sticker.alpha_composite(head)
    return sticker


def sticker_picture(head: Image.Image, scale: float) -> Picture:
    """Of a Head's `whole` or `oval`, pivoted on the middle of the face. For another thread."""
    size = round(head.width * scale), round(head.height * scale)
    sticker = with_border(head.resize(size, Image.Resampling.LANCZOS), scale)
    pixels = premultiplied(pygame.image.frombytes(sticker.tobytes(), size, "RGBA"))
    return Picture(pixels, (round(-AREA[0] * scale), round(-AREA[1] * scale)))
