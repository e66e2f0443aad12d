"""Turns SVG files into pixels at the size they are shown, and remembers the results."""

import io
import math
import re
from collections import OrderedDict
from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.graphics.art_files import read_svg

_ROOT_TAG = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>')


class Picture(NamedTuple):
    """Pixels with premultiplied alpha, which scale and turn without a dark fringe."""

    surface: Surface
    pivot: tuple[float, float]  # the pixel that is placed, and that the picture turns about

    def bent(self, stretch: tuple[float, float], angle: float) -> "Picture":
        """Stretched along its own axes (negative mirrors), then turned clockwise by degrees."""
        surface, pivot = self.surface, Vector2(self.pivot)
        if stretch != (1, 1):
            width, height = surface.size
            size = max(1, round(width * abs(stretch[0]))), max(1, round(height * abs(stretch[1])))
            if size != surface.size:
                surface = pygame.transform.smoothscale(surface, size)
            pivot = Vector2(pivot.x * size[0] / width, pivot.y * size[1] / height)
            mirror_x, mirror_y = stretch[0] < 0, stretch[1] < 0
            if mirror_x or mirror_y:
                surface = pygame.transform.flip(surface, mirror_x, mirror_y)
                pivot.x = size[0] - pivot.x if mirror_x else pivot.x
                pivot.y = size[1] - pivot.y if mirror_y else pivot.y
        if angle:
            from_centre = (pivot - Vector2(surface.size) / 2).rotate(angle)
            surface = pygame.transform.rotozoom(surface, -angle, 1)
            pivot = Vector2(surface.size) / 2 + from_centre
        return Picture(surface, (pivot.x, pivot.y))

    def faded(self, alpha: float) -> "Picture":
        surface = self.surface.copy()
        # A blit multiplies several times as fast as a fill does.
        veil = Surface(surface.size, pygame.SRCALPHA)
        veil.fill([round(255 * alpha)] * 4)
        surface.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return Picture(surface, self.pivot)


class PictureCache:
    """Keeps the pictures used last, up to a number of bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._used = 0
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def find(self, key: Hashable) -> Picture | None:
        picture = self._pictures.get(key)
        if picture:
            self._pictures.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Picture) -> Picture:
        """For a key that it does not hold yet."""
        self._pictures[key] = picture
        self._used += _bytes(picture)
        while self._used > self.budget and len(self._pictures) > 1:
            self._used -= _bytes(self._pictures.popitem(last=False)[1])
        return picture


def _bytes(picture: Picture) -> int:
    return picture.surface.width * picture.surface.height * 4


@cache
def drawing(name: str) -> tuple[FRect, str]:
    """The bounds and the elements of assets/art/NAME.svg. Its origin is its pivot."""
    text = read_svg(name)
    root = _ROOT_TAG.search(text)
    if root is None:
        raise ValueError(f"{name}.svg has no viewBox")
    left, top, width, height = map(float, root[1].split())
    return FRect(left, top, width, height), text[root.end() : text.rindex("</svg>")]


def rasterise(bounds: FRect, elements: str, scale: float) -> Picture:
    """The origin falls on a whole pixel, so that layers which share it line up exactly."""
    left, top = math.floor(bounds.left * scale) - 1, math.floor(bounds.top * scale) - 1
    width = math.ceil(bounds.right * scale) + 1 - left
    height = math.ceil(bounds.bottom * scale) + 1 - top
    svg = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="translate({-left} {-top}) scale({scale:.5f})">{elements}</g></svg>'
    )
    loaded = pygame.image.load(io.BytesIO(svg.encode()), "drawing.svg")
    return Picture(premultiplied(loaded), (-left, -top))


def premultiplied(surface: Surface) -> Surface:
    """A copy in the channel order that blits fastest. Needs no window."""
    return surface.convert(Surface((1, 1), pygame.SRCALPHA, 32)).premul_alpha()
