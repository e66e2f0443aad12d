"""What a map means to the game: its title and gravity, its places, and its surfaces."""

import os
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from pygame import FRect, Vector2

from game.engine.floor import Floor
from game.engine.phrase import Phrase
from game.engine.setup import MAX_PLAYERS
from game.graphics.canvas import HEIGHT, WIDTH
from game.stage import floors, limits
from game.stage.kinds import refuse_other_kinds
from game.stage.limits import StageError, about, concerning, quoted
from game.stage.pieces import Cut, Pair, Piece, Polygon, Words
from game.stage.tiled import values
from game.stage.tiled.reader import SURFACE, Contents, Shape, read_map

AMBIENCES = ("kitchen", "fair", "garden", "moon")
ANY_COUNT = 0

_SCREEN = FRect(0, 0, WIDTH, HEIGHT)
_USUAL_ROW = (110, 145, 1700, 535)
_USUAL_SPOTS = {"toy": (960, 960), "pie": (960, 860)}
_USUAL_SURFACE = ((0, 680), (WIDTH, 680), (WIDTH, HEIGHT), (0, HEIGHT))
_PLACES = ("kids", "toy", "pie")
_SMALLEST_ROW = (400, 100)
_LEAST_SHOWN = 0.55  # a map that would lose more than the rest by cropping is shown whole


@dataclass(frozen=True)
class Fit:
    """How a map lies on the screen: centred, and never stretched."""

    zoom: float
    corner: Pair

    @classmethod
    def centred(cls, size: Pair, zoom: float) -> "Fit":
        return cls(zoom, ((WIDTH - size[0] * zoom) / 2, (HEIGHT - size[1] * zoom) / 2))

    def point(self, at: Pair | Vector2) -> Pair:
        return self.corner[0] + at[0] * self.zoom, self.corner[1] + at[1] * self.zoom

    def box(self, shape: Shape) -> FRect:
        xs, ys = zip(*map(self.point, shape.outline), strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@dataclass(frozen=True, eq=False)
class Plan:
    file: Path
    files: tuple[Path, ...]  # the map and all that it refers to
    size: tuple[int, int]
    background: tuple[int, int, int, int] | None
    pieces: tuple[Piece, ...]
    fit: Fit
    title: str
    gravity: float
    ambience: str
    needs_table: bool
    rows: dict[int, FRect]  # by the number of kids, or ANY_COUNT
    toy: Pair
    pie: Pair
    surfaces: tuple[Polygon, ...]
    notes: tuple[str, ...]  # what the maker of the map might not expect
    floor: Floor | None = None  # only an arena has one


def read_plan(file: Path) -> Plan:
    with about(file):
        file = Path(os.path.normpath(file.absolute()))
        refuse_other_kinds(file)
        arena = floors.is_arena(file)
        contents = read_map(file, furnished=arena)
        _check_workload(contents)
        shapes = [shape for shape in contents.shapes if shape.visible]
        marks = [shape for shape in shapes if shape.kind in _PLACES]
        fit = _fit(contents.size, marks)
        rows = _rows([mark for mark in marks if mark.kind == "kids"], fit)
        needs_table = values.switch(contents.properties, "table", not (rows or arena))
        surfaces = _surfaces([shape for shape in shapes if shape.kind == SURFACE], fit)
        title = limits.one_line(contents.properties.get("title", "")) or _title_from(file)
        return Plan(
            file=file,
            files=contents.files,
            size=contents.size,
            background=contents.background,
            pieces=tuple(contents.pieces),
            fit=fit,
            title=title[: limits.TITLE_LETTERS],
            gravity=values.number(contents.properties, "gravity", 1, 0.05, 3),
            ambience=values.choice(contents.properties, "ambience", AMBIENCES, "kitchen"),
            needs_table=needs_table,
            rows={ANY_COUNT: FRect(_USUAL_ROW)} | rows,
            toy=_spot("toy", marks, fit),
            pie=_spot("pie", marks, fit),
            surfaces=(*surfaces, _USUAL_SURFACE) if needs_table or not surfaces else surfaces,
            notes=_notes(contents, arena),
            floor=_floor(shapes, fit, contents) if arena else None,
        )


def _title_from(file: Path) -> str:
    name = unicodedata.normalize("NFC", file.stem)  # macOS parts an accent from its letter
    words = limits.one_line(name.replace("_", " ").replace("-", " "))
    return words[:1].upper() + words[1:] or "?"


def _check_workload(contents: Contents) -> None:
    uses = Counter(piece.look for piece in contents.pieces)
    animations = {id(piece.frames): piece.frames for piece in contents.pieces}.values()
    looks = {*uses, *(frame.look for frames in animations for frame in frames)}
    images = {look.source.image for look in looks if isinstance(look.source, Cut)}
    areas = {look: look.extent[0] * look.extent[1] for look in looks}
    decoded = sum(image.size[0] * image.size[1] for image in images)
    if max(decoded, sum(areas.values())) > limits.DECODED_AREA:
        raise StageError(
            Phrase(
                "its pictures have over {limit} million pixels together. "
                "Use fewer or smaller ones.",
                limit=limits.DECODED_AREA // 10**6,
            )
        )
    if sum(areas[look] * count for look, count in uses.items()) > limits.PAINTED_AREA:
        raise StageError(
            Phrase(
                "it paints over {limit} million pixels. Delete pictures that others cover.",
                limit=limits.PAINTED_AREA // 10**6,
            )
        )


def _fit(size: Pair, marks: list[Shape]) -> Fit:
    """Fills the screen, unless that would crop a place or too much of the picture."""
    least, most = sorted((WIDTH / size[0], HEIGHT / size[1]))
    filling = Fit.centred(size, most)
    if least / most >= _LEAST_SHOWN and all(_on_screen(mark, filling) for mark in marks):
        return filling
    whole = Fit.centred(size, least)
    for mark in marks:
        if not _on_screen(mark, whole):
            raise StageError(concerning(mark.label, Phrase("it is off the map. Drag it inside.")))
    return whole


def _on_screen(mark: Shape, fit: Fit) -> bool:
    box = fit.box(mark)
    screen = _SCREEN.inflate(4, 4)
    return screen.contains(box) if mark.kind == "kids" else screen.collidepoint(box.center)


def _rows(marks: list[Shape], fit: Fit) -> dict[int, FRect]:
    rows: dict[int, FRect] = {}
    for mark in marks:
        with about(mark.label):
            count = values.whole(mark.properties, "players", ANY_COUNT, 1, MAX_PLAYERS)
            if count in rows:
                raise StageError(
                    Phrase("it is a second row of kids. Delete it, or set its players.")
                )
            row = rows[count] = fit.box(mark)
            upright = len({round(corner.y) for corner in mark.outline}) <= 2
            if mark.form != "rectangle" or not upright:
                raise StageError(
                    Phrase("the kids need a level rectangle. Draw one, with Rotation 0.")
                )
            if row.width < _SMALLEST_ROW[0] or row.height < _SMALLEST_ROW[1]:
                raise StageError(Phrase("it is too small for the kids. Drag it wider and taller."))
    return rows


def _spot(kind: str, marks: list[Shape], fit: Fit) -> Pair:
    found = [mark for mark in marks if mark.kind == kind]
    if len(found) > 1:
        with about(found[1].label):
            raise StageError(
                Phrase("it is a second {kind}. Delete it, or change its class.", kind=kind)
            )
    return fit.box(found[0]).center if found else _USUAL_SPOTS[kind]


def _surfaces(shapes: list[Shape], fit: Fit) -> tuple[Polygon, ...]:
    if len(shapes) > limits.SURFACES:
        raise StageError(
            Phrase("it has over {limit} surfaces. Use fewer, bigger ones.", limit=limits.SURFACES)
        )
    return tuple(_solid(shape, fit) for shape in shapes)


def _solid(shape: Shape, fit: Fit) -> Polygon:
    points = [fit.point(corner) for corner in shape.outline]
    points = [point for index, point in enumerate(points) if point != points[index - 1]]
    with about(shape.label):
        if len(points) > limits.CORNERS:
            raise StageError(
                Phrase("it has over {limit} corners. Delete some.", limit=limits.CORNERS)
            )
        edges = [(Vector2(points[index - 1]), Vector2(end)) for index, end in enumerate(points)]
        if any(_straddles(a, b) and _straddles(b, a) for a, b in combinations(edges, 2)):
            raise StageError(Phrase("its outline crosses itself. Drag its corners apart."))
        if shape.form == "polyline" or abs(sum(start.cross(end) for start, end in edges)) < 1:
            raise StageError(
                Phrase(
                    "a surface needs an inside. "
                    "Draw it as a rectangle, an ellipse or a closed polygon."
                )
            )
    return tuple(points)


def _straddles(edge: tuple[Vector2, Vector2], line: tuple[Vector2, Vector2]) -> bool:
    along = line[1] - line[0]
    return along.cross(edge[0] - line[0]) * along.cross(edge[1] - line[0]) < 0


def _floor(shapes: list[Shape], fit: Fit, contents: Contents) -> Floor:
    marks = [(shape, fit.box(shape)) for shape in shapes if floors.is_piece(shape)]
    return floors.read_floor(marks, contents.properties)


def _notes(contents: Contents, arena: bool) -> tuple[str, ...]:
    places = () if arena else _PLACES
    known = (*(floors.CLASSES if arena else _PLACES), SURFACE)
    read = {"title", "gravity", "ambience", "table", *["drift"] * arena}
    notes = []
    if unmarked := [k for k in places if all(shape.kind != k for shape in contents.shapes)]:
        notes.append(f"default places for {', '.join(unmarked)}")
    if hidden := sorted({s.kind for s in contents.shapes if s.kind in known and not s.visible}):
        notes.append(f"hidden, so not used: {', '.join(hidden)}")
    if strange := sorted({s.kind for s in contents.shapes if s.kind and s.kind not in known}):
        notes.append(f"classes with no meaning here: {', '.join(map(quoted, strange[:5]))}")
    pictures = {s.kind for s in contents.shapes if s.kind in known and not floors.is_piece(s)}
    if arena and (idle := sorted(pictures - {SURFACE})):
        notes.append(f"only a shape can have the class, and no picture: {', '.join(idle)}")
    if unread := sorted(contents.properties.keys() - read):
        notes.append(f"properties with no meaning here: {', '.join(map(quoted, unread[:5]))}")
    if any(isinstance(piece.look.source, Words) for piece in contents.pieces):
        notes.append("text is drawn in the game's own font")
    width, height = contents.size
    if any(p.look.size[0] > 1.5 * width and p.look.size[1] > 1.5 * height for p in contents.pieces):
        notes.append(
            "a picture is far larger than the map, so only a corner shows: "
            "to have a photo upright and fitted, drop it on the game's window"
        )
    return tuple(notes)
