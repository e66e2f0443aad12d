"""What is worth seeing again in a Contest."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.match import Match
from game.engine.moments import GOOD, GREAT, PLAIN, Moment, Reason, splat
from game.modes.contest.rules import MOUTHFUL, ContestView, Eaten, Socked
from game.modes.contest.together.rules import TogetherView

_LUCKY = Fraction(1, 5)
_WORTH_OF_A_SLICE = 0.15  # for each that was already in the mouth


def find_moments(match: Match[ContestView]) -> Iterator[Moment]:
    for number, step in enumerate(match.steps):
        view = step.before
        match step.events[1]:
            case Eaten(seat, slot, place):
                chance = Fraction(view.chance(slot, view.flavour(seat))).limit_denominator(100)
                if step.after.over and isinstance(view, TogetherView) and view.steps_left == 1:
                    yield Moment(number, seat, Reason.JUST_IN_TIME, GREAT)
                elif chance <= _LUCKY:
                    worth = GOOD - _WORTH_OF_A_SLICE * (MOUTHFUL - 2 - place)
                    yield Moment(number, seat, Reason.LUCKY_SLICE, worth, chance=chance)
                else:
                    yield Moment(number, seat, Reason.SLICE, PLAIN / 2)
            case Socked(seat):
                worth = GOOD + _WORTH_OF_A_SLICE * view.scores[seat]
                yield Moment(number, seat, Reason.SOCK, worth)
    if match.standing.lost:
        yield splat(len(match.steps) - 1, tuple(range(len(match.setup.players))))
