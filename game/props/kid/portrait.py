"""A still head, for a card or a counter."""

import random

from game.engine.setup import Player
from game.graphics.canvas import Canvas, Point, scaled
from game.graphics.layer import Layer
from game.props.cream import FaceCream
from game.props.kid.expressions import EXPRESSIONS, Feeling
from game.props.kid.face import Face
from game.props.kid.figure import figure_of
from game.props.kid.head_painter import painter_for


def draw_portrait(
    canvas: Canvas, who: Player | str, at: Point, size: float, feeling: Feeling = Feeling.HAPPY
) -> None:
    """Of a player, or of the kid with that id. `at` is the middle of the face."""
    figure = figure_of(who)

    def paint(sheet: Canvas) -> None:
        features = Face(figure.character, random.Random(0), EXPRESSIONS[feeling]).features()
        painter_for(figure)(figure, size, features, FaceCream(), Layer()).paint(sheet)

    area = scaled(figure.area, size)
    canvas.stamp(canvas.composite(("portrait", figure, size, feeling), area, paint), at)
