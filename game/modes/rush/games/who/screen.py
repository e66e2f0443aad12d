"""The studio's big screen: the question, its picture, and at last the faces that answer it."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, INK
from game.modes.rush.games.who.lines import LINES, REVERSE
from game.modes.rush.games.who.rules import Quiz
from game.system.language import _
from game.ui.layout import spread

BIG_SCREEN = FRect(460, 84, 1000, 340)

FacePainter = Callable[[Canvas, int, Vector2, float], None]  # whose, where, and at what size

_PICTURE = Vector2(BIG_SCREEN.left + 185, BIG_SCREEN.centery)
_WORDS = FRect(BIG_SCREEN.left + 370, BIG_SCREEN.top + 16, 606, BIG_SCREEN.height - 32)
_TEXT_SIZE, _TEXT_LINES = 78, 4
_HEADING_HEIGHT, _HEADING_SIZE = 110, 56
_FACE_PITCH, _FACE_SIZE = 230, 0.32


def draw_question(canvas: Canvas, view: Quiz) -> None:
    if not view.ticks:
        return
    _draw_picture(canvas, view)
    if view.is_reversed:
        heading, room = _divided(_WORDS)
        _write(canvas, _question(view), heading, _HEADING_SIZE)
        _write(canvas, _(LINES[REVERSE]), room, _TEXT_SIZE, CHERRY)
    else:
        _write(canvas, _question(view), _WORDS, _TEXT_SIZE)


def draw_answer(canvas: Canvas, view: Quiz, stars: Sequence[int], draw_face: FacePainter) -> None:
    _draw_picture(canvas, view)
    heading, room = _divided(_WORDS)
    _write(
        canvas, _(LINES[REVERSE]) if view.is_reversed else _question(view), heading, _HEADING_SIZE
    )
    if not stars:
        canvas.sprite("rush/who/nobody", room.center)
        return
    pitch = min(_FACE_PITCH, room.width / len(stars))
    size = round(pitch / _FACE_PITCH, 1)
    for star, at in zip(stars, spread(room.center, len(stars), pitch), strict=True):
        canvas.sprite("rush/who/rosette", at, size)
        draw_face(canvas, star, at, _FACE_SIZE * size)


def _question(view: Quiz) -> str:
    return view.typed or _(LINES[view.question])


def _draw_picture(canvas: Canvas, view: Quiz) -> None:
    canvas.sprite(f"rush/who/question_{view.question}", _PICTURE)
    if view.is_reversed:
        canvas.sprite("rush/who/struck_out", _PICTURE)


def _divided(room: FRect) -> tuple[FRect, FRect]:
    heading = FRect(room.topleft, (room.width, _HEADING_HEIGHT))
    return heading, FRect(heading.bottomleft, (room.width, room.height - _HEADING_HEIGHT))


def _write(canvas: Canvas, text: str, room: FRect, size: int, colour: str = INK) -> None:
    canvas.text(
        text,
        room.center,
        size,
        colour=colour,
        width=room.width,
        lines=_TEXT_LINES,
        height=room.height,
    )
