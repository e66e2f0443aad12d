"""One slice turns out to be cherry, and the other the Sock."""

from game.graphics.canvas import Canvas
from game.graphics.motion import arc
from game.props.kid import Feeling, draw_portrait
from game.ui.preview import progress

_SECONDS = 5.2
_FLIP_SECONDS = 0.4


def draw_preview(canvas: Canvas, time: float) -> None:
    time = (time + 2.9) % _SECONDS  # it starts with both face up
    cherry = _face_up(time, 0.5, 3.6)
    sock = _face_up(time, 2.1, 4.2)
    feeling = Feeling.YUCK if sock > 0.5 and cherry < 0.5 else Feeling.OPEN_WIDE
    draw_portrait(canvas, "jerry", (0, -10), 0.3, feeling)
    _draw_slice(canvas, -102, cherry, "pie/slice_cherry")
    _draw_slice(canvas, 102, sock, "pie/sock_grin")


def _face_up(time: float, start: float, end: float) -> float:
    return progress(time, start, start + _FLIP_SECONDS) - progress(time, end, end + _FLIP_SECONDS)


def _draw_slice(canvas: Canvas, x: float, face_up: float, front: str) -> None:
    name = front if face_up > 0.5 else "pie/slice_back"
    width = max(0.05, abs(2 * face_up - 1))
    canvas.sprite(name, (x, 36 - 24 * arc(face_up)), 0.4, stretch=(width, 1))
