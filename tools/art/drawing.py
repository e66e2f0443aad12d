"""Paints shapes into an SVG file, using only what the game's renderer draws correctly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from game.graphics.collage import mixed
from tools.art.shapes import Point, Shape

ART = Path(__file__).parents[2] / "assets" / "art"
SAVED: set[Path] = set()  # in this run

Stop = str | tuple[str, float]  # a colour, or a colour and its opacity


@dataclass(frozen=True)
class Gradient:
    tag: str
    geometry: str
    stops: Sequence[Stop]

    def element(self, name: str) -> str:
        stops = ""
        for index, stop in enumerate(self.stops):
            colour, opacity = (stop, 1.0) if isinstance(stop, str) else stop
            offset = index / (len(self.stops) - 1)
            stops += f'<stop offset="{offset:.3g}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        units = 'gradientUnits="userSpaceOnUse"'
        return f'<{self.tag} id="{name}" {units} {self.geometry}>{stops}</{self.tag}>'


Paint = str | Gradient


def linear(start: Point, end: Point, *stops: Stop) -> Gradient:
    geometry = f'x1="{start[0]:.1f}" y1="{start[1]:.1f}" x2="{end[0]:.1f}" y2="{end[1]:.1f}"'
    return Gradient("linearGradient", geometry, stops)


def radial(centre: Point, radius: float, *stops: Stop) -> Gradient:
    geometry = f'cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" r="{radius:.1f}"'
    return Gradient("radialGradient", geometry, stops)


def mix(first: str, second: str, share: float) -> str:
    """`share` of the way from one colour to another. The game mixes those that it fills in."""
    if first.startswith("#") and second.startswith("#"):
        return mixed(first, second, share)
    return f"color-mix(in srgb,{first},{second} {100 * share:g}%)"


class Drawing:
    """The game places and turns a drawing by its (0, 0). Its bounds follow from its shapes."""

    def __init__(self) -> None:
        self._elements: list[str] = []
        self._corners: list[Point] = []
        self._gradients: dict[Gradient, str] = {}

    def fill(
        self,
        shape: Shape,
        paint: Paint,
        outline: str | None = None,
        width: float = 6,
        opacity: float = 1,
    ) -> None:
        self._add(shape, self._paint(paint), outline, width, opacity)

    def flat(self, shape: Shape, paint: Paint, opacity: float = 1) -> Self:
        self.fill(shape, paint, opacity=opacity)
        return self

    def stroke(self, shape: Shape, colour: str, width: float = 6, opacity: float = 1) -> None:
        self._add(shape, "none", colour, width, opacity)

    def shaded(
        self,
        shape: Shape,
        lit: Paint,
        shadow: Paint,
        outline: str | None,
        depth: float = 10,
        width: float = 6,
    ) -> None:
        """Lit from the top left: the shadow shows as a rim, `depth` wide, on the far side."""
        self.fill(shape, shadow)
        self.fill(shape & shape.moved(-0.85 * depth, -depth), lit)
        if outline:
            self.stroke(shape, outline, width)

    def put(self, other: "Drawing", at: Point = (0, 0), size: float = 1, angle: float = 0) -> Self:
        """Draws another drawing into this one."""
        elements = "".join(other._elements)
        for gradient, name in other._gradients.items():
            elements = elements.replace(f"url(#{name})", self._paint(gradient).replace("#", "@"))
        transform = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({angle:.1f}) scale({size:.3f})"
        self._elements.append(f'<g transform="{transform}">{elements.replace("@", "#")}</g>')
        sine, cosine = size * math.sin(math.radians(angle)), size * math.cos(math.radians(angle))
        self._corners += [
            (at[0] + x * cosine - y * sine, at[1] + x * sine + y * cosine)
            for x, y in other._corners
        ]
        return self

    @property
    def view_box(self) -> tuple[int, int, int, int]:
        """Left, top, width, height."""
        xs, ys = zip(*self._corners, strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        return left, top, math.ceil(max(xs)) - left, math.ceil(max(ys)) - top

    @property
    def markup(self) -> str:
        gradients = "".join(paint.element(name) for paint, name in self._gradients.items())
        return "\n".join([f"<defs>{gradients}</defs>", *self._elements])

    def svg(self) -> str:
        view = " ".join(map(str, self.view_box))
        root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
        return f"{root}\n{self.markup}\n</svg>\n"

    def save(self, name: str) -> None:
        file = ART / f"{name}.svg"
        file.parent.mkdir(parents=True, exist_ok=True)
        SAVED.add(file)
        file.write_text(self.svg(), encoding="utf-8", newline="\n")

    def _paint(self, paint: Paint) -> str:
        if isinstance(paint, str):
            return paint
        return f"url(#{self._gradients.setdefault(paint, f'g{len(self._gradients)}')})"

    def _add(
        self, shape: Shape, fill: str, outline: str | None, width: float, opacity: float
    ) -> None:
        data = shape.data
        if not data:
            return
        style = f'fill="{fill}"' + (f' opacity="{opacity:.3g}"' if opacity < 1 else "")
        if outline:
            style += f' stroke="{outline}" stroke-width="{width:g}"'
            style += ' stroke-linecap="round" stroke-linejoin="round"'
        self._elements.append(f'<path d="{data}" {style}/>')
        left, top, right, bottom = shape.bounds
        rim = width / 2 if outline else 0
        self._corners += [
            (x, y) for x in (left - rim, right + rim) for y in (top - rim, bottom + rim)
        ]
