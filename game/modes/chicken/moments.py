"""What is worth seeing again in Chicken Pie."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.match import Match
from game.engine.moments import BEST, GOOD, Moment, Reason, splat
from game.engine.thrower import LAST_CLICK
from game.modes.chicken.rules import AllOut, ChickenView, Fired

_NO_CHOICE = 0.4  # of its worth: on the first click, nobody could have pulled out


def find_moments(match: Match[ChickenView]) -> Iterator[Moment]:
    for number, step in enumerate(match.steps):
        ending = step.events[-1]
        if not isinstance(ending, Fired | AllOut):
            continue
        ended = ending.round
        if ended.staying:
            hit = splat(number, ended.staying)
            yield hit if ended.clicks else replace(hit, worth=hit.worth * _NO_CHOICE)
        for seat, clicks in enumerate(ended.left_at):
            if clicks and clicks + 1 == ended.trigger:
                worth = GOOD + (BEST - GOOD) * clicks / LAST_CLICK
                yield Moment(number, seat, Reason.JUST_IN_TIME, worth, ended.staying)


def splats_worn(match: Match[ChickenView]) -> list[int]:
    """Faces are wiped after every round but the last."""
    view = match.view
    return [int(view.over and seat in view.round.staying) for seat in range(len(view.scores))]
