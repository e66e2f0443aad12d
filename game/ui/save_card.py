"""A Continue button that shows what it holds: the game, the faces, and a Cup's round."""

from pygame import FRect, Vector2

from game.engine.cup import Cup
from game.engine.record import Saved
from game.graphics.canvas import Canvas
from game.props.kid import draw_portrait
from game.system.language import _

CARD_SIZE = Vector2(560, 164)  # it can be drawn at any multiple of this

_FACES_MIDDLE, _FACES_WIDTH, _WIDEST_FACE = 350, 390, 72


def draw_save_card(saved: Saved, canvas: Canvas, area: FRect) -> None:
    size, cup = area.height / CARD_SIZE.y, saved.cup

    def at(x: float, y: float) -> Vector2:
        return area.topleft + size * Vector2(x, y)

    canvas.sprite(f"game/{saved.record.setup.mode}", at(82, 82), 0.44 * size)
    canvas.sprite("icon/continue", at(180, 44), 0.4 * size)
    width = 190 if cup else 320
    canvas.text(_("Continue"), at(212, 44), round(46 * size), width=width * size, align=0)
    if cup:
        canvas.sprite("menu/trophy", at(434, 70), 0.16 * size)
        canvas.text(_round_of(cup), at(500, 44), round(40 * size), width=76 * size)
    players = cup.present if cup else saved.record.setup.players
    pitch = min(_WIDEST_FACE, _FACES_WIDTH / len(players))
    for seat, player in enumerate(players):
        x = _FACES_MIDDLE + pitch * (seat - (len(players) - 1) / 2)
        draw_portrait(canvas, player, at(x, 120), round(0.0019 * pitch * size, 3))


def _round_of(cup: Cup) -> str:
    """A play-off belongs to the last round."""
    return f"{min(cup.round_number, cup.length)}/{cup.length}"
