"""Finds the picture, class and shapes of each tile. PyTMX misreads too much of these."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.engine.phrase import Phrase
from game.stage import limits
from game.stage.limits import StageError, about, quoted
from game.stage.pieces import Cut, Pair
from game.stage.sources import linked
from game.stage.tiled import values
from game.stage.tiled.files import Files

NUMBER_BITS = 0x0FFFFFFF  # the rest of a tile's number says how it is flipped

_ANCHORS: dict[str, Pair] = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True)
class Tile:
    tileset: "Tileset"
    cut: Cut
    kind: str
    properties: values.Properties
    frames: tuple[tuple[Cut, float], ...]  # each with its seconds
    shapes: tuple[Element, ...]  # from Tiled's collision editor


class Tileset:
    def __init__(self, element: Element, owner: Path, files: Files) -> None:
        self.name = element.get("name", "")
        self.anchor = _ANCHORS[
            values.choice(element, "objectalignment", tuple(_ANCHORS), "unspecified")
        ]
        self.fills_cell = element.get("tilerendersize") == "grid"
        self.keeps_proportions = element.get("fillmode") == "preserve-aspect-fit"
        offset = element.find("tileoffset")
        self.offset: Pair = (
            (0, 0) if offset is None else (values.number(offset, "x"), values.number(offset, "y"))
        )
        self._entries = {values.whole(tile, "id", None): tile for tile in element.iterfind("tile")}
        self._images = {
            index: files.image(image, owner)
            for index, tile in self._entries.items()
            if (image := tile.find("image")) is not None
        }
        sheet = element.find("image")
        self._sheet = None if sheet is None else _Sheet(element, sheet, owner, files)

    def tile(self, index: int) -> Tile:
        entry = self._entries.get(index, Element("tile"))
        frames = tuple(
            (self._cut(values.whole(frame, "tileid", None)), values.whole(frame, "duration") / 1000)
            for frame in entry.iterfind("animation/frame")
        )
        if len(frames) > limits.FRAMES:
            raise StageError(
                Phrase("an animation has over {limit} frames. Remove some.", limit=limits.FRAMES)
            )
        shapes = tuple(entry.iterfind("objectgroup/object"))
        kind, properties = values.class_of(entry), values.properties(entry)
        return Tile(self, self._cut(index), kind, properties, frames, shapes)

    def _cut(self, index: int) -> Cut:
        if index in self._images:
            entry, image = self._entries[index], self._images[index]
            width, height = image.size
            x = values.whole(entry, "x", 0, 0, width - 1)
            y = values.whole(entry, "y", 0, 0, height - 1)
            width = values.whole(entry, "width", width - x, 1, width - x)
            return Cut(
                image, (x, y, width, values.whole(entry, "height", height - y, 1, height - y))
            )
        if self._sheet and (cut := self._sheet.cut(index)):
            return cut
        raise StageError(
            Phrase(
                "tileset {name} has no tile {index}. "
                "Erase the tiles that Tiled shows as red crosses.",
                name=quoted(self.name),
                index=index,
            )
        )


class _Sheet:
    """One image, cut along a grid."""

    def __init__(self, tileset: Element, image: Element, owner: Path, files: Files) -> None:
        self._image = files.image(image, owner)
        self._width = values.whole(tileset, "tilewidth", None, 1)
        self._height = values.whole(tileset, "tileheight", None, 1)
        self._margin = values.whole(tileset, "margin")
        self._spacing = values.whole(tileset, "spacing")
        self._columns = self._fitting(self._image.size[0], self._width)
        self._rows = self._fitting(self._image.size[1], self._height)

    def cut(self, index: int) -> Cut | None:
        if index >= self._columns * self._rows:
            return None
        row, column = divmod(index, self._columns)
        x = self._margin + column * (self._width + self._spacing)
        y = self._margin + row * (self._height + self._spacing)
        return Cut(self._image, (x, y, self._width, self._height))

    def _fitting(self, length: int, tile: int) -> int:
        return max(0, (length - self._margin + self._spacing) // (tile + self._spacing))


class Tilesets:
    """The tilesets that a map or a template lists."""

    def __init__(
        self, root: Element, owner: Path, files: Files, known: dict[Path, Tileset]
    ) -> None:
        self._by_first: dict[int, Tileset] = {}
        self._tiles: dict[int, Tile] = {}
        for element in root.iterfind("tileset"):
            source = element.get("source")
            with about(Phrase("tileset {name}", name=quoted(source or element.get("name", "")))):
                first = values.whole(element, "firstgid", None, 1, NUMBER_BITS)
                if source:
                    file = linked(owner, source)
                    if file not in known:
                        known[file] = Tileset(files.document(file, "tileset"), file, files)
                    self._by_first[first] = known[file]
                else:
                    self._by_first[first] = Tileset(element, owner, files)

    def tile(self, number: int) -> Tile:
        number &= NUMBER_BITS
        if number not in self._tiles:
            first = max((first for first in self._by_first if first <= number), default=None)
            if first is None:
                raise StageError(
                    Phrase(
                        "tile {number} is in no tileset. Erase it, or add its tileset.",
                        number=number,
                    )
                )
            self._tiles[number] = self._by_first[first].tile(number - first)
        return self._tiles[number]
