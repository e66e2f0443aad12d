"""Puts a head together from its layers."""

import random
from collections.abc import Iterator

import pygame
from pygame import FRect, Surface, Vector2

from game.graphics import art
from game.graphics.art import Picture
from game.graphics.canvas import Canvas, Point, Stretch, scaled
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
_SMALL_PARTS = ("nose", "iris", "brow_arched", "brow_knitted", "queasy", "cheek")
_CHEEK_ROOM = FRect(-240, 0, 480, 170)
_WORN_ROOM = FRect(-200, -430, 400, 710)
_FULL_CHEEKS = {"chew": (1,), "~chew": (-1,), "gulp": (-1, 1)}


class Head:
    """Keeps its picture, and redraws it into the same pixels when something has changed."""

    def __init__(self, kid_id: str) -> None:
        self._id = kid_id
        self._pad: Canvas | None = None
        self._pad_fit = 0.0, 0.0
        self._picture: Picture | None = None
        self._shown: object = None

    def picture(self, canvas: Canvas, size: float, features: Features, cream: FaceCream) -> Picture:
        shown = (features, cream, cream.revision, size, canvas.scale)
        if self._picture is None or shown != self._shown:
            area = art.drawing(f"kids/{self._id}/{HEAD_SPRITES[features.tilt]}")[0]
            area = area.union(_CHEEK_ROOM).inflate(8, 8)
            if not cream.bare:
                area = area.union(CREAM_BOUNDS)
            if features.worn:
                area = area.union(_WORN_ROOM)
            self._shown = None  # painting can be broken off when a frame runs out of time
            sheet = self._clear_sheet(canvas, area, size)
            _Painter(sheet, self._id, size, features).paint(cream)
            self._picture, self._shown = sheet.snapshot(), shown
        return self._picture

    def _clear_sheet(self, canvas: Canvas, area: FRect, size: float) -> Canvas:
        """Cut from a pad with room for cream: eight new sheets would hold up the hit's frame."""
        if self._pad is None or self._pad_fit != (size, canvas.scale):
            heads = [art.drawing(f"kids/{self._id}/{name}")[0] for name in HEAD_SPRITES.values()]
            room = CREAM_BOUNDS.unionall([_WORN_ROOM, *heads]).inflate(8, 8)
            self._pad, self._pad_fit = canvas.layer(scaled(room, size)), (size, canvas.scale)
        cut = self._pad.pixels(scaled(area, size)).clip(self._pad.surface.get_rect())
        sheet = Canvas(self._pad.surface.subsurface(cut), canvas.scale, canvas.supplies)
        sheet.origin = self._pad.origin - cut.topleft
        sheet.surface.fill(0)
        return sheet


def draw_portrait(
    canvas: Canvas, kid_id: str, at: Point, size: float, feeling: Feeling = Feeling.HAPPY
) -> None:
    """A still head; `at` is the middle of the face."""

    def make() -> Picture:
        face = Face(CAST[kid_id], random.Random(0), EXPRESSIONS[feeling])
        head = Head(kid_id).picture(canvas, size, face.features(), FaceCream())
        return Picture(head.surface.copy(), head.pivot)  # the copy lets go of the pad

    canvas.stamp(canvas.remember(("portrait", kid_id, size, feeling), make), at)


def prepare_portrait(canvas: Canvas, kid_id: str, size: float) -> None:
    canvas.prepare(f"kids/{kid_id}/{HEAD_SPRITES[0]}", size)


def head_sprites(kid_id: str, size: float) -> Iterator[str]:
    character = CAST[kid_id]
    heads = HEAD_SPRITES.values() if size <= LARGEST_TILTED else (HEAD_SPRITES[0],)
    for part in (*heads, *_SMALL_PARTS):
        yield f"kids/{kid_id}/{part}"
    for eye in (*OPEN_EYES, *SHUT_EYES, *(f"{eye}_white" for eye in OPEN_EYES)):
        yield f"kids/eyes/{character.eyes}/{eye}"
    for mouth in (*TOOTHY_MOUTHS, *PLAIN_MOUTHS):
        yield _mouth_sprite(kid_id, mouth)
    yield "kids/eyes/smooth_cream"
    if character.glasses:
        yield "kids/glasses"


def _mouth_sprite(kid_id: str, mouth: str) -> str:
    folder = f"kids/mouths/{CAST[kid_id].teeth}" if mouth in TOOTHY_MOUTHS else "kids/mouths"
    return f"{folder}/{mouth}"


class _Painter:
    """Paints one set of features on a sheet whose (0, 0) is the middle of the face."""

    def __init__(self, sheet: Canvas, kid_id: str, size: float, features: Features) -> None:
        self._sheet, self._id, self._size, self._features = sheet, kid_id, size, features
        self._turn = Vector2(features.turn)

    def paint(self, cream: FaceCream) -> None:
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
        cream.draw(self._sheet, (0, 0), self._size)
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
        for side, eye in zip((-1, 1), features.eyes, strict=True):
            self._paint_eye(eye, side, Vector2(side * _EYE.x, _EYE.y) + turn)
        if CAST[self._id].glasses:
            self._put("kids/glasses", turn)
        brow = "knitted" if abs(features.slant) >= _KNITTED_FROM else "arched"
        for side, lift in zip((-1, 1), features.brows, strict=True):
            at = Vector2(side * _BROW.x, _BROW.y - lift) + turn
            self._put(f"kids/{self._id}/brow_{brow}", at, (-side, 1), side * features.slant)

    def _paint_eye(self, eye: str, side: int, at: Vector2) -> None:
        name = f"kids/eyes/{CAST[self._id].eyes}/{eye}"
        pop = self._features.pop or 1
        stretch = (-side * pop, pop)
        if self._features.creamy and self._features.pop and eye in SHUT_EYES:
            self._put("kids/eyes/smooth_cream", at)
        if eye in OPEN_EYES:
            self._sheet.stamp(self._eyeball(f"{name}_white", side, stretch), self._placed(at))
        self._put(name, at, stretch)

    def _eyeball(self, name: str, side: int, stretch: tuple[float, float]) -> Picture:
        """The iris goes on plain white, and multiplying by the eye's white cuts it to the lids."""
        sheet, size, features = self._sheet, self._size, self._features
        white = sheet.remember(
            (name, size, stretch, features.tilt),
            lambda: sheet.picture(name, size).bent(stretch, features.tilt),
        )
        ball = Canvas(Surface(white.surface.size, pygame.SRCALPHA, 32), sheet.scale, sheet.supplies)
        ball.surface.fill("white")
        ball.origin = Vector2(white.pivot)
        look = Vector2(features.gaze[0] - side * (0.2 + features.squint), features.gaze[1])
        at = look.elementwise() * _IRIS_REACH * size
        ball.sprite(f"kids/{self._id}/iris", at, size, stretch=features.iris)
        ball.surface.blit(white.surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return ball.snapshot()
