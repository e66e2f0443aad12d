"""A bot presses the same button as a person, and sees the others as they were a moment ago.

It is asked once a tick, and does as little as it can: most ticks need no thought.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.real_time import REACTION_TICKS, seen_late
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.modes.fight.geometry import DEGREE, FULL_TURN, ONE, UNIT, direction
from game.modes.fight.ground import FRONT_WALL, RIGHT_WALL
from game.modes.fight.rules import press
from game.modes.fight.socks import SPEEDS
from game.modes.fight.state import KID_RADIUS, PIE_RADIUS, FightView
from game.modes.fight.throwing import FULL_WIND_UP, LONGEST_WIND_UP, pie_range, pie_speed

Steps = Sequence[Step[FightView]]


@dataclass(frozen=True)
class Skill:
    reaction_ticks: int  # before it sees what others do
    wobble: float  # ticks by which it may stop the arrow early or late
    attention: float  # the share of its chances to throw that it takes
    lead: float  # how much of a target's coming movement it allows for
    dodges: float  # the share of threats that it rolls away from
    roams: float  # the share of its reloads in which it scoots to a better place
    early: int  # ticks before the reload ends from which it may stop the arrow
    careful: bool  # waits out a target's safety, and looks for furniture in the way


SKILLS = {
    Level.EASY: Skill(
        REACTION_TICKS[Level.EASY],
        wobble=8,
        attention=0.35,
        lead=0,
        dodges=0.1,
        roams=0.4,
        early=0,
        careful=False,
    ),
    Level.NORMAL: Skill(
        REACTION_TICKS[Level.NORMAL],
        wobble=4,
        attention=0.65,
        lead=0.6,
        dodges=0.4,
        roams=0.8,
        early=0,
        careful=True,
    ),
    Level.HARD: Skill(
        REACTION_TICKS[Level.HARD],
        wobble=1.2,
        attention=1,
        lead=1,
        dodges=1,
        roams=0.8,
        early=10,
        careful=True,
    ),
}

_TO_ANGLE = FULL_TURN / math.tau
_GLIDE_TICKS = 13  # a rolling stool goes as far as it would in this many at its present speed
_USUAL_TICKS_TO_LAND = 24
_IN_LINE = 24 * DEGREE
_SCOOT_EVERY = 5  # ticks, as a finger can
_DANGER = KID_RADIUS + PIE_RADIUS + 20 * UNIT
_TREAT_REACH = 700 * UNIT
_OUTSKIRTS = 420 * UNIT  # from the middle; each throw rolls a kid further out
_LONG_SHOT = 1150 * UNIT
_ROUND_COVER = 45 * DEGREE


class Target(NamedTuple):
    """Something to throw at, where it is expected to be."""

    x: float
    y: float
    bearing: float
    distance: float
    safe: int


def choose(level: Level, seat: int, view: FightView, steps: Steps, dice: Dice) -> Move | None:
    return press(view, seat) if wants_change(SKILLS[level], seat, view, steps, dice) else None


def wants_change(skill: Skill, seat: int, view: FightView, steps: Steps, dice: Dice) -> bool:
    """Whether to press the button if it is up, or to let it go if it is down."""
    me = view.pitchers[seat]
    if me.next_action:
        return False
    if me.reload > skill.early:
        return me.down or _scoots(skill, seat, view, steps, dice)
    if not me.down:
        return _stops_arrow(skill, seat, view, seen_late(view, steps, skill.reaction_ticks), dice)
    if not me.aiming:
        return True
    if me.reload or me.wind_up % 2:
        return False
    return _throws(skill, seat, view, seen_late(view, steps, skill.reaction_ticks), dice)


def _stops_arrow(skill: Skill, seat: int, view: FightView, seen: FightView, dice: Dice) -> bool:
    me = view.pitchers[seat]
    luck = dice.below(1000**2, "aim", me.throws, view.ticks // 90)
    error = (luck % 1000 + luck // 1000 - 999) / 999 * skill.wobble * abs(me.spin)
    targets = list(_targets(skill, seat, view, seen, _USUAL_TICKS_TO_LAND))

    def passing(bearing: float) -> bool:
        return abs(_angle_from(me.angle, bearing)) <= abs(me.spin) / 2

    for target in targets:
        if passing(target.bearing + error):
            worth_it = target.safe < _USUAL_TICKS_TO_LAND and _has_clear_shot(view, seat, target)
            noticed = dice.fraction("notice", view.ticks) < skill.attention
            return noticed and (worth_it or not skill.careful)
    # With nothing to throw at, it throws the other way, and so rolls nearer or out of cover.
    nearest = min(targets, key=lambda target: target.distance, default=None)
    aside = (luck % 3 - 1) * _ROUND_COVER
    if nearest and passing(nearest.bearing + FULL_TURN / 2 + aside):
        return not any(_has_clear_shot(view, seat, target) for target in targets)
    return False


def _has_clear_shot(view: FightView, seat: int, target: Target) -> bool:
    start, end = view.stools[seat][:2], (round(target.x), round(target.y))
    return target.distance < _LONG_SHOT and view.terms.ground.in_sight(start, end, view.ticks)


def _throws(skill: Skill, seat: int, view: FightView, seen: FightView, dice: Dice) -> bool:
    me = view.pitchers[seat]
    ahead = [
        target
        for target in _targets(skill, seat, view, seen, FULL_WIND_UP // 2)
        if abs(_angle_from(me.angle, target.bearing)) < _IN_LINE
    ]
    if not ahead:
        return me.wind_up >= FULL_WIND_UP
    target = min(ahead, key=lambda target: abs(_angle_from(me.angle, target.bearing)))
    in_range = pie_range(me.wind_up) >= target.distance or me.wind_up >= FULL_WIND_UP
    flight = target.distance / pie_speed(me.wind_up, view.terms.ground.floor.drift)
    if skill.careful and target.safe > flight - 2 and me.wind_up < LONGEST_WIND_UP // 2:
        return _threatened(seat, view, seen) and dice.fraction("flee", me.throws) < skill.dodges
    return in_range


def _scoots(skill: Skill, seat: int, view: FightView, steps: Steps, dice: Dice) -> bool:
    """Out of the line of a pie or of somebody's aim; or towards a treat, or out of a corner."""
    me = view.pitchers[seat]
    if (view.ticks + me.throws) % _SCOOT_EVERY:
        return False
    seen, (x, y, _vx, _vy) = seen_late(view, steps, skill.reaction_ticks), view.stools[seat]
    ways = [(side * dx, side * dy) for dx, dy in _threats(seat, view, seen) for side in (-1, 1)]
    keenness = skill.dodges if ways else skill.roams
    ways = ways or [
        (drop.x - x, drop.y - y)
        for drop in seen.drops
        if math.hypot(drop.x - x, drop.y - y) < _TREAT_REACH / 2
    ]
    if not ways and abs(RIGHT_WALL // 2 - x) > _OUTSKIRTS:
        ways = [(RIGHT_WALL // 2 - x, FRONT_WALL // 2 - y)]
    ax, ay = direction(me.angle)
    return any(-(dx * ax + dy * ay) > 0.6 * ONE * math.hypot(dx, dy) for dx, dy in ways) and (
        dice.fraction("scoot", me.throws) < keenness
    )


def _threatened(seat: int, view: FightView, seen: FightView) -> bool:
    return any(_threats(seat, view, seen))


def _threats(seat: int, view: FightView, seen: FightView) -> Iterator[tuple[int, int]]:
    """For each pie or stopped arrow that points at this kid, the way across its line."""
    if view.pitchers[seat].safe > FULL_WIND_UP:
        return
    sides, (x, y, _vx, _vy) = view.terms.sides, view.stools[seat]
    lines = [pie[:4] for pie in seen.pies if sides[pie.seat] != sides[seat]]
    for other, pitcher in enumerate(seen.pitchers):
        if pitcher.wind_up and sides[other] != sides[seat]:
            lines.append((*seen.stools[other][:2], *direction(pitcher.angle)))
    for from_x, from_y, vx, vy in lines:
        dx, dy = x - from_x, y - from_y
        if dx * vx + dy * vy > 0 and abs(dx * vy - dy * vx) < _DANGER * math.hypot(vx, vy):
            yield -vy, vx


def _targets(
    skill: Skill, seat: int, view: FightView, seen: FightView, ticks: int
) -> Iterator[Target]:
    """Opponents as they will stand in that many ticks, and treats within reach."""
    sides, (x, y, vx, vy) = view.terms.sides, view.stools[seat]
    glide = skill.lead * _GLIDE_TICKS * (2 if view.terms.ground.floor.drift else 1)
    from_x, from_y = x + vx * glide / 2, y + vy * glide / 2

    def target(x: float, y: float, safe: int = 0) -> Target:
        dx, dy = x - from_x, y - from_y
        return Target(x, y, math.atan2(dy, dx) * _TO_ANGLE, math.hypot(dx, dy), safe)

    for other, (x, y, vx, vy) in enumerate(seen.stools):
        if sides[other] != sides[seat]:
            yield target(
                x + vx * glide, y + vy * glide, seen.pitchers[other].safe - skill.reaction_ticks
            )
    for sock in seen.socks:
        way = seen.terms.ground.towards_cake(sock.x, sock.y, SPEEDS[sock.breed])
        yield target(sock.x + way[0] * ticks * skill.lead, sock.y + way[1] * ticks * skill.lead)
    if not view.pitchers[seat].treat:
        for drop in seen.drops:
            if (treat := target(drop.x, drop.y)).distance < _TREAT_REACH:
                yield treat


def _angle_from(start: float, end: float) -> float:
    return (end - start + FULL_TURN / 2) % FULL_TURN - FULL_TURN / 2
