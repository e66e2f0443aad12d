"""Kids who are close together lean apart, so that one head hides less of another."""

from collections.abc import Sequence
from itertools import combinations

from pygame import Vector2

from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import FightView

_HEAD_WIDTH, _HEAD_HEIGHT = 150 * UNIT, 215 * UNIT
_SWAY, _DUCK = 110, 70  # in face space, when one is right behind the other


def dodges(view: FightView) -> Sequence[Vector2]:
    """By seat: how far to sway, and how far to duck."""
    moves = [Vector2() for _stool in view.stools]
    seats = [seat for seat, driver in enumerate(view.drivers) if driver.is_on_floor]
    for back, front in combinations(sorted(seats, key=lambda seat: view.stools[seat].y), 2):
        behind, ahead = view.stools[back], view.stools[front]
        across = ahead.x - behind.x
        if abs(across) < _HEAD_WIDTH and ahead.y - behind.y < _HEAD_HEIGHT:
            overlap = 1 - abs(across) / _HEAD_WIDTH
            sway = _SWAY * overlap * (1 if across >= 0 else -1)
            moves[back].x -= sway
            moves[front] = Vector2(moves[front].x + sway, max(moves[front].y, _DUCK * overlap))
    return moves
