"""Reads an object with PyTMX, after filling in what it inherits from its template and tile."""

import math
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import pytmx
from pygame import Vector2

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import StageError, about, one_line, quoted
from game.stage.pieces import Polygon
from game.stage.sources import linked
from game.stage.tiled import values
from game.stage.tiled.files import Files
from game.stage.tiled.tilesets import Tile, Tileset, Tilesets

_FORMS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_ROUND_CORNERS = 24
_POINT = Phrase("a point")


@dataclass(frozen=True)
class MapObject:
    label: Phrase
    kind: str  # its class
    name: str
    properties: values.Properties
    form: str  # "rectangle", "tile" or one of _FORMS
    at: Vector2
    size: Vector2
    angle: float
    visible: bool
    opacity: float
    points: Polygon  # of a polygon or polyline, from `at`
    tile: Tile | None
    mirror: tuple[bool, bool]
    text: Element | None

    def placed(self, point: Vector2) -> Vector2:
        """From the object's own frame to its layer's."""
        return self.at + point.rotate(self.angle)

    @property
    def outline(self) -> list[Vector2]:
        """Its corners in the layer. A tile's outline comes from its picture instead."""
        width, height = self.size
        if self.points:
            corners = [Vector2(point) for point in self.points]
        elif self.form in ("ellipse", "capsule"):
            corners = _rounded(self.size, stretched=self.form == "ellipse")
        else:
            corners = [Vector2(), Vector2(width, 0), Vector2(width, height), Vector2(0, height)]
        return [self.placed(corner) for corner in corners]


def _rounded(size: Vector2, stretched: bool) -> list[Vector2]:
    radius = size / 2 if stretched else Vector2(min(size) / 2)
    straight = size / 2 - radius
    corners = []
    for index in range(_ROUND_CORNERS):
        way = Vector2(1, 0).rotate(360 * (index + 0.5) / _ROUND_CORNERS)
        end = Vector2(math.copysign(straight.x, way.x), math.copysign(straight.y, way.y))
        corners.append(size / 2 + end + way.elementwise() * radius)
    return corners


class ObjectReader:
    def __init__(self, root: Element, file: Path, files: Files) -> None:
        self._file, self._files = file, files
        self._external: dict[Path, Tileset] = {}
        self._templates: dict[str, tuple[Element, Tilesets]] = {}
        self._count = self._corners = 0
        self._pytmx = pytmx.TiledMap()
        self.tilesets = Tilesets(root, file, files, self._external)

    def read(self, element: Element) -> MapObject:
        self._count += 1
        if self._count > limits.OBJECTS:
            raise StageError(
                Phrase("the map has over {limit} objects. Delete some.", limit=limits.OBJECTS)
            )
        label = _label(element)
        with about(label):
            return self._read(element, label)

    def _read(self, element: Element, label: Phrase) -> MapObject:
        template, template_tilesets = self._template(element.get("template"))
        attributes = template.attrib | element.attrib
        shape = next((s for o in (element, template) for s in o if s.tag in _FORMS), None)
        self._corners += 0 if shape is None else shape.get("points", "").count(",")
        if self._corners > limits.ALL_CORNERS:
            raise StageError(
                Phrase(
                    "the polygons have over {limit} corners. Delete some.", limit=limits.ALL_CORNERS
                )
            )
        parsed = pytmx.TiledObject(self._pytmx, _plain(attributes, shape), None)
        size = Vector2(parsed.width, parsed.height)
        kind = values.class_of(element) or values.class_of(template)
        properties = values.properties(template) | values.properties(element)
        form, tile, mirror = "rectangle" if shape is None else shape.tag, None, (False, False)
        if gid := values.whole(attributes, "gid", 0, 0, 2**32 - 1):
            tilesets = self.tilesets if "gid" in element.attrib else template_tilesets
            form, tile = "tile", tilesets.tile(gid)
            flags = pytmx.pytmx.decode_gid(gid)[1]
            if flags.flipped_diagonally:
                raise StageError(
                    Phrase("its tile is flipped diagonally. Insert it again, and rotate it.")
                )
            mirror = flags.flipped_horizontally, flags.flipped_vertically
            size = Vector2(size.x or tile.cut.size[0], size.y or tile.cut.size[1])
            kind, properties = kind or tile.kind, {**tile.properties, **properties}
        return MapObject(
            label=label,
            kind=kind,
            name=attributes.get("name", "").strip().casefold(),
            properties=properties,
            form=form,
            at=Vector2(values.number(attributes, "x"), values.number(attributes, "y")),
            size=size,
            angle=parsed.rotation,
            visible=values.switch(attributes, "visible", True),
            opacity=values.number(attributes, "opacity", 1, 0, 1),
            points=tuple(getattr(parsed, "points", ())),
            tile=tile,
            mirror=mirror,
            text=shape if form == "text" else None,
        )

    def _template(self, source: str | None) -> tuple[Element, Tilesets]:
        if not source:
            return Element("object"), self.tilesets
        if source not in self._templates:
            with about(Phrase("template {name}", name=quoted(source))):
                file = linked(self._file, source)
                root = self._files.document(file, "template")
                template = root.find("object")
                if template is None or template.get("template"):
                    raise StageError(
                        Phrase("it holds no object of its own. Save the template again.")
                    )
                self._templates[source] = (
                    template,
                    Tilesets(root, file, self._files, self._external),
                )
        return self._templates[source]


def _label(element: Element) -> Phrase:
    name = element.get("name")
    name = quoted(name) if name else one_line(element.get("id", "")[:10])
    return Phrase("object {name}", name=name) if name else Phrase("object")


def _plain(attributes: dict[str, str], shape: Element | None) -> Element:
    """The object's geometry alone, checked, and at (0, 0)."""
    plain = Element("object", rotation=str(values.number(attributes, "rotation")))
    for name in ("width", "height"):
        plain.set(name, str(values.number(attributes, name, 0, 0)))
    if shape is not None and shape.tag in ("polygon", "polyline"):
        points = shape.get("points", "")
        for point in points.split() or [""]:
            x, _, y = point.partition(",")
            for part in (x, y):
                values.number({_POINT: part}, _POINT)
        SubElement(plain, shape.tag, points=points)
    return plain
