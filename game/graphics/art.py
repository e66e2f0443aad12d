"""Turns SVG files into pixels at the size they are shown."""

import io
import math
import re
from functools import lru_cache

import pygame
from pygame import FRect

from game.graphics.art_files import read_svg
from game.graphics.picture import Picture, premultiplied

_ROOT_TAG = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>')


@lru_cache(maxsize=256)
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
