"""Saves drawings as PNG files, and lays them out in a Tiled map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image

from game.system.paths import LEVELS
from tools.art.drawing import Drawing
from tools.art.sets.stages.pixels import Coat, cut_out, plain_png
from tools.art.sets.stages.scene import HEIGHT, WIDTH
from tools.art.shapes import Point

Value = str | float
Box = tuple[float, float, float, float]

_GRID = 40


@dataclass(frozen=True)
class Prop:
    """A tile of one of the map's tilesets."""

    name: str
    number: int
    size: tuple[int, int]
    origin: Point  # the pixel at the drawing's (0, 0)


class MapWriter:
    def __init__(self, name: str, tilesets: Sequence[str], properties: Mapping[str, Value]) -> None:
        """Props go in the last of the `tilesets`. Each of the others holds one tile."""
        self._name = name
        self._file, self._folder = LEVELS / f"{name}.tmx", LEVELS / name
        self._images: dict[str, Image.Image] = {}
        self._map = add(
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
        describe(self._map, properties)
        self._tilesets = [
            add(self._map, "tileset", firstgid=number, name=tileset)
            for number, tileset in enumerate(tilesets, 1)
        ]
        self._layers: dict[str, Element] = {}
        self._objects = 0

    def prop(
        self, name: str, *frames: Coat | Drawing, timing: Sequence[tuple[int, int]] = ()
    ) -> Prop:
        """`timing` lists frames with their milliseconds."""
        images, origin = cut_out(frames)
        tileset = self._tilesets[-1]
        first = len(tileset)
        for index, image in enumerate(images):
            tile = add(tileset, "tile", id=first + index)
            self._add_image(tile, f"{name}-{index + 1}" if index else name, image)
        if timing:
            animation = add(tileset[first], "animation")
            for index, duration in timing:
                add(animation, "frame", tileid=first + index, duration=duration)
        return Prop(name, first + len(self._tilesets), images[0].size, origin)

    def put(self, layer: str, prop: Prop, at: Point, size: float = 1, **properties: Value) -> None:
        """Layers stack in the order in which they are first named."""
        width, height = (round(side * size) for side in prop.size)
        x, y = round(at[0] - prop.origin[0] * size), round(at[1] - prop.origin[1] * size) + height
        item = self._object(layer, prop.name, gid=prop.number, x=x, y=y, width=width, height=height)
        describe(item, properties)

    def save(self) -> None:
        """An existing map is kept, since it may have been edited in Tiled."""
        self._folder.mkdir(parents=True, exist_ok=True)
        for name, image in self._images.items():
            (self._folder / f"{name}.png").write_bytes(plain_png(image))
        if not self._file.exists():
            self._write_map()

    def _add_backdrop(self, image: Image.Image) -> None:
        layer = add(self._map, "imagelayer", id=len(self._layers) + 1, name="backdrop")
        self._layers["backdrop"] = layer
        self._add_image(layer, "backdrop", image)

    def _give_shape(self, prop: Prop, kind: str, shape: Box) -> Element:
        """Sets the class of the prop's tile, and gives it a collision shape."""
        tile = self._tilesets[-1][prop.number - len(self._tilesets)]
        tile.set("type", kind)
        left, top, width, height = shape
        x, y = left + prop.origin[0], top + prop.origin[1]
        shapes = add(tile, "objectgroup", draworder="index")
        return add(shapes, "object", id=1, x=x, y=y, width=width, height=height)

    def _write_map(self) -> None:
        for tileset in self._map.iterfind("tileset"):
            tileset.attrib |= {"tilecount": str(len(tileset)), "columns": "0"}
            for side in ("width", "height"):
                largest = max(
                    (int(image.attrib[side]) for image in tileset.iter("image")), default=1
                )
                tileset.set(f"tile{side}", str(largest))
        self._map.set("nextlayerid", str(len(self._layers) + 1))
        self._map.set("nextobjectid", str(self._objects + 1))
        indent(self._map, " ")
        with self._file.open("wb") as stream:
            ElementTree(self._map).write(stream, "UTF-8", xml_declaration=True)

    def _add_image(self, parent: Element, name: str, image: Image.Image) -> None:
        self._images[name] = image
        source = f"{self._name}/{name}.png"
        add(parent, "image", source=source, width=image.width, height=image.height)

    def _object(self, layer: str, name: str, **attributes: Value) -> Element:
        if layer not in self._layers:
            number = len(self._layers) + 1
            group = add(self._map, "objectgroup", draworder="index", id=number, name=layer)
            describe(group, {"foreground": True} if layer == "foreground" else {})
            self._layers[layer] = group
        self._objects += 1
        return add(self._layers[layer], "object", id=self._objects, name=name, **attributes)


def add(parent: Element, tag: str, **attributes: Value) -> Element:
    return SubElement(parent, tag, {name: _text(value) for name, value in attributes.items()})


def _text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else f"{round(value, 3):g}"


def describe(parent: Element, properties: Mapping[str, Value]) -> None:
    if properties:
        entries = add(parent, "properties")
        for name, value in sorted(properties.items()):
            entry = add(entries, "property", name=name, value=value)
            if not isinstance(value, str):
                entry.set("type", "bool" if isinstance(value, bool) else "float")
