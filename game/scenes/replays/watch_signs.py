"""What is drawn over a replay: its timeline with the hits marked, and who won."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.palette import CHERRY, DUSK, GOLD, INK
from game.props.kid import draw_portrait
from game.props.kid.counter import draw_counter

STRIP = FRect(440, 54, 1040, 84)  # the caption's place, which every game leaves free
TRACK = FRect(STRIP.left + 46, STRIP.bottom - 30, STRIP.width - 92, 12)

Mark = tuple[float, str, Player]  # a share of the match, a sprite, and whom it is about

_MARK_Y, _MARK_ROOM, _MARK_SIZE = STRIP.top + 28, 84, 0.36
_FACE_SIZE, _FACE_SHIFT = 0.085, 18
_NOTCH = 4, 20
_KNOB_RADIUS = 15
_CROWN_SIZE, _CROWN_RISE = 0.42, 42
_WINNER_PITCH = 74


def share_under(x: float) -> float:
    return (x - TRACK.left) / TRACK.width


def draw_timeline(canvas: Canvas, share: float, marks: Sequence[Mark]) -> None:
    def paint(sheet: Canvas) -> None:
        sheet.panel(STRIP, radius=30, rim=4)
        sheet.fill(DUSK, TRACK)
        _draw_marks(sheet, marks)

    canvas.stamp(canvas.composite(("timeline", *marks), STRIP.inflate(20, 30), paint), (0, 0))
    knob = _x_of(share), TRACK.centery
    canvas.fill(CHERRY, FRect(TRACK.left, TRACK.top + 3, knob[0] - TRACK.left, TRACK.height - 6))
    canvas.disc(INK, knob, _KNOB_RADIUS)
    canvas.disc(GOLD, knob, _KNOB_RADIUS - 5)


def draw_verdict(canvas: Canvas, winners: Sequence[Player], words: str) -> None:
    area = STRIP
    canvas.panel(area, GOLD, INK, radius=42)
    for place, player in enumerate(winners):
        at = Vector2(area.left + 64 + _WINNER_PITCH * place, area.centery)
        draw_counter(canvas, player, at)
        canvas.sprite("icon/crown", at - (0, _CROWN_RISE), _CROWN_SIZE)
    left = area.left + 36 + _WINNER_PITCH * len(winners)
    room = FRect(left, area.top, area.right - 36 - left, area.height - 10)
    at = Vector2(room.centerx, area.centery)
    canvas.text(words, at, 48, width=room.width, lines=2, height=room.height)


def _draw_marks(canvas: Canvas, marks: Sequence[Mark]) -> None:
    """Each has a notch, and those with room have their picture too."""
    taken = STRIP.left - _MARK_ROOM
    for share, sprite, star in marks:
        x = _x_of(share)
        canvas.fill(INK, FRect((0, 0), _NOTCH).move_to(center=(x, TRACK.centery)))
        if x - taken >= _MARK_ROOM:
            taken = x
            draw_portrait(canvas, star, (x - _FACE_SHIFT, _MARK_Y + 6), _FACE_SIZE)
            canvas.sprite(sprite, (x + _FACE_SHIFT, _MARK_Y + 2), _MARK_SIZE)


def _x_of(share: float) -> float:
    return TRACK.left + share * TRACK.width
