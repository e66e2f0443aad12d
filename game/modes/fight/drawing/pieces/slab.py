"""Drawings that are made to measure, out of rounded rectangles and lines."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from pygame import FRect

from game.graphics.canvas import Point
from game.graphics.palette import INK

_PEN = 5
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


class Paints(NamedTuple):
    light: str
    body: str
    shadow: str
    outline: str


class Slab:
    """Its (0, 0) is the middle of the front edge of its footprint, and nothing is taller."""

    def __init__(self, size: Point, tall: float) -> None:
        self.footprint = FRect((-size[0] / 2, -size[1]), size)
        self.top = self.footprint.move(0, -tall)
        self.whole = self.footprint.union(self.top)
        self._elements: list[str] = []

    @property
    def described(self) -> tuple[FRect, str]:
        """For `Canvas.shape`."""
        return self.whole.inflate(32, 32), "".join(self._elements)

    def box(
        self, area: FRect, radius: float, fill: str, outline: str = "none", opacity: float = 1
    ) -> Self:
        radius = min(radius, area.w / 2, area.h / 2)
        self._elements.append(
            f'<rect x="{area.x:.1f}" y="{area.y:.1f}" width="{area.w:.1f}" height="{area.h:.1f}" '
            f'rx="{radius:.1f}" fill="{fill}" stroke="{outline}" stroke-width="{_PEN}" '
            f'opacity="{opacity}"/>'
        )
        return self

    def dot(
        self, at: Point, radius: float, fill: str, outline: str = "none", opacity: float = 1
    ) -> Self:
        return self.box(
            FRect(at, (0, 0)).inflate(2 * radius, 2 * radius), radius, fill, outline, opacity
        )

    def line(self, points: Iterable[Point], colour: str, width: float, opacity: float = 1) -> Self:
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self._elements.append(
            f'<polyline points="{corners}" fill="none" stroke="{colour}" '
            f'stroke-width="{width:.1f}" opacity="{opacity}" {_ROUND}/>'
        )
        return self

    def lit(self, area: FRect, radius: float, paints: Paints) -> Self:
        """With light from the top left."""
        self.box(area, radius, paints.light)
        self.box(FRect(area.x + 6, area.y + 7, area.w - 6, area.h - 7), radius, paints.body)
        return self.box(area, radius, "none", paints.outline)

    def shadow(self, radius: float) -> Self:
        return self.box(self.footprint.move(8, 8), radius, INK, opacity=0.25)


def spread(start: float, end: float, gap: float) -> list[float]:
    """The middles of equal parts that are about `gap` long; one at least."""
    count = max(1, round((end - start) / gap))
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]
