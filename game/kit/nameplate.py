"""A player's own name, on their kid's colour."""

from functools import lru_cache

from pygame import FRect

from game.graphics.canvas import SAFE, Canvas, Point
from game.graphics.lettering import MIN_SIZE, lay_out
from game.graphics.palette import INK, KID_COLOURS
from game.kit.context import Seat
from game.ui.names import first_name

_HEIGHT = 48
_PADDING = 22


def draw_nameplate(canvas: Canvas, seat: Seat, at: Point, width: float) -> None:
    plate = FRect(0, 0, width, _HEIGHT).move_to(center=at).clamp(SAFE)
    canvas.panel(plate, KID_COLOURS[seat.kid.id], INK, radius=_HEIGHT / 2, rim=3)
    draw_name(canvas, seat, (plate.centerx, plate.centery - 2), width - _PADDING)


def draw_name(canvas: Canvas, seat: Seat, at: Point, width: float) -> None:
    """A name that is too long gives way to its first word, or to what the announcer says."""
    canvas.text(_fitting(seat.name, width) or first_name(seat.kid.id), at, 34, width=width)


@lru_cache(maxsize=64)
def _fitting(whole: str, width: float) -> str:
    names = whole, whole.partition(" ")[0]
    return next((name for name in names if name and lay_out(name, MIN_SIZE, width, 1).fits), "")
