"""What a bot makes of the floor. It feels its own stool now, and sees the rest a moment late."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.real_time import seen_late
from game.engine.rules import Step
from game.modes.fight.bots.skills import Skill
from game.modes.fight.play import socks
from game.modes.fight.play.aiming import receivers
from game.modes.fight.play.geometry import FULL_TURN, UNIT, direction
from game.modes.fight.play.state import KID_RADIUS, MOST_KEPT, FightView, Flight, Pie, Sock
from game.modes.fight.play.wind_up import FULL_WIND_UP, pie_range, speed_of_throw, strength

Steps = Sequence[Step[FightView]]
Way = tuple[float, float]

TICKS_TO_LAND = 24  # from stopping the arrow to the hit, as a rule
TREAT_REACH = 700 * UNIT

_TO_ANGLE = FULL_TURN / math.tau
_GLIDE_TICKS = 13  # a rolling stool goes as far as it would in this many at its present speed
_TO_SPARE = 450 * UNIT
_MARGIN = 20 * UNIT
_LONG_SHOT = 1150 * UNIT


class Target(NamedTuple):
    """Something to throw at, where it is expected to be."""

    x: float
    y: float
    bearing: float
    distance: float
    safe: int  # ticks for which a pie would do nothing to it
    cost: float  # of several, the one with the least is best


class Threat(NamedTuple):
    pie: Pie  # where it must be by now
    ticks: float  # until it hits


class Senses:
    """For one bot in one tick. Most ticks need no thought, so nothing is worked out unasked."""

    def __init__(self, skill: Skill, seat: int, view: FightView, steps: Steps, dice: Dice) -> None:
        self.skill, self.seat, self.view, self.dice, self._steps = skill, seat, view, dice, steps
        self.stool, self.driver = view.stools[seat], view.drivers[seat]
        self.pitcher = view.pitchers[seat]

    @cached_property
    def seen(self) -> FightView:
        """A new arena was on show all through the break."""
        ticks = min(self.skill.reaction_ticks, self.view.round_ticks)
        return seen_late(self.view, self._steps, ticks)

    def feels_like(self, share: float, what: str) -> bool:
        """It keeps to its mind for one throw, or for three seconds."""
        return self.dice.fraction(what, self.pitcher.throws, self.view.ticks // 90) < share

    def error(self, most: float) -> float:
        """Of this throw's aim, either way, and more often small than large."""
        luck = self.dice.below(1000**2, "aim", self.pitcher.throws, self.view.ticks // 90)
        return (luck % 1000 + luck // 1000 - 999) / 999 * most

    def targets(self, ticks: int) -> Iterator[Target]:
        """Opponents as they will stand in that many ticks, and any treat or team-mate in reach."""
        skill, seen = self.skill, self.seen
        glide = skill.lead * (_GLIDE_TICKS * (2 if seen.ground.floor.drift else 1))
        if seen.terms.tuning.lead:  # the throw will allow for the rest by itself
            glide = skill.lead * skill.reaction_ticks
        for other in seen.rivals_of(self.seat):
            x, y, vx, vy = seen.stools[other]
            safe = seen.pitchers[other].safe - skill.reaction_ticks
            yield self._target(x + vx * glide, y + vy * glide, safe)
        for sock in seen.socks:
            yield self._sock_target(sock, ticks)
        if len(self.pitcher.kept) < MOST_KEPT and not (self.pitcher.treat or self.driver.has_stick):
            treats = (
                self._target(drop.x, drop.y) for drop in seen.drops if drop.lands <= seen.ticks
            )
            yield from (treat for treat in treats if treat.distance < TREAT_REACH)
        mates = receivers(self.view, self.seat)
        if mates and not seen.vote and self.feels_like(skill.passes, "pass"):
            yield from (self._target(*seen.stools[mate][:2])._replace(cost=0) for mate in mates)

    def has_clear_shot(self, target: Target) -> bool:
        view, end = self.view, (round(target.x), round(target.y))
        return target.distance < _LONG_SHOT and view.ground.in_sight(
            self.stool[:2], end, view.ticks
        )

    def is_worth_a_throw(self, target: Target) -> bool:
        return target.safe < TICKS_TO_LAND and self.has_clear_shot(target)

    def would_reach(self, target: Target) -> bool:
        """A careful bot winds up further, since a slow pie is easy to dodge."""
        wound, spare = strength(self.pitcher), _TO_SPARE * self.skill.careful
        return wound >= FULL_WIND_UP or pie_range(wound) >= target.distance + spare

    def would_be_wasted_on(self, target: Target) -> bool:
        flight = target.distance / speed_of_throw(self.view, self.seat)
        return self.skill.careful and target.safe > flight - 2

    @cached_property
    def threat(self) -> Threat | None:
        """The first pie that would hit this kid if they stayed where they are."""
        sides, late, threats = self.view.terms.sides, self.view.ticks - self.seen.ticks, []
        for pie in self.seen.pies:
            if sides[pie.seat] != sides[self.seat] and not pie.is_harmless:
                pie = pie._replace(x=pie.x + pie.vx * late, y=pie.y + pie.vy * late)
                ticks = self._ticks_to_come(*pie[:4], KID_RADIUS + pie.radius)
                if ticks is not None and self.pitcher.safe < ticks < pie.ticks_left:
                    threats.append(Threat(pie, ticks))
        return min(threats, key=lambda threat: threat.ticks, default=None)

    def ways_to_dodge(self) -> list[Way]:
        """Across the line of a pie or of a stopped arrow that points at this kid."""
        if self.pitcher.safe > FULL_WIND_UP:
            return []
        seen, lines = self.seen, [self.threat.pie[2:4]] if self.threat else []
        for other in seen.rivals_of(self.seat):
            heading = direction(seen.pitchers[other].angle)
            if seen.pitchers[other].wind_up and self._ticks_to_come(
                *seen.stools[other][:2], *heading, 3 * KID_RADIUS // 2
            ):
                lines.append(heading)
        return [(-side * vy, side * vx) for vx, vy in lines for side in (-1, 1)]

    def can_catch(self, threat: Threat) -> bool:
        return self.pitcher.reload > threat.ticks and threat.pie.flight is not Flight.GOLDEN

    def _ticks_to_come(self, x: int, y: int, vx: int, vy: int, reach: int) -> float | None:
        dx, dy, speed = self.stool.x - x, self.stool.y - y, math.hypot(vx, vy) or 1
        ahead, aside = (dx * vx + dy * vy) / speed, abs(dx * vy - dy * vx) / speed
        return max(1, ahead - reach) / speed if ahead > 0 and aside < reach + _MARGIN else None

    def _sock_target(self, sock: Sock, ticks: int) -> Target:
        """The nearer the cake, the more it matters."""
        seen, (x, y, _vx, _vy) = self.seen, self.stool
        dx, dy = socks.stride(seen, sock)
        ahead = min(ticks, socks.HOP_TICKS // 2 if socks.is_hopping(sock, seen.ticks) else ticks)
        lead = ahead * self.skill.lead
        target = self._target(sock.x + dx * lead, sock.y + dy * lead)
        at_the_hit = seen._replace(ticks=self.view.ticks + ticks)
        armoured = socks.is_armoured(at_the_hit, sock, (sock.x - x, sock.y - y))
        in_vain = armoured and self.pitcher.in_hand is not Flight.GOLDEN
        cost = target.distance / 2 + math.dist(sock[:2], seen.ground.cake)
        return target._replace(safe=2 * TICKS_TO_LAND * in_vain, cost=cost)

    def _target(self, x: float, y: float, safe: int = 0) -> Target:
        glide = 0 if self.driver.has_stick else self.skill.lead * _GLIDE_TICKS / 2
        dx, dy = x - self.stool.x - self.stool.vx * glide, y - self.stool.y - self.stool.vy * glide
        distance = math.hypot(dx, dy)
        return Target(x, y, bearing_of((dx, dy)), distance, safe, distance)


def bearing_of(way: Way) -> float:
    return math.atan2(way[1], way[0]) * _TO_ANGLE


def angle_from(start: float, end: float) -> float:
    return (end - start + FULL_TURN / 2) % FULL_TURN - FULL_TURN / 2
