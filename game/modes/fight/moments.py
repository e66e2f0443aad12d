"""What is worth seeing again in a Food Fight, and whose face has cream on it."""

import math
from collections.abc import Iterator

from game.engine.match import Match
from game.engine.moments import BEST, GOOD, GREAT, PLAIN, Moment, Reason, splat
from game.engine.real_time import TICKS_A_SECOND
from game.engine.rules import Step
from game.modes.fight.play.events import ArenaChanged, Caught, Pied, RoundWon
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import MATCH_TICKS, FightView

_LAST_TICKS = MATCH_TICKS - 3 * TICKS_A_SECOND
_STEPS_OF_ENJOYMENT = 80
_LONG_SHOT, _LONGEST_SHOT = 700 * UNIT, 1500 * UNIT


def find_moments(match: Match[FightView]) -> Iterator[Moment]:
    winners = match.standing.winners
    for number, step in enumerate(match.steps):
        for catch in (event for event in step.events if isinstance(event, Caught)):
            yield Moment(number, catch.seat, Reason.CATCH, GREAT)
        hits = [event for event in step.events if isinstance(event, Pied)]
        for thrower in sorted({hit.pie.seat for hit in hits}):
            victims = tuple(hit.victim for hit in hits if hit.pie.seat == thrower)
            stools = step.after.stools
            distance = math.dist(stools[thrower][:2], stools[victims[0]][:2])
            if thrower in winners and _takes_a_late_lead(step, thrower):
                yield Moment(number, thrower, Reason.LAST_SECOND, BEST, victims)
            elif len(victims) > 1:
                yield splat(number, victims)
            elif distance >= _LONG_SHOT and _stays_clean(match, number, thrower):
                share = min(1, (distance - _LONG_SHOT) / (_LONGEST_SHOT - _LONG_SHOT))
                worth = GOOD + (GREAT - GOOD) * share
                yield Moment(number, thrower, Reason.LONG_SHOT, worth, victims)
            else:
                wins_round = any(isinstance(event, RoundWon) for event in step.events)
                worth = GOOD if wins_round else PLAIN
                yield Moment(number, victims[0], Reason.SPLAT, worth, victims)


def splats_worn(match: Match[FightView]) -> list[int]:
    """A face keeps its last splat until its owner lands a pie, or the next round."""
    worn = [0] * len(match.setup.players)
    for step in match.steps:
        for event in step.events:
            if isinstance(event, Pied):
                worn[event.victim], worn[event.pie.seat] = 1, 0
            elif isinstance(event, ArenaChanged):
                worn = [0] * len(worn)
    return worn


def _stays_clean(match: Match[FightView], step: int, seat: int) -> bool:
    """For long enough before and after that step to be seen enjoying it."""
    around = match.steps[step : step + _STEPS_OF_ENJOYMENT]
    return not any(each.after.pitchers[seat].safe for each in around)


def _takes_a_late_lead(step: Step[FightView], seat: int) -> bool:
    is_late = step.after.ticks >= _LAST_TICKS and not step.after.rounds
    return is_late and _leads(step.after, seat) > _leads(step.before, seat)


def _leads(view: FightView, seat: int) -> bool:
    scores, sides = view.scores, view.terms.sides
    rivals = (score for score, side in zip(scores, sides, strict=True) if side != sides[seat])
    return all(scores[seat] > score for score in rivals)
