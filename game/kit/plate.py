"""A player's plate: who they are and their score, on their kid's colour."""

from enum import Enum, auto
from functools import lru_cache

from pygame import FRect, Vector2

from game.engine.setup import FLAVOURS
from game.graphics.canvas import SAFE, Canvas, Point
from game.graphics.lettering import MIN_SIZE, lay_out
from game.graphics.palette import INK, KID_COLOURS
from game.kit.context import Seat
from game.props.kid.counter import draw_counter
from game.ui.layout import centred
from game.ui.names import first_name

NAME_HEIGHT, SCORE_HEIGHT = 48, 62  # of a plate without a score, and with one
WIDEST = 296

_TALLEST_ROW, _ROW_OVER_SHELF = 80, 56  # a taller plate has a shelf under its row
_SHELF_MARGIN = 8
_RADIUS, _PADDING, _LIP = 28, 11, 2
_STARRED_FROM = 210  # a narrower plate has no room for the star
_NAME_SIZE, _FRUIT_SIZE = 34, 0.44
# In heights of the row.
_DIGITS, _NUMBER_WIDTH, _STAR_WIDTH, _EMBLEM_MIDDLE = 0.76, 1.0, 0.56, 0.54
_STAR_ACROSS = 62  # its sprite, at size 1


class Label(Enum):
    """What says whose plate it is."""

    NAME = auto()
    FACE = auto()
    FRUIT = auto()
    NONE = auto()  # the game draws something there


def plate_at(middle: Point, width: float = WIDEST, height: float = SCORE_HEIGHT) -> FRect:
    """Moved in from any edge that a television would crop."""
    return centred(middle, (width, height)).clamp(SAFE)


def shelf_of(plate: FRect) -> FRect:
    """The part of a tall plate that is left for a game's own things."""
    shelf = plate.inflate(-2 * _SHELF_MARGIN, -_ROW_OVER_SHELF - _SHELF_MARGIN + _LIP)
    return shelf.move_to(bottom=plate.bottom - _SHELF_MARGIN)


def score_spot(plate: FRect) -> Vector2:
    """The middle of the number."""
    row = _row_of(plate)
    return Vector2(row.right - _PADDING - _NUMBER_WIDTH * row.height / 2, row.centery)


def draw_plate(
    canvas: Canvas,
    seat: Seat,
    plate: FRect,
    score: int | None = None,
    label: Label = Label.NAME,
    colour: str | None = None,
) -> None:
    radius = min(_RADIUS, plate.height / 2)
    canvas.panel(plate, colour or KID_COLOURS[seat.kid.id], INK, radius=radius, rim=3)
    row = _row_of(plate)
    left, right = row.left + _PADDING, row.right - _PADDING
    if score is not None:
        room = _NUMBER_WIDTH * row.height
        canvas.text(str(score), score_spot(plate), round(_DIGITS * row.height), width=room)
        right -= room
        room = _STAR_WIDTH * row.height
        if plate.width >= _STARRED_FROM and not _crowds_out(seat.name, label, right - left, room):
            canvas.sprite("toy/star", (right - room / 2, row.centery), room / _STAR_ACROSS)
            right -= room
    emblem = Vector2(row.left + _EMBLEM_MIDDLE * row.height, row.centery)
    match label:
        case Label.NAME:
            width = round(right - left)
            name = _fitting(seat.name, width) or first_name(seat.kid.id)
            canvas.text(name, (left + width / 2, row.centery), _NAME_SIZE, width=width)
        case Label.FACE:
            draw_counter(canvas, seat.kid.player, emblem + Vector2(0, _LIP))
        case Label.FRUIT:
            canvas.sprite(f"fruit/{FLAVOURS[seat.kid.id]}", emblem, _FRUIT_SIZE)


def _crowds_out(name: str, label: Label, width: float, star: float) -> bool:
    """The star gives way where only that lets a player's own name be shown."""
    with_it, without = _fitting(name, round(width - star)), _fitting(name, round(width))
    return label is Label.NAME and bool(without) and not with_it


def _row_of(plate: FRect) -> FRect:
    height = plate.height if plate.height <= _TALLEST_ROW else _ROW_OVER_SHELF
    return FRect(plate.left, plate.top - _LIP * (height == plate.height), plate.width, height)


@lru_cache(maxsize=64)
def _fitting(whole: str, width: float) -> str:
    """A name that is too long gives way to its first word, or else to nothing."""
    names = whole, whole.partition(" ")[0]
    return next((name for name in names if name and lay_out(name, MIN_SIZE, width, 1).fits), "")
