"""For whoever has a birthday: their name in the bunting, and a cake."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.engine.look import BIRTHDAY_HAT
from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.motion import arc
from game.graphics.palette import GOLD, INK
from game.graphics.scripts import can_write
from game.props.kid import Kid
from game.ui.names import display_name

_ROOM = FRect(96, 150, 640, 130)  # to the left of whatever is in the middle
_PITCH, _COLOURS, _SAG = 88, 3, 22
_MOST_FLAGS = 16
_CAKE, _CAKE_SIZE = Vector2(-190, 6), 0.85  # from a kid's base, at size 1


def draw_bunting(canvas: Canvas, players: Iterable[Player]) -> None:
    names = [display_name(player) for player in players if player.hat == BIRTHDAY_HAT]
    if words := " & ".join(names):
        picture = canvas.composite(("bunting", words), _ROOM, lambda sheet: _paint(sheet, words))
        canvas.stamp(picture, (0, 0))


def draw_cakes(canvas: Canvas, kids: Iterable[Kid]) -> None:
    for kid in kids:
        if kid.player.hat == BIRTHDAY_HAT:
            canvas.sprite("album/cake", kid.base + _CAKE * kid.size, _CAKE_SIZE * kid.size)


def _paint(sheet: Canvas, words: str) -> None:
    if len(words) > _MOST_FLAGS or not all(map(can_write, words)):  # some scripts cannot be parted
        sheet.panel(_ROOM.inflate(-20, -40), GOLD, INK, radius=20, rim=4)
        sheet.text(words, _ROOM.center, 56, width=_ROOM.width - 60)
        return
    size = round(min(1, _ROOM.width / (_PITCH * len(words))), 2)
    for place, letter in enumerate(words):
        across = _PITCH * size * (place - (len(words) - 1) / 2)
        at = Vector2(
            _ROOM.centerx + across, _ROOM.top + 38 + _SAG * arc((place + 0.5) / len(words))
        )
        sheet.sprite(f"album/flag_{place % _COLOURS}", at, size)
        sheet.text(letter.upper(), at + Vector2(0, 6 * size), max(30, round(64 * size)))
