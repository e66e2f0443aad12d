"""What is worth seeing again in Cream Cannon."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.match import Match
from game.engine.moments import GOOD, Moment, Reason, splat
from game.modes.cannon.rules import Blocked, CannonView, Hit


def find_moments(match: Match[CannonView]) -> Iterator[Moment]:
    """A volley is the gunner's moment, and better the more of the targets it hits."""
    for number, step in enumerate(match.steps):
        view = step.before
        for event in step.events:
            match event:
                case Hit(victims) if len(victims) > 1:
                    hit = splat(number, victims)
                    worth = hit.worth * len(victims) / len(view.targets)
                    yield replace(hit, star=view.gunner, worth=worth)
                case Hit(victims):
                    yield splat(number, victims)
                case Blocked(seats) if len(seats) == 1 < len(view.targets):
                    yield Moment(number, seats[0], Reason.BLOCK, GOOD)


def splats_worn(match: Match[CannonView]) -> list[int]:
    """Everyone wipes when the gunner changes."""
    view = match.view
    volleys = [bang for bang in view.bangs if bang.turn == view.turn and bang.fired]
    return [sum(seat not in bang.spent for bang in volleys) for seat in view.seats]
