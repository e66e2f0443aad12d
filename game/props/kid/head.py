"""Keeps a head's picture, and paints it again when something has changed."""

from pygame import FRect

from game.graphics.canvas import Canvas, scaled
from game.graphics.layer import Layer
from game.graphics.picture import Picture
from game.props.cream import FaceCream
from game.props.cream.face import BOUNDS as CREAM_BOUNDS
from game.props.kid.face import Features
from game.props.kid.figure import Figure
from game.props.kid.head_painter import painter_for

_TILTING = 60  # more room that a tilted head needs
_WORN_ROOM = FRect(-200, -430, 400, 710)


class Head:
    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        # With cream and hats, since eight new layers would hold up the frame of a hit.
        self._room = CREAM_BOUNDS.unionall([_WORN_ROOM, figure.area.inflate(_TILTING, _TILTING)])
        self._layer = Layer()
        self._eyeballs = Layer()

    def picture(self, canvas: Canvas, size: float, features: Features, cream: FaceCream) -> Picture:
        look = features, cream, cream.revision, size
        if picture := self._layer.find(canvas, look):
            return picture
        painter = painter_for(self._figure)(self._figure, size, features, cream, self._eyeballs)
        return self._layer.paint(canvas, look, scaled(self._room, size), painter.paint)
