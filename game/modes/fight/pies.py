"""Pies in the air: how they fly and bank, and what they do to each other and to a kid."""

from collections.abc import Sequence
from itertools import combinations
from math import isqrt

from game.engine.floor import Disc
from game.engine.rules import Event
from game.modes.fight.geometry import UNIT, bounced, part, resized
from game.modes.fight.ground import FRONT_WALL, PIE_CLEARANCE, RIGHT_WALL, Ground
from game.modes.fight.state import (
    KID_RADIUS,
    SAFE_TICKS,
    Burst,
    Fell,
    FightView,
    Missed,
    Parried,
    Pie,
    Pied,
    Pitcher,
    Rebounded,
    Stool,
    Treat,
)
from game.modes.fight.stools import pushed

KNOCK_BACK_PERCENT = 45
HAT_POINTS = 2

_NEAR_MISS = 70 * UNIT
_RETURN_TICKS = 30


def fly(
    pies: Sequence[Pie], ground: Ground, posts: Sequence[Disc], events: list[Event]
) -> list[Pie]:
    flying = []
    for pie in pies:
        x, y, vx, vy, seat, ticks_left, bounces, treat = pie
        if not ticks_left:
            events.append(Fell(pie))
            continue
        x, y = x + vx, y + vy
        contact = ground.contact(x, y, PIE_CLEARANCE, posts)
        if not (0 <= x <= RIGHT_WALL and 0 <= y <= FRONT_WALL):
            dx, dy = min(max(x, 0), RIGHT_WALL) - x, min(max(y, 0), FRONT_WALL) - y
            contact = (dx, dy), abs(dx) + abs(dy)
            bounces = bounces if treat is Treat.BOUNCY else 0
        if contact:
            normal, depth = contact
            dx, dy = resized(*normal, depth + 2)
            x, y, bounces = x + dx, y + dy, bounces - 1
            vx, vy = bounced(vx, vy, normal)
        pie = Pie(x, y, vx, vy, seat, ticks_left - 1, bounces, treat)
        if contact:
            events.append(Burst(pie) if bounces < 0 else Rebounded(pie))
        if bounces >= 0:
            flying.append(pie)
    return flying


def meet(pies: list[Pie], sides: Sequence[int], events: list[Event]) -> list[Pie]:
    """Opponents' pies that touch burst, except that a giant one goes through a small one."""
    burst = set()
    for pair in combinations(pies, 2):
        one, other = pair
        if sides[one.seat] != sides[other.seat]:
            reach = one.radius + other.radius
            if (one.x - other.x) ** 2 + (one.y - other.y) ** 2 < reach * reach:
                burst |= {pie for pie in pair if 2 * pie.radius <= reach}
    events += [Burst(pie) for pie in pies if pie in burst]
    return [pie for pie in pies if pie not in burst]


def strike(
    view: FightView,
    pies: list[Pie],
    stools: list[Stool],
    pitchers: list[Pitcher],
    events: list[Event],
) -> list[Pie]:
    """Changes the stools and pitchers that are hit. Pies that arrive together all count."""
    struck = [(pie, _victims(pie, view.terms.sides, stools, pitchers, events)) for pie in pies]
    lids = [pitcher.lid for pitcher in pitchers]
    flying = []
    scored = set()  # two pies of one fan in one face are one hit
    for pie, victims in struck:
        guards = [seat for seat in victims if lids[seat]]
        for seat in victims:
            if lids[seat]:
                pitchers[seat] = pitchers[seat]._replace(lid=False)
                events.append(Parried(seat, pie))
            elif (pie.seat, seat) not in scored:
                scored.add((pie.seat, seat))
                pitchers[seat] = pitchers[seat]._replace(safe=SAFE_TICKS)
                knock = (part(speed, KNOCK_BACK_PERCENT, 100) for speed in (pie.vx, pie.vy))
                stools[seat] = pushed(stools[seat], *knock)
                events.append(Pied(seat, pie, _worth(view, pie.seat, seat)))
        if len(guards) == 1:
            flying.append(_sent_back(pie, guards[0], stools[pie.seat]))
        elif not victims or (pie.treat is Treat.GIANT and not guards):
            flying.append(pie)
    return flying


def _worth(view: FightView, thrower: int, victim: int) -> int:
    """In a tie-break only the tied can score, so that nobody overtakes them after time."""
    if view.tied and thrower not in view.tied:
        return 0
    return HAT_POINTS if victim == view.hat else 1


def _victims(
    pie: Pie,
    sides: Sequence[int],
    stools: Sequence[Stool],
    pitchers: Sequence[Pitcher],
    events: list[Event],
) -> list[int]:
    """The nearest kid that it touches; or several, if they are exactly as near."""
    px, py, vx, vy = pie[:4]
    reach, side = KID_RADIUS + pie.radius, sides[pie.seat]
    touched = []
    for seat, (x, y, _vx, _vy) in enumerate(stools):
        dx, dy = x - px, y - py
        distance = dx * dx + dy * dy
        if distance < (reach + _NEAR_MISS) ** 2 and sides[seat] != side and not pitchers[seat].safe:
            if distance < reach * reach:
                touched.append((distance, seat))
            elif -(vx * vx + vy * vy) <= dx * vx + dy * vy < 0:
                events.append(Missed(seat))
    return [seat for distance, seat in touched if distance == min(touched)[0]]


def _sent_back(pie: Pie, guard: int, thrower: Stool) -> Pie:
    speed = isqrt(pie.vx**2 + pie.vy**2)
    vx, vy = resized(thrower.x - pie.x, thrower.y - pie.y, speed)
    return pie._replace(vx=vx, vy=vy, seat=guard, ticks_left=_RETURN_TICKS)
