"""Rasterises drawings, with the soft shadows and blur that the game's SVG renderer lacks."""

import io
import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from PIL import Image, ImageChops, ImageFilter

from tools.art.drawing import Drawing
from tools.art.shapes import Point

Area = tuple[int, int, int, int]  # left, top, width, height

_OVERSAMPLING = 2
_SHADOW_COLOUR = "#3c2450"
_SHADOW_SHIFT = (7, 9)
_SHADOW_BLUR = 5
_HAZE = 0.2
_MARGIN = 40
_PNG_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}


@dataclass(frozen=True)
class Coat:
    drawing: Drawing
    shadow: float = 0  # the opacity of the shadow that it casts on what is behind
    blur: float = 0
    haze: str | None = None  # a colour to fade towards, so that faces in front stand out


def casting(drawing: Drawing, shadow: float = 0.2) -> Coat:
    return Coat(drawing, shadow)


def on_wall(drawing: Drawing, colour: str) -> Coat:
    return Coat(drawing, 0.18, haze=colour)


def blurred(drawing: Drawing, blur: float) -> Coat:
    return Coat(drawing, blur=blur)


def painted(coats: Sequence[Coat | Drawing], area: Area) -> Image.Image:
    """Opaque, which is quicker for the game to load."""
    picture = Image.new("RGBA", area[2:], "white")
    for coat in coats:
        picture.alpha_composite(_rendered(_as_coat(coat), area))
    return picture.convert("RGB")


def in_few_colours(picture: Image.Image) -> Image.Image:
    """Halves the file of a picture that is mostly flat, at the cost of faint bands in its skies."""
    return picture.quantize(256, kmeans=3, dither=Image.Dither.NONE).convert("RGB")


def cut_out(frames: Sequence[Coat | Drawing]) -> tuple[list[Image.Image], Point]:
    """Pictures of one size, as small as can be, and the pixel at their drawings' (0, 0)."""
    coats = [_as_coat(frame) for frame in frames]
    left, top, width, height = coats[0].drawing.view_box
    area = left - _MARGIN, top - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN
    images = [_rendered(coat, area) for coat in coats]
    lefts, tops, rights, bottoms = zip(
        *(im.getbbox() or (0, 0, 1, 1) for im in images), strict=True
    )
    inked = min(lefts) - 1, min(tops) - 1, max(rights) + 1, max(bottoms) + 1
    return [image.crop(inked) for image in images], (-area[0] - inked[0], -area[1] - inked[1])


def plain_png(image: Image.Image) -> bytes:
    """A PNG with no row filters: a little bigger, but the game decodes it twice as fast."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        checksum = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + checksum

    pixels, stride = image.tobytes(), image.width * len(image.mode)
    rows = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    header = struct.pack(">IIBBxxx", *image.size, 8, _PNG_COLOUR_TYPES[image.mode])
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def _as_coat(coat: Coat | Drawing) -> Coat:
    return coat if isinstance(coat, Coat) else Coat(coat)


def _rendered(coat: Coat, area: Area) -> Image.Image:
    left, top, width, height = area
    elements = coat.drawing.markup
    svg = (
        f'<svg width="{width * _OVERSAMPLING}" height="{height * _OVERSAMPLING}">'
        f'<g transform="scale({_OVERSAMPLING}) translate({-left} {-top})">{elements}</g></svg>'
    )
    surface = pygame.image.load(io.BytesIO(svg.encode()), "drawing.svg")
    large = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    premultiplied = large.convert("RGBa").reduce(_OVERSAMPLING)
    if coat.blur:
        premultiplied = premultiplied.filter(ImageFilter.GaussianBlur(coat.blur))
    picture = premultiplied.convert("RGBA")
    if coat.haze:
        veil = Image.new("RGBA", picture.size, coat.haze)
        veil.putalpha(picture.getchannel("A"))
        picture = Image.blend(picture, veil, _HAZE)
    return Image.alpha_composite(_shadow(picture, coat.shadow), picture) if coat.shadow else picture


def _shadow(picture: Image.Image, opacity: float) -> Image.Image:
    shape = Image.new("L", picture.size)
    shape.paste(picture.getchannel("A"), _SHADOW_SHIFT)
    soft = shape.filter(ImageFilter.GaussianBlur(_SHADOW_BLUR))
    shadow = Image.new("RGBA", picture.size, _SHADOW_COLOUR)
    shadow.putalpha(ImageChops.multiply(soft, Image.new("L", picture.size, round(255 * opacity))))
    return shadow
