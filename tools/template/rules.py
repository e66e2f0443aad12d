"""A cherry pops up from under a lid. The first to press gets it; whoever is too early gets a pie.

Rules are pure functions over frozen data, in whole numbers, with no pygame.
"""

from dataclasses import dataclass, replace

from game.engine.dice import Dice
from game.engine.real_time import TICKS_A_SECOND, RealTimeRules
from game.engine.rules import Event, Move, Splat, Standing
from game.engine.setup import Setup

ROUNDS = 5
GRAB = "grab"

_REST_TICKS = TICKS_A_SECOND  # after a round, when a late press must not count as an early one
_SHORTEST_WAIT, _LONGEST_WAIT = TICKS_A_SECOND, 4 * TICKS_A_SECOND
_TICKS_TO_GRAB = 2 * TICKS_A_SECOND

Events = tuple[Event, ...]


@dataclass(frozen=True)
class View:
    """All that can be seen. This game has no secrets, so it is the state too."""

    scores: tuple[int, ...]
    rounds_played: int = 0
    ticks: int = 0  # into the round; below 0 in the rest before it
    popped_at: int | None = None  # the tick at which the cherry came up
    grabbing: frozenset[int] = frozenset()  # the seats that have pressed since the last tick
    too_early: frozenset[int] = frozenset()  # they sit this round out

    @property
    def over(self) -> bool:
        return self.rounds_played == ROUNDS


@dataclass(frozen=True)
class Popped(Event):
    """The cherry has come up."""


@dataclass(frozen=True)
class RoundEnded(Event):
    winners: tuple[int, ...]  # all who pressed in the same tick


class TemplateRules(RealTimeRules[View, View]):
    def start(self, setup: Setup, dice: Dice) -> View:
        return View(scores=(0,) * len(setup.players))

    def moves(self, view: View, seat: int) -> tuple[Move, ...]:
        may_grab = view.ticks >= 0 and seat not in view.grabbing | view.too_early
        return (Move(seat, GRAB),) if may_grab else ()

    def act(self, view: View, move: Move) -> tuple[View, Events]:
        """The next tick judges it, so that no seat is first."""
        return replace(view, grabbing=view.grabbing | {move.seat}), ()

    def tick(self, view: View, dice: Dice) -> tuple[View, Events]:
        grabbers = tuple(sorted(view.grabbing))
        view = replace(view, ticks=view.ticks + 1, grabbing=frozenset())
        if view.popped_at is None:
            return _wait(view, grabbers, dice)
        if grabbers or view.ticks == view.popped_at + _TICKS_TO_GRAB:
            return _end_round(view, grabbers)
        return view, ()

    def standing(self, view: View) -> Standing:
        return Standing.by_score(view.scores, view.rounds_played, view.over)


def _wait(view: View, grabbers: tuple[int, ...], dice: Dice) -> tuple[View, Events]:
    view = replace(view, too_early=view.too_early.union(grabbers))
    events: Events = (Splat(grabbers),) if grabbers else ()
    # The same key gives the same number, so the wait need not be stored, where a bot would see it.
    wait = _SHORTEST_WAIT + dice.below(_LONGEST_WAIT - _SHORTEST_WAIT, "wait", view.rounds_played)
    if view.ticks == wait:
        return replace(view, popped_at=view.ticks), (*events, Popped())
    return view, events


def _end_round(view: View, winners: tuple[int, ...]) -> tuple[View, Events]:
    scores = tuple(score + (seat in winners) for seat, score in enumerate(view.scores))
    return View(scores, view.rounds_played + 1, ticks=-_REST_TICKS), (RoundEnded(winners),)
