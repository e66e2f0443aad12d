"""Where everyone stands: the gunner on the left, and the targets in one row or two."""

from pygame import FRect, Vector2

from game.graphics.canvas import SAFE
from game.kit.lineup import Spot
from game.modes.cannon.rules import CannonView
from game.props.toy.bench import Bench
from game.stage.places import KID_WIDTH, Place
from game.ui.layout import spread

_STALL_HEIGHT = 128
_MOST_IN_ONE_ROW = 4

GUNNER = Place(Vector2(226, 700), 0.64)
_LEFT = 904  # of the targets
_ROW_Y, _TOP_ROW_Y, _BOTTOM_ROW_Y = 700, 440, 892
_LARGEST, _LARGEST_IN_TWO_ROWS = 0.8, 0.44
_PROMPT, _PROMPT_SIZE = Vector2(-62, -26), 0.6  # from the top right of a stall
_WIDEST_STALL, _STALL_PER_SIZE = 300, 500


def spots_of(view: CannonView) -> list[Spot]:
    """By seat. The next gunner swaps places with this one, so the others stay where they are."""
    places = _target_places(len(view.targets))
    places.insert(view.gunner, GUNNER)
    return list(map(_spot, places))


def _spot(place: Place) -> Spot:
    """A kid stands behind their plate, which is as tall as a stall."""
    width = min(_WIDEST_STALL, _STALL_PER_SIZE * place.size)
    if place is GUNNER:
        width = 2 * (place.base.x - SAFE.left)
    stall = FRect(0, 0, width, _STALL_HEIGHT).move_to(midtop=place.base - (0, 6))
    return Spot(place, stall, stall.topright + _PROMPT, _PROMPT_SIZE)


def bench_for(targets: int, table_edge: float) -> Bench | None:
    if targets <= _MOST_IN_ONE_ROW:
        return None
    return Bench(_LEFT + 6, SAFE.right - 6, _TOP_ROW_Y + _STALL_HEIGHT - 22, table_edge)


def _target_places(count: int) -> list[Place]:
    if count <= _MOST_IN_ONE_ROW:
        return _row(count, count, _ROW_Y, _LARGEST)
    above = (count + 1) // 2
    top = _row(above, above, _TOP_ROW_Y, _LARGEST_IN_TWO_ROWS)
    return top + _row(count - above, above, _BOTTOM_ROW_Y, _LARGEST_IN_TWO_ROWS)


def _row(count: int, room_for: int, y: float, largest: float) -> list[Place]:
    pitch, middle = (SAFE.right - _LEFT) / room_for, (SAFE.right + _LEFT) / 2
    size = min(largest, pitch / KID_WIDTH)
    return [Place(base, size) for base in spread((middle, y), count, pitch)]
