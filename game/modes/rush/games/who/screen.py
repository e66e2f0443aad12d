"""The studio's big screen: the question, and its picture with somebody's face in it."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, INK
from game.modes.rush.games.who.lines import LINES, REVERSE
from game.modes.rush.games.who.rules import Quiz
from game.props.kid import Feeling
from game.system.language import _
from game.ui.layout import spread

BIG_SCREEN = FRect(460, 84, 1000, 340)
PICTURE = FRect(-240, -160, 480, 320)  # about its middle
HEAD, THING = Vector2(-116, -8), Vector2(116, 0)  # in a picture: who does it, and to what

# Whose face, or None for nobody's; where; at what size; and how it feels.
FacePainter = Callable[[Canvas, int | None, Vector2, float, Feeling], None]

_PICTURE_AT = Vector2(BIG_SCREEN.left + 252, BIG_SCREEN.centery)
_WORDS = FRect(BIG_SCREEN.left + 512, BIG_SCREEN.top + 14, 470, BIG_SCREEN.height - 28)
_TEXT_SIZE, _TEXT_LINES = 70, 5
_HEADING_HEIGHT, _HEADING_SIZE = 130, 48
_HEAD_SIZE = 0.38
_FEELINGS = {
    "sock": Feeling.OPEN_WIDE,
    "bath": Feeling.OPEN_WIDE,
    "biscuit": Feeling.MUNCH,
    "sleep": Feeling.RELIEF,
    "ghost": Feeling.SILLY,
    "pirate": Feeling.DETERMINED,
    "alien": Feeling.DETERMINED,
    "snowball": Feeling.DETERMINED,
}


def draw(
    canvas: Canvas, view: Quiz, faces: Sequence[int], draw_face: FacePainter, bow: float = 0
) -> None:
    """Several faces have a picture each, in place of the words. `bow` lowers their heads."""
    if len(faces) <= 1:
        _draw_picture(canvas, view, _PICTURE_AT, 1, next(iter(faces), None), draw_face, bow)
        _draw_words(canvas, view)
        return
    pitch = BIG_SCREEN.width / len(faces)
    size = min(1, round(pitch / PICTURE.width - 0.04, 2))
    for face, at in zip(faces, spread(BIG_SCREEN.center, len(faces), pitch), strict=True):
        _draw_picture(canvas, view, at, size, face, draw_face, bow)


def _draw_picture(
    canvas: Canvas,
    view: Quiz,
    at: Vector2,
    size: float,
    face: int | None,
    draw_face: FacePainter,
    bow: float,
) -> None:
    feeling = Feeling.YUCK if view.is_reversed else _FEELINGS.get(view.question, Feeling.TRIUMPH)
    canvas.sprite(f"rush/who/question_{view.question}", at, size)
    draw_face(canvas, face, at + (HEAD + Vector2(0, bow)) * size, _HEAD_SIZE * size, feeling)
    canvas.sprite(f"rush/who/worn_{view.question}", at, size)
    if view.is_reversed:
        canvas.sprite("rush/who/struck_out", at + THING * size, size)


def _draw_words(canvas: Canvas, view: Quiz) -> None:
    question = view.typed or _(LINES[view.question])
    if view.is_reversed:
        heading = FRect(_WORDS.topleft, (_WORDS.width, _HEADING_HEIGHT))
        rest = FRect(heading.bottomleft, (_WORDS.width, _WORDS.height - _HEADING_HEIGHT))
        _write(canvas, question, heading, _HEADING_SIZE)
        _write(canvas, _(LINES[REVERSE]), rest, _TEXT_SIZE, CHERRY)
    else:
        _write(canvas, question, _WORDS, _TEXT_SIZE)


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
