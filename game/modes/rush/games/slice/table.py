"""Where the plates stand on the picnic cloth, and where the kids gather round them."""

from collections.abc import Sequence

from pygame import Vector2

from game.graphics.canvas import SAFE
from game.ui.layout import spread

FAR_EDGE, NEAR_EDGE = 520, 944  # of the cloth

_FRONT_ROW = 872
_PLATES_REACH = 720  # of the outermost, from the middle
_WIDEST_BERTH = 660  # so that two gather near the middle


def plates_in_a_ring(count: int, back_row: float) -> list[Vector2]:
    """From the left end, along the back, and home along the front. None hides another."""
    spots = spread((SAFE.centerx, 0), count, 2 * _PLATES_REACH / (count - 1))
    back = [Vector2(spot.x, back_row) for spot in spots[1::2]]
    first, *front = (Vector2(spot.x, _FRONT_ROW) for spot in spots[::2])
    return [first, *back, *reversed(front)]


def gatherings(wanted: Sequence[float], widths: Sequence[float]) -> list[float]:
    """The x of each group, from the left: near where it is wanted, and well clear of the others."""
    berth = min(_WIDEST_BERTH, (SAFE.width - sum(widths)) / len(widths))
    rooms = [width + berth for width in widths]
    left, right = _packed(wanted, rooms), _mirrored(_packed(_mirrored(wanted), rooms[::-1]))
    return [(one + other) / 2 for one, other in zip(left, right, strict=True)]


def _packed(wanted: Sequence[float], rooms: Sequence[float]) -> list[float]:
    """The leftmost has the first pick, but must leave room for the rest."""
    placed, taken = [], SAFE.left
    for index, (x, room) in enumerate(zip(wanted, rooms, strict=True)):
        taken = min(max(taken, x - room / 2), SAFE.right - sum(rooms[index:])) + room
        placed.append(taken - room / 2)
    return placed


def _mirrored(places: Sequence[float]) -> list[float]:
    return [2 * SAFE.centerx - x for x in reversed(places)]
