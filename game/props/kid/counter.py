"""A kid's face on a round counter."""

from pygame import FRect, Vector2

from game.engine.setup import Player
from game.graphics.canvas import Canvas
from game.graphics.palette import KID_COLOURS
from game.props.kid import draw_portrait

_ACROSS = 70
_FACE_SIZE = 0.13


def draw_counter(canvas: Canvas, player: Player, at: Vector2, face_up: bool = True) -> None:
    disc = FRect(at - Vector2(_ACROSS) / 2, Vector2(_ACROSS))
    canvas.panel(disc, KID_COLOURS[player.kid], radius=_ACROSS / 2, rim=3)
    if face_up:
        draw_portrait(canvas, player, at + Vector2(0, 7), _FACE_SIZE)
