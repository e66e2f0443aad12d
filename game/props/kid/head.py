"""Keeps a head's picture, and knows which sprites it may need."""

from collections.abc import Iterator

from pygame import FRect

from game.graphics.canvas import Canvas, scaled
from game.graphics.layer import Layer
from game.graphics.picture import Picture
from game.props.cream import FaceCream
from game.props.cream.face import BOUNDS as CREAM_BOUNDS
from game.props.kid.expressions import OPEN_EYES, PLAIN_MOUTHS, SHUT_EYES, TOOTHY_MOUTHS
from game.props.kid.face import Features
from game.props.kid.figure import HEAD_SPRITES, TILT, Figure
from game.props.kid.head_painter import PHOTO_MOUTH, mouth_sprite, painter_for

LARGEST_TILTED = 0.9  # a size; above it, three drawings of every head would fill the cache
_SMALL_PARTS = ("nose", "iris", "brow_arched", "brow_knitted", "fruit")
_WORN_ROOM = FRect(-200, -430, 400, 710)


class Head:
    """Keeps its picture, and paints it again when something has changed."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        # With cream and hats, since eight new layers would hold up the frame of a hit.
        self._room = CREAM_BOUNDS.unionall([_WORN_ROOM, *figure.areas.values()])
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
        slow = not canvas.has(self._figure[HEAD_SPRITES[features.tilt]], size)
        if slow and size == self._placing[0] and (picture := self._layer.last(canvas)):
            return picture
        if not canvas.listing:
            self._placing = placing
        painter = painter_for(self._figure)(self._figure, size, features, cream, self._eyeballs)
        return self._layer.paint(canvas, look, scaled(self._room, size), painter.paint)


def head_sprites(figure: Figure, size: float) -> Iterator[str]:
    tilted = (HEAD_SPRITES[-TILT], HEAD_SPRITES[TILT]) if size <= LARGEST_TILTED else ()
    for part in () if figure.photo else (*tilted, "queasy", "cheek"):
        yield figure[part]
    yield from face_sprites(figure)


def face_sprites(figure: Figure) -> Iterator[str]:
    """All that an upright head may need, but for eating."""
    for part in (HEAD_SPRITES[0], *_SMALL_PARTS):
        yield figure[part]
    for eye in (*OPEN_EYES, *SHUT_EYES, *(f"{eye}_white" for eye in OPEN_EYES)):
        yield f"kids/eyes/{figure.character.eyes}/{eye}"
    if figure.photo:
        yield from (figure["photo"], figure["jaw"], figure["jaw_paper"], PHOTO_MOUTH)
    else:
        yield from (mouth_sprite(figure, mouth) for mouth in (*TOOTHY_MOUTHS, *PLAIN_MOUTHS))
    yield "kids/eyes/smooth_cream"
    yield from filter(None, (figure.eyewear, figure.hat))
