"""What is worth seeing again in a match of Classic."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.match import Match
from game.engine.moments import GREAT, Moment, Reason, escape, splat
from game.engine.thrower import LAST_CLICK
from game.modes.classic.rules import ClassicView, Hit, Scored, Spun

WIPES_AT = 3  # splats: an onlooker makes room for more
_NARROW_ESCAPE = Fraction(1, 2)


def find_moments(match: Match[ClassicView]) -> Iterator[Moment]:
    """A chance is that of the whole turn, as it was when the clicks were chosen."""
    for number, step in enumerate(match.steps):
        view = step.before
        chance = Fraction(view.declared, LAST_CLICK - view.clicks + view.cranked)
        for event in step.events:
            match event:
                case Hit(seat, victim) if victim != seat:
                    yield Moment(number, victim, Reason.DIVE, GREAT, (victim,))
                case Hit(_, victim):
                    yield splat(number, (victim,), chance)
                case Scored() if chance >= _NARROW_ESCAPE:
                    yield escape(number, view.sitter, chance)


def splats_worn(match: Match[ClassicView]) -> list[int]:
    worn = [0] * len(match.setup.players)
    for step in match.steps:
        for event in step.events:
            if isinstance(event, Hit):
                worn[event.victim] += 1
            elif isinstance(event, Spun):
                spinner = step.move.seat
                worn = [n if n < WIPES_AT or seat == spinner else 0 for seat, n in enumerate(worn)]
    return worn
