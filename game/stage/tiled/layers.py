"""Unfolds groups into a flat list of layers, each with all that it inherits."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import StageError, about, quoted
from game.stage.pieces import UNTINTED, Pair, Tint
from game.stage.tiled import values

_TAGS = ("layer", "imagelayer", "objectgroup", "group")


@dataclass(frozen=True)
class Layer:
    element: Element
    offset: Pair = (0, 0)
    tint: Tint = UNTINTED
    visible: bool = True
    in_front: bool = False

    @property
    def label(self) -> Phrase:
        return _label(self.element)

    def inside(self, depth: int = 0) -> Iterator["Layer"]:
        """From the bottom up."""
        if depth > limits.GROUP_DEPTH:
            raise StageError(
                Phrase(
                    "groups are nested over {limit} deep. Move layers out of them.",
                    limit=limits.GROUP_DEPTH,
                )
            )
        for element in self.element:
            if element.tag in _TAGS:
                with about(_label(element)):
                    layer = self._child(element)
                yield from layer.inside(depth + 1) if element.tag == "group" else [layer]

    def _child(self, element: Element) -> "Layer":
        visible = self.visible and values.switch(element, "visible", True)
        if visible and element.get("mode", "normal") != "normal":
            raise StageError(Phrase("blend modes are not supported. Set its Blend Mode to Normal."))
        x, y = values.number(element, "offsetx"), values.number(element, "offsety")
        if element.tag == "imagelayer" and "offsetx" not in element.attrib:  # as before Tiled 0.15
            x, y = values.number(element, "x"), values.number(element, "y")
        red, green, blue, alpha = values.colour(element, "tintcolor") or (255, 255, 255, 255)
        opacity = values.number(element, "opacity", 1, 0, 1)
        tint = (
            self.tint[0] * red / 255,
            self.tint[1] * green / 255,
            self.tint[2] * blue / 255,
            self.tint[3] * alpha / 255 * opacity,
        )
        classed = values.class_of(element) == "foreground"
        in_front = values.switch(values.properties(element), "foreground", self.in_front or classed)
        return Layer(element, (self.offset[0] + x, self.offset[1] + y), tint, visible, in_front)


def _label(element: Element) -> Phrase:
    return Phrase("layer {name}", name=quoted(element.get("name", "")))
