"""Sprites that have no file of their own: collages of drawings, sketches and bitmaps.

Each is a name like any other sprite's, and carries what is needed to make it.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pygame import FRect

_MIX = re.compile(r"color-mix\(in srgb,(#\w{6}),(#\w{6}) ([\d.]+)%\)")


@dataclass(frozen=True)
class Cutting:
    """One drawing in a collage."""

    name: str
    at: tuple[float, float] = (0, 0)
    size: float = 1
    stretch: tuple[float, float] = (1, 1)


class Collage(str):
    cuttings: Sequence[Cutting]
    colours: Mapping[str, str]  # by the text that each replaces, such as `var(--skin-light)`
    angle: float

    def __new__(
        cls, cuttings: Sequence[Cutting], colours: Mapping[str, str], angle: float = 0
    ) -> Self:
        collage = super().__new__(cls, repr((cuttings, tuple(colours.values()), angle)))
        collage.cuttings, collage.colours, collage.angle = cuttings, colours, angle
        return collage


class Sketch(str):
    """A drawing that is made from numbers."""

    bounds: FRect
    elements: str

    def __new__(cls, name: str, bounds: FRect, elements: str) -> Self:
        sketch = super().__new__(cls, name)
        sketch.bounds, sketch.elements = bounds, elements
        return sketch


class Bitmap(str):
    file: Path
    area: FRect  # where it lies, about the pivot
    member: str  # its name in the file, if that is a zip

    def __new__(cls, file: Path, area: FRect, member: str = "") -> Self:
        bitmap = super().__new__(cls, f"{file.name} {member}")
        bitmap.file, bitmap.area, bitmap.member = file, area, member
        return bitmap


@dataclass(frozen=True)
class Style:
    """Changes some drawings wherever they are used."""

    swaps: tuple[tuple[str, str], ...] = ()  # a name, and the one that takes its place
    repaints: tuple[tuple[str, str, str], ...] = ()  # how names begin, an old colour, a new one

    def applied_to(self, name: str) -> str:
        name = dict(self.swaps).get(name, name)
        colours = {old: new for start, old, new in self.repaints if name.startswith(start)}
        return Collage([Cutting(name)], colours) if colours else name


def recoloured(elements: str, colours: Mapping[str, str]) -> str:
    """The renderer knows neither of CSS's variables nor its mixing of colours."""
    for old, new in colours.items():
        elements = elements.replace(old, new)
    mixes = 1
    while mixes:  # the innermost first
        elements, mixes = _MIX.subn(lambda m: mixed(m[1], m[2], float(m[3]) / 100), elements)
    return elements


def mixed(first: str, second: str, share: float) -> str:
    """`share` of the way from one #rrggbb colour to another."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
