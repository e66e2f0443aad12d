"""Turns SVG files into pixels."""

import io
import math
import re
from functools import lru_cache
from zipfile import ZipFile

import pygame
from pygame import FRect, Surface, Vector2

from game.graphics.art_files import read_svg
from game.graphics.collage import Bitmap, Collage, Sketch, recoloured
from game.graphics.picture import Picture, clear_surface, premultiplied

SET = "/set"  # how the name ends of an opaque drawing of the whole stage

_STAGE_SIZE = 1920, 1080
_ROOT_TAG = re.compile(r'<svg[^>]*viewBox="([^"]+)"[^>]*>')


def drawing(name: str) -> tuple[FRect, str]:
    """The bounds and the elements of assets/art/NAME.svg. Its origin is its pivot."""
    if isinstance(name, Bitmap):
        return name.area, ""
    if isinstance(name, Sketch):
        return name.bounds, name.elements
    if isinstance(name, Collage):
        return _put_together(name)
    return _read(name)


@lru_cache(maxsize=256)
def _read(name: str) -> tuple[FRect, str]:
    text = read_svg(name)
    root = _ROOT_TAG.search(text)
    if root is None:
        raise ValueError(f"{name}.svg has no viewBox")
    left, top, width, height = map(float, root[1].split())
    return FRect(left, top, width, height), text[root.end() : text.rindex("</svg>")]


def sprite(name: str, scale: float) -> Picture:
    if isinstance(name, Bitmap):
        return _loaded(name, scale)
    return _set(name, scale) if name.endswith(SET) else rasterise(*drawing(name), scale)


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


@lru_cache(maxsize=24)  # each has the text of several files
def _put_together(collage: Collage) -> tuple[FRect, str]:
    corners, groups = [], []
    for index, cutting in enumerate(collage.cuttings):
        (bounds, elements), (x, y) = drawing(cutting.name), cutting.at
        for mention in ('id="', "url(#"):  # each file numbers its gradients from 0
            elements = elements.replace(mention, f"{mention}c{index}")
        scale = Vector2(cutting.stretch) * cutting.size
        placing = f"translate({x} {y}) scale({scale.x} {scale.y})"
        groups.append(f'<g transform="{placing}">{elements}</g>')
        corners += [
            (scale.elementwise() * Vector2(corner) + cutting.at).rotate(collage.angle)
            for corner in (bounds.topleft, bounds.topright, bounds.bottomleft, bounds.bottomright)
        ]
    xs, ys = zip(*corners, strict=True)
    area = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    whole = f'<g transform="rotate({collage.angle})">{"".join(groups)}</g>'
    return area, recoloured(whole, collage.colours)


def _set(name: str, scale: float) -> Picture:
    """Cut to the stage, and with no alpha, which the processor draws four times as fast."""
    whole = rasterise(FRect((0, 0), _STAGE_SIZE), drawing(name)[1], scale)
    opaque = Surface([math.ceil(side * scale) for side in _STAGE_SIZE], 0, 32)
    opaque.blit(whole.surface, -Vector2(whole.pivot), None, pygame.BLEND_PREMULTIPLIED)
    return Picture(opaque, (0, 0))


def _loaded(bitmap: Bitmap, scale: float) -> Picture:
    """Clear, if its file has gone or is damaged."""
    try:
        pixels = premultiplied(pygame.image.load(io.BytesIO(_contents(bitmap))))
    except Exception:  # a zip fails in many ways
        return Picture(clear_surface((1, 1)), (0, 0))
    if pixels.size != bitmap.area.size:
        pixels = pygame.transform.smoothscale(pixels, bitmap.area.size)
    picture = Picture(pixels, (-bitmap.area.left, -bitmap.area.top))
    return picture if scale == 1 else picture.shrunk(scale)


def _contents(bitmap: Bitmap) -> bytes:
    if not bitmap.member:
        return bitmap.file.read_bytes()
    with ZipFile(bitmap.file) as archive:
        return archive.read(bitmap.member)
