"""Where a throw would go: along the arrow, or at what the arrow nearly points to."""

from collections.abc import Iterable, Iterator
from math import isqrt
from typing import NamedTuple

from game.engine.real_time import TICKS_A_SECOND
from game.modes.fight.play.geometry import (
    DEGREE,
    FULL_TURN,
    ONE,
    UNIT,
    Vector,
    direction,
    is_within,
    part,
    resized,
)
from game.modes.fight.play.state import KID_RADIUS, FightView, Flight, Format, Stool
from game.modes.fight.play.wind_up import FULL_WIND_UP, speed_of_throw

PASS_REACH = 650 * UNIT

# In degrees.
_SNAP, _STICK_SNAP = 9, 18  # keys give only eight directions
_SNAP_A_BALLOON = 7
_RIM_SNAP = 40
_GRAZING = KID_RADIUS
_UNAIDED_PRACTICE = 3 * TICKS_A_SECOND
_GLIDE_TICKS = 14  # a free stool goes as far as it would in this many at its present speed


class Aim(NamedTuple):
    heading: Vector  # of length ONE
    target: Vector | None  # what it has snapped to
    passes: bool = False  # that is a team-mate


def aim(view: FightView, seat: int, wider: int = 0) -> Aim:
    """At the nearest thing in angle that is close to the arrow and in plain sight."""
    snap = min(FULL_TURN // 2, _snap(view, seat) + wider)
    treats = (Stool(drop.x, drop.y) for drop in view.drops if drop.lands <= view.ticks)
    return (
        _snapped(view, seat, snap, _opponents(view, seat))
        or _snapped(view, seat, snap, treats)
        or _snapped(view, seat, snap, _receivers(view, seat), passes=True)
        or Aim(direction(view.pitchers[seat].angle), None)
    )


def _snapped(
    view: FightView, seat: int, snap: int, marks: Iterable[Stool], passes: bool = False
) -> Aim | None:
    """A mark's last two fields say how far it will have moved when a pie gets there."""
    x, y, _vx, _vy = view.stools[seat]
    ax, ay = direction(view.pitchers[seat].angle)
    least_cosine, near = direction(snap)[0], []
    for mark in marks:
        dx, dy = mark.x - x, mark.y - y
        cosine = (dx * ax + dy * ay) // (isqrt(dx * dx + dy * dy) or 1)
        if cosine >= least_cosine:
            near.append((-cosine, mark))
    for _cosine, (tx, ty, ahead_x, ahead_y) in sorted(near):
        side_x, side_y = resized(y - ty, tx - x, _GRAZING)
        for side in (0, 1, -1):  # whoever is half behind cover can still be hit
            at = tx + ahead_x + side * side_x, ty + ahead_y + side * side_y
            if view.drivers[seat].out or view.ground.in_sight((x, y), at, view.ticks):
                return Aim(resized(at[0] - x, at[1] - y, ONE), (tx, ty), passes)
    return None


def _snap(view: FightView, seat: int) -> int:
    """In practice it keeps widening for whoever is still to hit, so that nobody is left out."""
    driver, balloons = view.drivers[seat], view.terms.balloons[seat]
    if driver.out:
        return _RIM_SNAP * DEGREE
    unaided = _STICK_SNAP if driver.has_stick else _SNAP
    snap = (unaided + _SNAP_A_BALLOON * balloons) * DEGREE
    if view.terms.format is Format.PRACTICE and not view.points[seat]:
        return snap + max(0, view.ticks - _UNAIDED_PRACTICE) * DEGREE // 3
    return snap


def _opponents(view: FightView, seat: int) -> Iterator[Stool]:
    """A kid who will be safe for a good while yet is left out."""
    for other in view.rivals_of(seat):
        if view.pitchers[other].safe < FULL_WIND_UP:
            yield _led(view, seat, other)
    for sock in view.socks:
        yield Stool(sock.x, sock.y)


def _led(view: FightView, seat: int, other: int) -> Stool:
    (x, y, vx, vy), ground, lead = view.stools[other], view.ground, view.terms.tuning.lead
    if not (lead and (vx or vy)):
        return Stool(x, y)
    thrower = view.stools[seat]
    ticks = isqrt((x - thrower.x) ** 2 + (y - thrower.y) ** 2) // speed_of_throw(view, seat)
    if not view.drivers[other].steer or view.pitchers[other].wind_up:
        ticks = ticks * _GLIDE_TICKS // (ticks + _GLIDE_TICKS)
    to_x = min(max(x + part(vx * ticks, lead, 100), KID_RADIUS), ground.width - KID_RADIUS)
    to_y = min(max(y + part(vy * ticks, lead, 100), KID_RADIUS), ground.depth - KID_RADIUS)
    return Stool(x, y, to_x - x, to_y - y)


def receivers(view: FightView, seat: int) -> list[int]:
    """The team-mates that a pie could be passed to. A golden one cannot be passed on."""
    if not view.terms.tuning.passing or view.pitchers[seat].in_hand is Flight.GOLDEN:
        return []
    return [
        mate
        for mate in view.mates_of(seat)
        if view.pitchers[mate].in_hand is not Flight.GOLDEN
        and is_within(view.stools[mate], view.stools[seat], PASS_REACH)
    ]


def _receivers(view: FightView, seat: int) -> Iterator[Stool]:
    for mate in receivers(view, seat):
        yield Stool(*view.stools[mate][:2])
