"""Tells a kid to use their body. Each call starts a move, and takes no playing time.

Leaning and hiding last until `kid.rest()` or the next move, and asking again does not restart
them. The others end by themselves, within three seconds. With reduced motion every move is a
quarter as wide, a hider covers their eyes instead, and nobody falls.
"""

from collections.abc import Iterable

from game.graphics.canvas import Point
from game.props.kid import body_moves
from game.props.kid.kid import Kid

_REACH = 760  # from face to face, in face space
_SAME_ROW = 80  # likewise, up or down


def lean_towards(kid: Kid, action: Point) -> None:
    kid.look_at(action)
    kid.keep_up(body_moves.leaning_in(_side(kid, action)))


def lean_away(kid: Kid, danger: Point) -> None:
    kid.look_at(danger)
    kid.keep_up(body_moves.leaning_away(_side(kid, danger)))


def point_at(kid: Kid, sight: Point) -> None:
    """And laughs."""
    kid.look_at(sight)
    kid.perform(body_moves.pointing(_side(kid, sight)))


def shove(kid: Kid, neighbour: Kid) -> None:
    """Both act, and both end up laughing."""
    side = _side(kid, neighbour.base)
    kid.perform(body_moves.shoving(side, _gap(kid, neighbour)))
    neighbour.perform(body_moves.being_shoved(side))


def hide_behind(kid: Kid, neighbour: Kid) -> None:
    """Draw the kids in the order of `back_to_front`."""
    kid.keep_up(body_moves.hiding(_side(kid, neighbour.base), _gap(kid, neighbour)))


def fall_off_chair(kid: Kid, sight: Point) -> None:
    """Laughing at `sight`, and away from it. They are up again after 2.7 seconds."""
    kid.perform(body_moves.falling(-_side(kid, sight)))


def neighbours(kid: Kid, others: Iterable[Kid]) -> list[Kid]:
    """The next kid on each side, if near enough to shove or to hide behind."""
    near = [
        other
        for other in others
        if other is not kid
        and _gap(kid, other) <= _REACH
        and abs(other.base.y - kid.base.y) <= _SAME_ROW * kid.size * kid.zoom
    ]
    near.sort(key=lambda other: _gap(kid, other), reverse=True)
    return list({_side(kid, other.base): other for other in near}.values())


def back_to_front(kids: Iterable[Kid]) -> list[Kid]:
    """In the same order, but with those who hide first."""
    return sorted(kids, key=lambda kid: not kid.hidden)


def _side(kid: Kid, point: Point) -> int:
    return 1 if point[0] >= kid.base.x else -1


def _gap(kid: Kid, other: Kid) -> float:
    return round(abs(other.base.x - kid.base.x) / (kid.size * kid.zoom), -1)
