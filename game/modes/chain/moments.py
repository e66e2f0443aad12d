"""What is worth seeing again in a Chain Reaction."""

from collections.abc import Iterator
from fractions import Fraction

from game.engine.match import Match
from game.engine.moments import Moment, escape, splat
from game.engine.thrower import LAST_CLICK
from game.modes.chain.rules import ChainView, Resolved

_NARROW_ESCAPE = 0.3


def find_moments(match: Match[ChainView]) -> Iterator[Moment]:
    for number, step in enumerate(match.steps):
        view, result = step.before, step.events[-1]
        if not isinstance(result, Resolved):
            continue
        if result.hit:
            yield splat(number, result.hit, _chance(view, result.hit[0]))
            continue
        for seat in view.standing:
            if view.risk(seat) >= _NARROW_ESCAPE:
                yield escape(number, seat, _chance(view, seat))


def splats_worn(match: Match[ChainView]) -> list[int]:
    """Whoever is still in wipes before the next round."""
    return [int(seat not in match.view.standing) for seat in range(len(match.setup.players))]


def _chance(view: ChainView, seat: int) -> Fraction:
    return Fraction(1, LAST_CLICK - view.clicks[seat])
