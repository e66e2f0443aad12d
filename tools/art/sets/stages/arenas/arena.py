"""An arena's map: a room, furniture with footprints, and the parts of the floor that act."""

from dataclasses import dataclass

from tools.art.drawing import Drawing
from tools.art.kit.kerb import BOTTOM, LEFT, RIGHT, TOP
from tools.art.sets.stages.map_writer import Box, MapWriter, Prop, Value, add, describe
from tools.art.sets.stages.pixels import Coat, in_few_colours, painted
from tools.art.sets.stages.scene import HEIGHT, WIDTH
from tools.art.shapes import Point

MIDDLE = (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2


@dataclass(frozen=True)
class Furniture:
    """A drawing whose (0, 0) is the middle of its footprint."""

    drawing: Drawing
    width: float
    depth: float
    is_round: bool = False


def from_middle(across: float, down: float = 0) -> Point:
    return MIDDLE[0] + across, MIDDLE[1] + down


def on_floor(left: float, top: float, right: float, bottom: float) -> Box:
    """From the floor's top left corner, as the rules measure."""
    return LEFT + left, TOP + top, right - left, bottom - top


def around(centre: Point, width: float, depth: float) -> Box:
    return centre[0] - width / 2, centre[1] - depth / 2, width, depth


class ArenaMap(MapWriter):
    def __init__(self, stage: str, **properties: Value) -> None:
        super().__init__(f"{stage}-arena", ("props",), {"table": False, **properties})

    def backdrop(self, *coats: Coat | Drawing) -> None:
        self._add_backdrop(in_few_colours(painted(coats, (0, 0, WIDTH, HEIGHT))))

    def furnish(self, name: str, furniture: Furniture, *places: Point) -> Prop:
        prop = self.prop(name, furniture.drawing)
        footprint = around((0, 0), furniture.width, furniture.depth)
        shape = self._give_shape(prop, "furniture", footprint)
        if furniture.is_round:
            add(shape, "ellipse")
        for place in places:
            self.put("furniture", prop, place)
        return prop

    def zone(self, kind: str, area: Box, *, is_round: bool = False, **properties: Value) -> None:
        x, y, width, height = area
        item = self._object("floor", kind, type=kind, x=x, y=y, width=width, height=height)
        describe(item, properties)
        if is_round:
            add(item, "ellipse")
