"""Walks a map from its bottom layer up, collecting its art and its shapes."""

from dataclasses import dataclass, field
from itertools import islice, product
from pathlib import Path
from xml.etree.ElementTree import Element

from pygame import Vector2

from game.engine.phrase import Phrase
from game.stage import life, limits
from game.stage.limits import StageError, about, concerning, quoted
from game.stage.pieces import Cut, Frame, Look, Piece, Tint, Words
from game.stage.tiled import cells, placing, values
from game.stage.tiled.files import Files
from game.stage.tiled.layers import Layer
from game.stage.tiled.objects import MapObject, ObjectReader

SURFACE = "surface"
FURNITURE = "furniture"

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
_ALIGNMENTS = {"center": 0.5, "right": 1, "bottom": 1}
_IT, _SHRINK_IT = Phrase("it"), Phrase("Make it smaller.")
_GOLDEN_STEP = 0.618  # spreads phases evenly, however many there are


@dataclass(frozen=True)
class Shape:
    """An object as it lies on the map, in the map's pixels."""

    label: Phrase
    kind: str
    form: str
    outline: list[Vector2]
    properties: values.Properties
    visible: bool = True


@dataclass
class Contents:
    size: tuple[int, int]
    background: tuple[int, int, int, int] | None
    properties: values.Properties
    pieces: list[Piece] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    files: tuple[Path, ...] = ()


def read_map(file: Path, furnished: bool = False) -> Contents:
    """In a `furnished` map, a tile of furniture is solid, and stands in the foreground."""
    files = Files()
    contents = _Reader(files.document(file, "map"), file, files, furnished).read()
    contents.files = files.used
    return contents


class _Reader:
    def __init__(self, root: Element, file: Path, files: Files, furnished: bool) -> None:
        orientation = root.get("orientation", "orthogonal")
        if orientation != "orthogonal":
            raise StageError(
                Phrase(
                    "the map is {orientation}. "
                    "Set Map > Map Properties > Orientation to Orthogonal.",
                    orientation=quoted(orientation),
                )
            )
        if values.switch(root, "infinite"):
            raise StageError(Phrase("the map is infinite. Untick Map > Map Properties > Infinite."))
        columns, rows = cells.grid_size(root)
        self._grid = (
            values.whole(root, "tilewidth", None, 1),
            values.whole(root, "tileheight", None, 1),
        )
        size = columns * self._grid[0], rows * self._grid[1]
        limits.check_size(
            Phrase("the map"), *size, Phrase("Make it smaller with Map > Resize Map.")
        )
        self._root, self._file, self._files = root, file, files
        self._order = values.choice(root, "renderorder", _RENDER_ORDERS, "right-down")
        self._objects = ObjectReader(root, file, files)
        self._solid_tiles = 0
        self._standing = (FURNITURE,) if furnished else ()
        background = values.colour(root, "backgroundcolor")
        self._contents = Contents(size, background, values.properties(root))

    def read(self) -> Contents:
        layers = list(islice(Layer(self._root).inside(), limits.LAYERS + 1))
        if len(layers) > limits.LAYERS:
            raise StageError(
                Phrase(
                    "the map has over {limit} layers. Merge or delete some.", limit=limits.LAYERS
                )
            )
        _check_cell_count(layers)
        readers = {
            "layer": self._read_tiles,
            "imagelayer": self._read_image,
            "objectgroup": self._read_objects,
        }
        for layer in layers:
            with about(layer.label):
                readers[layer.element.tag](layer)
        return self._contents

    def _read_tiles(self, layer: Layer) -> None:
        width, height = self._grid
        left = layer.offset[0] + values.number(layer.element, "x") * width
        top = layer.offset[1] + values.number(layer.element, "y") * height
        numbers = cells.numbers(layer.element)
        if not layer.visible:
            return
        self._check_room(len(numbers) - numbers.count(0))
        known: dict[int, tuple[placing.Placing, tuple[Frame, ...]]] = {}
        for column, row, number in cells.filled(layer.element, numbers, self._order):
            if number not in known:
                cell = cells.Cell.of(number)
                tile = self._objects.tilesets.tile(cell.number)
                placed = placing.in_cell(tile, cell, self._grid, layer.tint)
                known[number] = placed, placed.frames
            placed, frames = known[number]
            x, y = left + column * width, top + (row + 1) * height
            centre = x + placed.centre.x, y + placed.centre.y
            motion = self._motion(placed.tile.properties)
            kind = placed.tile.kind
            in_front = layer.in_front or kind in self._standing
            self._add(Piece(placed.look, centre, in_front, frames, motion))
            if kind in (SURFACE, *self._standing):
                label = concerning(layer.label, Phrase("tile {x},{y}", x=column, y=row))
                self._add_solid_parts(placed, Vector2(x, y), label, kind)

    def _read_image(self, layer: Layer) -> None:
        element = layer.element.find("image")
        if element is None or not (element.get("source") or len(element)):
            return
        image = self._files.image(element, self._file)
        if not layer.visible:
            return
        look = Look(Cut.whole(image), image.size, tint=layer.tint)
        spots = []
        for axis, name in enumerate(("repeatx", "repeaty")):
            length, start = image.size[axis], layer.offset[axis]
            steps = range(1)
            if values.switch(layer.element, name):
                start = start % length - length
                steps = range(0, self._contents.size[axis] + 2 * length, length)
            spots.append([start + step + length / 2 for step in steps])
        for x, y in product(*spots):
            self._add(Piece(look, (x, y), layer.in_front))

    def _read_objects(self, layer: Layer) -> None:
        items = [self._objects.read(element) for element in layer.element.iterfind("object")]
        if layer.element.get("draworder") != "index":
            items.sort(key=lambda item: item.at.y)
        for item in items:
            with about(item.label):
                self._read_object(item, layer)

    def _read_object(self, item: MapObject, layer: Layer) -> None:
        label, offset = concerning(layer.label, item.label), Vector2(layer.offset)
        visible = layer.visible and item.visible
        tint = (*layer.tint[:3], layer.tint[3] * item.opacity)
        kind, outline = item.kind, item.outline
        if item.tile:
            placed = placing.as_object(item.tile, item, tint)
            outline = _corners(placed)
            if visible:
                x, y = placed.centre + offset
                motion = self._motion(item.properties)
                in_front = layer.in_front or kind in self._standing
                self._add(Piece(placed.look, (x, y), in_front, placed.frames, motion))
            if visible and kind in (SURFACE, *self._standing):
                self._add_solid_parts(placed, offset, label, kind)
                return
        elif item.text is not None:
            if visible and min(item.size) >= 1:
                x, y = item.placed(item.size / 2) + offset
                look, motion = _lettered(item, item.text, tint), self._motion(item.properties)
                self._add(Piece(look, (x, y), layer.in_front, motion=motion))
        else:
            kind = kind or item.name  # Name is the first box that Tiled offers
        outline = [corner + offset for corner in outline]
        self._contents.shapes.append(
            Shape(label, kind, item.form, outline, item.properties, visible)
        )

    def _add_solid_parts(
        self, placed: placing.Placing, offset: Vector2, label: Phrase, kind: str
    ) -> None:
        """A tile is solid in its collision shapes, or all over if it has none."""
        self._solid_tiles += 1
        if self._solid_tiles > limits.SURFACES:
            raise StageError(
                Phrase(
                    "over {limit} tiles are surfaces. Draw a few big rectangles instead.",
                    limit=limits.SURFACES,
                )
            )
        parts = [self._objects.read(element) for element in placed.tile.shapes]
        outlines = [(part.form, [placed.placed(at) for at in part.outline]) for part in parts]
        for form, outline in outlines or [("rectangle", _corners(placed))]:
            moved = [corner + offset for corner in outline]
            self._contents.shapes.append(Shape(label, kind, form, moved, {}))

    def _check_room(self, count: int) -> None:
        if len(self._contents.pieces) + count > limits.PIECES:
            raise StageError(
                Phrase(
                    "the map draws over {limit} tiles. Use fewer, bigger ones.", limit=limits.PIECES
                )
            )

    def _add(self, piece: Piece) -> None:
        self._check_room(1)
        limits.check_size(_IT, *piece.look.extent, _SHRINK_IT)
        self._contents.pieces.append(piece)

    def _motion(self, properties: values.Properties) -> life.Motion | None:
        if not properties.get("motion"):
            return None
        way = life.Way(values.choice(properties, "motion", tuple(life.Way), ""))
        return life.Motion(
            way,
            values.number(properties, "reach", life.USUAL_REACH[way], 0, 2000),
            values.number(properties, "seconds", life.USUAL_SECONDS, 1, 600),
            values.number(properties, "phase", len(self._contents.pieces) * _GOLDEN_STEP % 1, 0, 1),
        )


def _check_cell_count(layers: list[Layer]) -> None:
    count = 0
    for layer in layers:
        if layer.element.tag == "layer":
            with about(layer.label):
                columns, rows = cells.grid_size(layer.element)
            count += columns * rows
    if count > limits.CELLS:
        raise StageError(
            Phrase(
                "its tile layers have {count} cells, and the limit is {limit}. "
                "Use bigger tiles or fewer layers.",
                count=count,
                limit=limits.CELLS,
            )
        )


def _corners(placed: placing.Placing) -> list[Vector2]:
    width, height = placed.tile.cut.size
    return [placed.placed(Vector2(at)) for at in ((0, 0), (width, 0), (width, height), (0, height))]


def _lettered(item: MapObject, text: Element, tint: Tint) -> Look:
    letters, height = text.text or "", values.whole(text, "pixelsize", 16, 1, 400)
    if len(letters) > min(limits.LETTERS, limits.TEXT_AREA // height**2):
        raise StageError(
            Phrase("its text is too long for its size. Shorten it, or use a smaller font.")
        )
    words = Words(
        letters,
        height,
        values.colour(text, "color") or (0, 0, 0, 255),
        (_ALIGNMENTS.get(text.get("halign", ""), 0), _ALIGNMENTS.get(text.get("valign", ""), 0)),
        values.switch(text, "wrap"),
    )
    return Look(words, (item.size.x, item.size.y), angle=item.angle % 360, tint=tint)
