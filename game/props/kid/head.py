"""Puts a head together from its layers."""

import random
from collections.abc import Iterator
from functools import cache

from pygame import FRect, Vector2

from game.graphics import art
from game.graphics.canvas import Canvas, Point, Stretch, scaled
from game.graphics.layer import Layer
from game.graphics.picture import Picture
from game.props.cream import FaceCream
from game.props.cream.face import BOUNDS as CREAM_BOUNDS
from game.props.kid.characters import CAST
from game.props.kid.expressions import (
    EXPRESSIONS,
    MIRRORED,
    OPEN_EYES,
    PLAIN_MOUTHS,
    SHUT_EYES,
    TOOTHY_MOUTHS,
    Feeling,
)
from game.props.kid.face import Face, Features

MOUTH = Vector2(0, 95)
TILT = 6  # degrees. A head is drawn at both tilts as well, to be sharp while it holds one.
HEAD_SPRITES = {-TILT: "head_left", 0: "head", TILT: "head_right"}
LARGEST_TILTED = 0.9  # a size; above it, three drawings of every head would fill the cache
_EYE = Vector2(82, -20)
_BROW = Vector2(86, -96)
_IRIS_REACH = Vector2(15, 11)
_KNITTED_FROM = 12  # degrees of slant
_SMALL_PARTS = ("nose", "iris", "brow_arched", "brow_knitted", "fruit")
_CHEEK_ROOM = FRect(-240, 0, 480, 170)
_WORN_ROOM = FRect(-200, -430, 400, 710)
_EYEBALL_ROOM = FRect(-158, -104, 316, 164)  # for two that pop out, at either tilt
_FULL_CHEEKS = {"chew": (1,), "~chew": (-1,), "gulp": (-1, 1)}


class Head:
    """Keeps its picture, and paints it again when something has changed."""

    def __init__(self, kid_id: str) -> None:
        self._id = kid_id
        self._layer = Layer()
        self._eyeballs = Layer()
        self._placing = 0.0, 0  # the size and tilt of its picture

    def picture(self, canvas: Canvas, size: float, features: Features, cream: FaceCream) -> Picture:
        look = features, cream, cream.revision, size
        if picture := self._layer.find(canvas, look):
            return picture
        placing = size, features.tilt
        if placing == self._placing and (picture := self._layer.outdated(canvas)):
            return picture
        slow = not canvas.has(f"kids/{self._id}/{HEAD_SPRITES[features.tilt]}", size)
        if slow and size == self._placing[0] and (picture := self._layer.last(canvas)):
            return picture
        if not canvas.listing:
            self._placing = placing
        used = _area(self._id, features.tilt)
        if not cream.bare:
            used = used.union(CREAM_BOUNDS)
        if features.worn:
            used = used.union(_WORN_ROOM)
        painter = _Painter(self._id, size, features, cream, self._eyeballs)
        room = scaled(_room(self._id), size)
        return self._layer.paint(canvas, look, room, painter.paint, scaled(used, size))


def draw_portrait(
    canvas: Canvas, kid_id: str, at: Point, size: float, feeling: Feeling = Feeling.HAPPY
) -> None:
    """A still head; `at` is the middle of the face."""

    def paint(sheet: Canvas) -> None:
        features = Face(CAST[kid_id], random.Random(0), EXPRESSIONS[feeling]).features()
        _Painter(kid_id, size, features, FaceCream(), Layer()).paint(sheet)

    area = scaled(_area(kid_id, 0), size)
    canvas.stamp(canvas.composite(("portrait", kid_id, size, feeling), area, paint), at)


def prepare_portrait(canvas: Canvas, kid_id: str, size: float) -> None:
    canvas.prepare(f"kids/{kid_id}/{HEAD_SPRITES[0]}", size)


def head_sprites(kid_id: str, size: float) -> Iterator[str]:
    tilted = (HEAD_SPRITES[-TILT], HEAD_SPRITES[TILT]) if size <= LARGEST_TILTED else ()
    for part in (*tilted, "queasy", "cheek"):
        yield f"kids/{kid_id}/{part}"
    yield from face_sprites(kid_id)


def face_sprites(kid_id: str) -> Iterator[str]:
    """All that an upright head may need, but for eating."""
    character = CAST[kid_id]
    for part in (HEAD_SPRITES[0], *_SMALL_PARTS):
        yield f"kids/{kid_id}/{part}"
    for eye in (*OPEN_EYES, *SHUT_EYES, *(f"{eye}_white" for eye in OPEN_EYES)):
        yield f"kids/eyes/{character.eyes}/{eye}"
    for mouth in (*TOOTHY_MOUTHS, *PLAIN_MOUTHS):
        yield _mouth_sprite(kid_id, mouth)
    yield "kids/eyes/smooth_cream"
    if character.glasses:
        yield "kids/glasses"


@cache
def _area(kid_id: str, tilt: int) -> FRect:
    return art.drawing(f"kids/{kid_id}/{HEAD_SPRITES[tilt]}")[0].union(_CHEEK_ROOM).inflate(8, 8)


@cache
def _room(kid_id: str) -> FRect:
    """With cream and hats, since eight new layers would hold up the frame of a hit."""
    return CREAM_BOUNDS.unionall([_WORN_ROOM, *(_area(kid_id, tilt) for tilt in HEAD_SPRITES)])


def _mouth_sprite(kid_id: str, mouth: str) -> str:
    folder = f"kids/mouths/{CAST[kid_id].teeth}" if mouth in TOOTHY_MOUTHS else "kids/mouths"
    return f"{folder}/{mouth}"


class _Painter:
    """Paints one set of features on a sheet whose (0, 0) is the middle of the face."""

    def __init__(
        self,
        kid_id: str,
        size: float,
        features: Features,
        cream: FaceCream,
        eyeballs: Layer,
    ) -> None:
        self._id, self._size, self._features = kid_id, size, features
        self._cream, self._eyeballs = cream, eyeballs
        self._turn = Vector2(features.turn)
        self._eyes = tuple(zip((-1, 1), features.eyes, strict=True))

    def paint(self, sheet: Canvas) -> None:
        self._sheet = sheet
        # Before anything is on the sheet, so that a graphics card need not come back to it.
        self._balls = self._open_eyes()
        features, own = self._features, f"kids/{self._id}"
        self._sheet.sprite(f"{own}/{HEAD_SPRITES[features.tilt]}", (0, 0), self._size)
        if features.green:
            self._sheet.sprite(f"{own}/queasy", (0, 0), self._size, alpha=features.green)
        else:
            for side in _FULL_CHEEKS.get(features.mouth, ()):
                self._put(f"{own}/cheek", Vector2(), (side, 1))
        self._put(f"{own}/nose", self._turn * 1.4)
        if not features.pop:
            self._paint_features()
        self._cream.draw(self._sheet, (0, 0), self._size)
        if features.creamy:
            self._put(f"{own}/fruit", Vector2())
        if features.pop:
            self._paint_features()
        for prop in features.worn:
            self._put(prop.sprite, Vector2(prop.x, prop.y) + self._turn, prop.stretch, prop.angle)

    def _placed(self, point: Vector2) -> Vector2:
        return point.rotate(self._features.tilt) * self._size

    def _put(self, name: str, at: Vector2, stretch: Stretch = 1, angle: float = 0) -> None:
        angle += self._features.tilt
        self._sheet.sprite(name, self._placed(at), self._size, stretch=stretch, angle=angle)

    def _paint_features(self) -> None:
        features, turn = self._features, self._turn
        mouth = features.mouth.removeprefix(MIRRORED)
        facing = 1 if mouth == features.mouth else -1
        self._put(_mouth_sprite(self._id, mouth), MOUTH + Vector2(turn.x, turn.y / 2), (facing, 1))
        if self._balls:
            self._sheet.stamp(self._balls, self._placed(turn))
        for side, eye in self._eyes:
            self._paint_eye(eye, side, _eye_place(side) + turn)
        if CAST[self._id].glasses:
            self._put("kids/glasses", turn)
        brow = "knitted" if abs(features.slant) >= _KNITTED_FROM else "arched"
        for side, lift in zip((-1, 1), features.brows, strict=True):
            at = Vector2(side * _BROW.x, _BROW.y - lift) + turn
            self._put(f"kids/{self._id}/brow_{brow}", at, (-side, 1), side * features.slant)

    def _paint_eye(self, eye: str, side: int, at: Vector2) -> None:
        if self._features.creamy and self._features.pop and eye in SHUT_EYES:
            self._put("kids/eyes/smooth_cream", at)
        self._put(self._eye_sprite(eye), at, self._eye_stretch(side))

    def _eye_sprite(self, eye: str) -> str:
        return f"kids/eyes/{CAST[self._id].eyes}/{eye}"

    def _eye_stretch(self, side: int) -> tuple[float, float]:
        pop = self._features.pop or 1
        return -side * pop, pop

    def _open_eyes(self) -> Picture | None:
        """On a layer of their own, where the whites cut the irises to the lids."""
        features, layer = self._features, self._eyeballs
        if not any(eye in OPEN_EYES for eye in features.eyes):
            return None
        pupils = features.gaze, features.squint, features.iris
        look = features.eyes, features.pop, features.tilt, pupils, self._size
        room = scaled(_EYEBALL_ROOM, self._size)
        return layer.find(self._sheet, look) or layer.paint(
            self._sheet, look, room, self._paint_eyeballs
        )

    def _paint_eyeballs(self, sheet: Canvas) -> None:
        size, features = self._size, self._features
        for side, eye in self._eyes:
            if eye in OPEN_EYES:
                at, white = self._placed(_eye_place(side)), self._eye_sprite(f"{eye}_white")
                sheet.sprite(white, at, size, stretch=self._eye_stretch(side), angle=features.tilt)
                gaze = Vector2(features.gaze) - (side * (0.2 + features.squint), 0)
                iris = at + _IRIS_REACH.elementwise() * gaze * size
                sheet.ink(f"kids/{self._id}/iris", iris, size, features.iris)


def _eye_place(side: int) -> Vector2:
    return Vector2(side * _EYE.x, _EYE.y)
