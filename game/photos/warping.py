"""Bends a picture, paints on it, and cuts out what has changed. Places are in pixels."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter
from pygame import Rect, Vector2

from game.photos.head import Point

Slice = tuple[float, float, float, float]  # a column's rows from and to; and where they come from
Colour = str | tuple[int, ...]

_Quad = tuple[tuple[int, int, int, int], tuple[float, ...]]

_CELL = 8
_SMOOTHING = 3  # a shape is drawn so many times as large
_UNNOTICED = 5  # levels of a colour


class Pull(NamedTuple):
    """Moves what lies at a place, and ever less of what lies round it."""

    at: Vector2
    reach: Point
    by: Point = (0, 0)
    swell: float = 1

    def shift(self, x: float, y: float) -> Point:
        """How far what ends up here has come."""
        across, down = x - self.at.x - self.by[0], y - self.at.y - self.by[1]
        share = bell(math.hypot(across / self.reach[0], down / self.reach[1]))
        growth = 1 - 1 / self.swell
        return share * (self.by[0] + across * growth), share * (self.by[1] + down * growth)

    @property
    def area(self) -> Rect:
        return Rect(self.at + self.by - self.reach, 2 * Vector2(self.reach))


class Curve:
    """A line through points, as a height for every x. It is level beyond its ends."""

    def __init__(self, points: Iterable[Vector2]) -> None:
        self.points = sorted(points, key=lambda point: point.x)
        self.left, self.right = self.points[0], self.points[-1]

    def __call__(self, x: float) -> float:
        for before, after in pairwise(self.points):
            if before.x <= x < after.x:
                return before.y + (after.y - before.y) * (x - before.x) / (after.x - before.x)
        return self.left.y if x < self.left.x else self.right.y


def bell(away: float) -> float:
    """From 1 at 0, smoothly down to nothing at 1 and -1."""
    return max(0, 1 - away * away) ** 2


def pulled(picture: Image.Image, *pulls: Pull) -> Image.Image:
    def shift(x: float, y: float) -> Point:
        across, down = zip(*(pull.shift(x, y) for pull in pulls), strict=True)
        return sum(across), sum(down)

    return bent(picture, pulls[0].area.unionall([pull.area for pull in pulls]), shift)


def bent(picture: Image.Image, area: Rect, shift: Callable[[float, float], Point]) -> Image.Image:
    """`shift` says how far what ends up at a place has come."""
    xs, ys = (
        range(area.left, area.right + _CELL, _CELL),
        range(area.top, area.bottom + _CELL, _CELL),
    )
    sources = {}
    for x, y in product(xs, ys):
        across, down = shift(x, y)
        sources[x, y] = x - across, y - down
    cells = product(pairwise(xs), pairwise(ys))
    return _meshed(
        picture,
        [
            ((x, y, x2, y2), sources[x, y] + sources[x, y2] + sources[x2, y2] + sources[x2, y])
            for (x, x2), (y, y2) in cells
        ],
    )


def slid(
    picture: Image.Image, left: float, right: float, slices: Callable[[float], Iterable[Slice]]
) -> Image.Image:
    """Slides and stretches parts of each column, so that lids can meet and lips can part."""
    mesh: list[_Quad] = []
    for x in range(round(left), round(right)):
        for top, bottom, was_top, was_bottom in slices(x + 0.5):
            first, last = round(top), round(bottom)
            if last > first:
                rate = (was_bottom - was_top) / (bottom - top)
                y, y2 = was_top + (first - top) * rate, was_top + (last - top) * rate
                mesh.append(((x, first, x + 1, last), (x, y, x, y2, x + 1, y2, x + 1, y)))
    return _meshed(picture, mesh)


def _meshed(picture: Image.Image, mesh: Sequence[_Quad]) -> Image.Image:
    """What no quad covers stays as it is."""
    covered = Image.new("L", picture.size)
    for box, _source in mesh:
        covered.paste(255, box)
    moved = picture.transform(picture.size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC)
    return Image.composite(moved, picture, covered)


def between(
    upper: Callable[[float], float], lower: Callable[[float], float], left: float, right: float
) -> list[Point]:
    """The outline of what lies between two lines."""
    xs = [left + (right - left) * step / 32 for step in range(33)]
    return [(x, upper(x)) for x in xs] + [(x, max(upper(x), lower(x))) for x in reversed(xs)]


def ellipse(middle: Vector2, radii: Point) -> list[Point]:
    rim = (
        Vector2(1, 0).rotate(angle).elementwise() * Vector2(radii) for angle in range(0, 360, 10)
    )
    return [(middle.x + point.x, middle.y + point.y) for point in rim]


def shape(
    size: tuple[int, int], outline: Sequence[Point | Vector2], blur: float = 0.5
) -> Image.Image:
    """A mask."""
    xs, ys = zip(*outline, strict=True)
    margin = 6 * math.ceil(blur) + 4
    area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(margin, margin)
    large = Image.new("L", (area.width * _SMOOTHING, area.height * _SMOOTHING))
    corners = [((x - area.left) * _SMOOTHING, (y - area.top) * _SMOOTHING) for x, y in outline]
    ImageDraw.Draw(large).polygon(corners, 255)
    part = large.reduce(_SMOOTHING)
    mask = Image.new("L", size)
    mask.paste(part.filter(ImageFilter.GaussianBlur(blur)), area.topleft)
    return mask


def paint(picture: Image.Image, colour: Colour, *masks: Image.Image, opacity: float = 1) -> None:
    """Where all the masks overlap."""
    mask = masks[0].point(lambda level: round(level * opacity))
    for other in masks[1:]:
        mask = ImageChops.multiply(mask, other)
    picture.paste(colour, mask=mask)


def masked(picture: Image.Image, mask: Image.Image) -> Image.Image:
    part = picture.copy()
    part.putalpha(ImageChops.multiply(picture.getchannel("A"), mask))
    return part


def changed_part(after: Image.Image, before: Image.Image) -> Image.Image:
    """Clear but for what differs, and a soft edge round that: a patch to lay on `before`."""
    difference = ImageChops.difference(after.convert("RGBa"), before.convert("RGBa"))
    red, green, blue, alpha = difference.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
    changes = most.point(lambda level: 255 * (level > _UNNOTICED))
    mask = changes.filter(ImageFilter.BoxBlur(3)).point(lambda level: min(255, 4 * level))
    return masked(after, mask)
