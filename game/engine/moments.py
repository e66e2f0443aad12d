"""What is worth seeing again in a match, whatever the game."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import Any

from game.engine.match import Match
from game.engine.rules import Splat

PLAIN, GOOD, GREAT, BEST = 0.2, 0.5, 0.8, 1.0  # worths, so that the games agree on a scale

_LONG_ODDS = Fraction(1, 8)
_WORTH_OF_A_FACE = 0.25


class Reason(StrEnum):
    SPLAT = auto()
    UNLIKELY_SPLAT = auto()
    MANY_SPLATS = auto()
    LONG_SHOT = auto()
    DIVE = auto()
    SOCK = auto()
    ESCAPE = auto()
    JUST_IN_TIME = auto()
    BLOCK = auto()
    CATCH = auto()
    SLICE = auto()
    LUCKY_SLICE = auto()
    LEAD = auto()
    LAST_SECOND = auto()
    WIN = auto()


@dataclass(frozen=True)
class Moment:
    step: int  # its index in the match's steps
    star: int  # a seat
    reason: Reason
    worth: float  # from 0 to BEST
    victims: tuple[int, ...] = ()  # the seats that get cream in the face
    chance: Fraction | None = None  # of the splat or the slice, whether it came or not


def splat(step: int, victims: tuple[int, ...], chance: Fraction | None = None) -> Moment:
    """Better for more faces and for longer odds. Its star is the middle one of the victims."""
    star = victims[len(victims) // 2]
    if len(victims) > 1:
        worth = min(BEST, _WORTH_OF_A_FACE * len(victims))
        return Moment(step, star, Reason.MANY_SPLATS, worth, victims)
    if chance and chance <= _LONG_ODDS:
        worth = min(BEST, GOOD * float(_LONG_ODDS / chance))
        return Moment(step, star, Reason.UNLIKELY_SPLAT, worth, victims, chance)
    return Moment(step, star, Reason.SPLAT, (PLAIN + GOOD) / 2, victims)


def escape(step: int, seat: int, chance: Fraction) -> Moment:
    """As good as the risk was high."""
    return Moment(step, seat, Reason.ESCAPE, min(BEST, 1.2 * float(chance)), chance=chance)


def splats_and_leads(match: Match[Any]) -> Iterator[Moment]:
    """The moments of a game that names none of its own."""
    leader = None
    for number, step in enumerate(match.steps):
        yield from (splat(number, hit.victims) for hit in step.events if isinstance(hit, Splat))
        scores = match.rules.standing(step.after).scores
        best = scores.index(max(scores))
        if best != leader and scores.count(scores[best]) == 1:
            leader = best
            yield Moment(number, best, Reason.LEAD, PLAIN * number / len(match.steps))
