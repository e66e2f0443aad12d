"""A counting card. The clown's and the players' are alike, as the game is to make them match."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import INK

SIZE = Vector2(200, 170)  # at size 1
MOST_FROWNS = 3

_NUMBER_AT, _NUMBER_SIZE = Vector2(0, -26), 124
_VERDICT_AT, _FROWN_PITCH = Vector2(0, 50), 58


def draw_face_down(canvas: Canvas, at: Vector2, size: float, is_tapped: bool) -> None:
    canvas.sprite("rush/count/card_tapped" if is_tapped else "rush/count/card_back", at, size)


def draw_face_up(canvas: Canvas, at: Vector2, size: float, count: int, miss: int | None) -> None:
    """A tick if it is right, or a frown for each that it is out by. None is not judged yet."""
    canvas.sprite("rush/count/card_gold" if miss == 0 else "rush/count/card", at, size)
    canvas.text(str(count), at + _NUMBER_AT * size, round(_NUMBER_SIZE * size), colour=INK)
    verdict = at + _VERDICT_AT * size
    if miss == 0:
        canvas.sprite("rush/count/tick", verdict, size)
    elif miss:
        frowns = min(miss, MOST_FROWNS)
        places = (_FROWN_PITCH * (frown - (frowns - 1) / 2) for frown in range(frowns))
        canvas.sprites((("rush/count/frown", x, 0) for x in places), verdict, size)
