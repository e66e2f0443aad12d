"""What is worth seeing again in a Showdown."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.match import Match
from game.engine.moments import GREAT, Moment, Reason, splat
from game.modes.showdown.rules import LAST_TICK, TICK_SECONDS, Fired, ShowdownView

_LAST_SECONDS = 1.5
_WHOLE_SIDE = 0.6  # of the worth of so many faces: here a side is always hit as one


def find_moments(match: Match[ShowdownView]) -> Iterator[Moment]:
    for number, step in enumerate(match.steps):
        view, fired = step.before, step.events[-1]
        if not isinstance(fired, Fired):
            continue
        hit = splat(number, fired.victims)
        yield replace(hit, worth=hit.worth * _WHOLE_SIDE) if len(fired.victims) > 1 else hit
        if step.after.over and (LAST_TICK - view.ticks) * TICK_SECONDS <= _LAST_SECONDS:
            for seat in view.sides[1 - fired.side]:
                yield Moment(number, seat, Reason.LAST_SECOND, GREAT, fired.victims)
