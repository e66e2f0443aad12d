"""Saves a stage's drawings as PNG files, and lays them out in a Tiled map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

import pygame
from PIL import Image

from game.stage import scenery
from game.stage.plan import read_plan
from game.stage.previews import PREVIEW_WIDTH, still
from game.system.paths import LEVELS
from tools.art.drawing import Drawing
from tools.art.sets.stages.pixels import Coat, cut_out, painted, plain_png
from tools.art.sets.stages.scene import HEIGHT, TABLE, WIDTH
from tools.art.shapes import Point

Value = str | float
Box = tuple[float, float, float, float]

_GRID = 40
_TABLE_TILE, _FIRST_PROP = 1, 2


@dataclass(frozen=True)
class Prop:
    """A tile of the stage's tileset."""

    name: str
    number: int
    size: tuple[int, int]
    origin: Point  # the pixel at the drawing's (0, 0)


class Level:
    def __init__(self, name: str, *, preview: bool = True, **properties: Value) -> None:
        self._name, self._preview = name, preview
        self._images: dict[str, Image.Image] = {}
        self._map = _add(
            Element("file"),
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=WIDTH // _GRID,
            height=HEIGHT // _GRID,
            tilewidth=_GRID,
            tileheight=_GRID,
            infinite=0,
        )
        _describe(self._map, properties)
        self._table_tileset = _add(self._map, "tileset", firstgid=_TABLE_TILE, name="table")
        self._tileset = _add(self._map, "tileset", firstgid=_FIRST_PROP, name="props")
        self._layers: dict[str, Element] = {}
        self._objects = 0

    def backdrop(self, *coats: Coat | Drawing) -> None:
        layer = _add(self._map, "imagelayer", id=len(self._layers) + 1, name="backdrop")
        self._layers["backdrop"] = layer
        self._add_image(layer, "backdrop", painted(coats, (0, 0, WIDTH, TABLE)))

    def table(self, *coats: Coat | Drawing) -> None:
        """In a tileset of its own, where it does not crowd the props, and on a locked layer."""
        image = painted(coats, (0, TABLE, WIDTH, HEIGHT - TABLE))
        self._add_image(_add(self._table_tileset, "tile", id=0), "table", image)
        self.put("table", Prop("table", _TABLE_TILE, image.size, (0, 0)), (0, TABLE))
        self._layers["table"].set("locked", "1")

    def prop(
        self,
        name: str,
        *frames: Coat | Drawing,
        solid: Sequence[Box] = (),
        timing: Sequence[tuple[int, int]] = (),
    ) -> Prop:
        """Cream lands on the `solid` boxes. `timing` lists frames with their milliseconds."""
        images, origin = cut_out(frames)
        first = len(self._tileset)
        for index, image in enumerate(images):
            tile = _add(self._tileset, "tile", id=first + index)
            self._add_image(tile, f"{name}-{index + 1}" if index else name, image)
        tile = self._tileset[first]
        if solid:
            tile.set("type", "surface")
            shapes = _add(tile, "objectgroup", draworder="index")
            for number, (left, top, width, height) in enumerate(solid, 1):
                x, y = left + origin[0], top + origin[1]
                _add(shapes, "object", id=number, x=x, y=y, width=width, height=height)
        if timing:
            animation = _add(tile, "animation")
            for index, duration in timing:
                _add(animation, "frame", tileid=first + index, duration=duration)
        return Prop(name, first + _FIRST_PROP, images[0].size, origin)

    def put(self, layer: str, prop: Prop, at: Point, size: float = 1, **properties: Value) -> None:
        """Layers stack in the order in which they are first named."""
        width, height = (round(side * size) for side in prop.size)
        x, y = round(at[0] - prop.origin[0] * size), round(at[1] - prop.origin[1] * size) + height
        item = self._object(layer, prop.name, gid=prop.number, x=x, y=y, width=width, height=height)
        _describe(item, properties)

    def save(self) -> None:
        """An existing map is kept, since it may have been edited in Tiled."""
        folder, file = LEVELS / self._name, LEVELS / f"{self._name}.tmx"
        folder.mkdir(parents=True, exist_ok=True)
        for name, image in self._images.items():
            (folder / f"{name}.png").write_bytes(plain_png(image))
        if not file.exists():
            self._write_map(file)
        if self._preview:
            picture = still(scenery.build(read_plan(file), PREVIEW_WIDTH / WIDTH))
            preview = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            (folder / "preview.png").write_bytes(plain_png(preview))

    def _write_map(self, file: Path) -> None:
        self._object("places", "kids", type="kids", x=110, y=145, width=1700, height=TABLE - 145)
        _add(self._object("places", "toy", type="toy", x=960, y=960), "point")
        _add(self._object("places", "pie", type="pie", x=960, y=860), "point")
        depth = HEIGHT - TABLE
        self._object("places", "table", type="surface", x=0, y=TABLE, width=WIDTH, height=depth)
        for tileset in self._map.iterfind("tileset"):
            tileset.attrib |= {"tilecount": str(len(tileset)), "columns": "0"}
            for side in ("width", "height"):
                largest = max(int(image.attrib[side]) for image in tileset.iter("image"))
                tileset.set(f"tile{side}", str(largest))
        self._map.set("nextlayerid", str(len(self._layers) + 1))
        self._map.set("nextobjectid", str(self._objects + 1))
        indent(self._map, " ")
        with file.open("wb") as stream:
            ElementTree(self._map).write(stream, "UTF-8", xml_declaration=True)

    def _add_image(self, parent: Element, name: str, image: Image.Image) -> None:
        self._images[name] = image
        source = f"{self._name}/{name}.png"
        _add(parent, "image", source=source, width=image.width, height=image.height)

    def _object(self, layer: str, name: str, **attributes: Value) -> Element:
        if layer not in self._layers:
            number = len(self._layers) + 1
            group = _add(self._map, "objectgroup", draworder="index", id=number, name=layer)
            _describe(group, {"foreground": True} if layer == "foreground" else {})
            self._layers[layer] = group
        self._objects += 1
        return _add(self._layers[layer], "object", id=self._objects, name=name, **attributes)


def _add(parent: Element, tag: str, **attributes: Value) -> Element:
    return SubElement(parent, tag, {name: _text(value) for name, value in attributes.items()})


def _text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else f"{round(value, 3):g}"


def _describe(parent: Element, properties: Mapping[str, Value]) -> None:
    if properties:
        entries = _add(parent, "properties")
        for name, value in sorted(properties.items()):
            entry = _add(entries, "property", name=name, value=value)
            if not isinstance(value, str):
                entry.set("type", "bool" if isinstance(value, bool) else "float")
