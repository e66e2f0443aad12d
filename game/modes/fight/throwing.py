"""The one button: the arrow, the wind-up, the aim and the throw."""

from collections.abc import Iterable
from math import isqrt
from typing import NamedTuple

from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Event
from game.modes.fight.geometry import (
    DEGREE,
    FULL_TURN,
    ONE,
    UNIT,
    Vector,
    direction,
    resized,
    turned,
)
from game.modes.fight.state import (
    KID_RADIUS,
    FightView,
    Format,
    Pie,
    Pitcher,
    Scooted,
    Stool,
    Threw,
    Treat,
)
from game.modes.fight.stools import pushed

SPIN = FULL_TURN // 54
HELPED_SPIN = SPIN * 7 // 10
SNAP, HELPED_SNAP = 9 * DEGREE, 30 * DEGREE
FULL_WIND_UP = 18  # ticks
LONGEST_WIND_UP = 60
RELOAD_TICKS = 45
SCOOT_SPEED = 200

# With no wind-up, and with a full one.
_SPEEDS = 750, 1400
_RANGES = 200, 1600  # right across the floor, since recoil drives two rivals to its ends
_RECOILS = 300, 700

_FAN = (0, -14 * DEGREE, 14 * DEGREE)
_GRAZING = KID_RADIUS
_BOUNCY_BOUNCES = 5
_BOUNCY_RANGE = 3  # times as far
_FLOATING_PERCENT = 85  # of its speed, where things drift; it flies as far in more time
_UNAIDED_PRACTICE = 12 * TICKS_A_SECOND
_THROW, _SCOOT = "throw", "scoot"


class Aim(NamedTuple):
    heading: Vector  # of length ONE
    target: Vector | None  # what it has snapped to


def held(pitcher: Pitcher) -> Pitcher:
    if pitcher.next_action == _THROW:  # the pie has not left yet, so this press can do no more
        return pitcher._replace(down=True)
    return pitcher._replace(down=True, aiming=True, next_action=_SCOOT if pitcher.reload else "")


def released(pitcher: Pitcher) -> Pitcher:
    throws = pitcher.aiming and not pitcher.reload
    return pitcher._replace(
        down=False, aiming=False, next_action=_THROW if throws else pitcher.next_action
    )


def pie_speed(wind_up: float, drift: bool) -> int:
    return _by_wind_up(_SPEEDS, wind_up) * (_FLOATING_PERCENT if drift else 100) // 100


def pie_range(wind_up: float) -> int:
    return _by_wind_up(_RANGES, wind_up) * UNIT


def aim(view: FightView, seat: int) -> Aim:
    """Along the arrow, or at the nearest thing in angle that is close to it and in plain sight."""
    x, y, _vx, _vy = view.stools[seat]
    ax, ay = direction(view.pitchers[seat].angle)
    least_cosine = direction(_snap(view, seat))[0]
    treats = [(drop.x, drop.y) for drop in view.drops if drop.lands <= view.ticks]
    for targets in (_opponents(view, seat), treats):
        near = []
        for tx, ty in targets:
            dx, dy = tx - x, ty - y
            cosine = (dx * ax + dy * ay) // (isqrt(dx * dx + dy * dy) or 1)
            if cosine >= least_cosine:
                near.append((-cosine, tx, ty))
        for _cosine, tx, ty in sorted(near):
            side_x, side_y = resized(y - ty, tx - x, _GRAZING)
            for side in (0, 1, -1):  # whoever is half behind cover can still be hit
                at = tx + side * side_x, ty + side * side_y
                if view.terms.ground.in_sight((x, y), at, view.ticks):
                    return Aim(resized(at[0] - x, at[1] - y, ONE), (tx, ty))
    return Aim((ax, ay), None)


def _snap(view: FightView, seat: int) -> int:
    """In practice it keeps widening for whoever is still to hit, so that nobody is left out."""
    snap = HELPED_SNAP if view.terms.helped[seat] else SNAP
    if view.terms.format is Format.PRACTICE and not view.points[seat]:
        return min(FULL_TURN // 2, snap + max(0, view.ticks - _UNAIDED_PRACTICE) * DEGREE // 3)
    return snap


def _opponents(view: FightView, seat: int) -> Iterable[Vector]:
    """Where they are. A kid who will be safe for a good while yet is left out."""
    sides = view.terms.sides
    for other, (x, y, _vx, _vy) in enumerate(view.stools):
        if sides[other] != sides[seat] and view.pitchers[other].safe < FULL_WIND_UP:
            yield x, y
    for sock in view.socks:
        yield sock.x, sock.y


def act(view: FightView, seat: int, pies: list[Pie], events: list[Event]) -> tuple[Pitcher, Stool]:
    """One kid's part of a tick. It reads only the view from before, so no seat is first."""
    stool = view.stools[seat]
    pitcher = view.pitchers[seat]
    angle, spin, down, aiming, next_action, wind_up, reload, safe, treat, lid, throws = pitcher
    if next_action == _THROW or wind_up >= LONGEST_WIND_UP:
        heading = aim(view, seat).heading
        thrown = pies_of_throw(view, seat, heading)
        pies += thrown
        events.append(Threw(seat, thrown))
        stool = pushed(stool, *resized(*heading, -_by_wind_up(_RECOILS, wind_up)))
        spin, aiming, wind_up, treat, throws = -spin, False, 0, None, throws + 1
        reload = view.terms.reload
    elif next_action == _SCOOT:
        events.append(Scooted(seat))
        stool = pushed(stool, *resized(*direction(angle), -SCOOT_SPEED))
    if not aiming:
        angle = (angle + spin) % FULL_TURN
    elif not reload:
        wind_up += 1
    reload, safe = reload and reload - 1, safe and safe - 1
    return Pitcher(angle, spin, down, aiming, "", wind_up, reload, safe, treat, lid, throws), stool


def pies_of_throw(view: FightView, seat: int, heading: Vector) -> tuple[Pie, ...]:
    (x, y, _vx, _vy), pitcher = view.stools[seat], view.pitchers[seat]
    speed = pie_speed(pitcher.wind_up, view.terms.ground.floor.drift)
    bouncy = pitcher.treat is Treat.BOUNCY
    ticks = pie_range(pitcher.wind_up) * (_BOUNCY_RANGE if bouncy else 1) // speed
    bounces = _BOUNCY_BOUNCES if bouncy else 1
    velocity = resized(*heading, speed)
    return tuple(
        Pie(x, y, *turned(*velocity, turn), seat, ticks, bounces, pitcher.treat)
        for turn in (_FAN if pitcher.treat is Treat.FAN else _FAN[:1])
    )


def _by_wind_up(ends: tuple[int, int], wind_up: float) -> int:
    least, most = ends
    return least + int((most - least) * min(wind_up, FULL_WIND_UP) // FULL_WIND_UP)
