"""Beat the Sock: the Contest as one team, which must fill every mouth before the Sock arrives."""

from dataclasses import dataclass, replace

from game.engine.dice import Dice
from game.engine.rules import Event, Move, RuleError, Standing
from game.engine.setup import Setup
from game.modes.contest.options import CRUMBS
from game.modes.contest.rules import (
    MOUTHFUL,
    ContestRules,
    ContestState,
    ContestView,
    Outcome,
    PutBack,
    Socked,
)
from game.modes.contest.together.options import TOGETHER, TRACK, Track
from game.modes.options import HEAD_START, PRACTICE

# Steps by the number of players, set by simulation. Stored records depend on them.
TRACK_STEPS: dict[str, dict[int, int]] = {
    Track.LONG: {2: 10, 3: 8, 4: 6, 5: 8, 6: 10, 7: 13, 8: 16},
    Track.MEDIUM: {2: 6, 3: 5, 4: 4, 5: 5, 6: 7, 7: 9, 8: 12},
    Track.SHORT: {2: 3, 3: 3, 4: 2, 5: 3, 6: 5, 7: 6, 8: 9},
}
_PRACTICE_STEPS = 3
_MOST_WITH_TWO_TO_FIND = 2  # players in a practice; more find one slice each


@dataclass(frozen=True)
class Crept(Event):
    """The Sock took a step. It comes last among the events of a pick."""

    steps_left: int


@dataclass(frozen=True)
class TogetherView(ContestView):
    track: int = 0  # the steps that the Sock needs in all
    steps_left: int = 0

    def is_full(self, seat: int) -> bool:
        return len(self.mouths[seat]) == MOUTHFUL


class TogetherRules(ContestRules):
    """Without the house rule `together`, these are the Contest's own."""

    def start(self, setup: Setup, dice: Dice) -> ContestState:
        house = setup.house
        if not TOGETHER.of(house):
            if lone := house.keys() & {TRACK.name, PRACTICE.name}:
                raise RuleError(f'the option "{min(lone)}" needs the rule "together"')
            return super().start(setup, dice)
        practice = PRACTICE.of(house)
        state = super().start(_nearly_fed(setup) if practice else setup, dice)
        track = _PRACTICE_STEPS if practice else TRACK_STEPS[TRACK.of(house)][len(setup.players)]
        view = TogetherView(**vars(state.view), track=track, steps_left=track)
        return replace(state, view=replace(view, shown=state.pie) if practice else view)

    def apply(self, state: ContestState, move: Move, dice: Dice) -> Outcome:
        before = state.view
        state, events = super().apply(state, move, dice)
        view = state.view
        if not isinstance(view, TogetherView):
            return state, events
        match events[-1]:
            case Socked():
                creeps = True
            case PutBack(slot):
                creeps = before.shown[slot] is not None
            case _:
                creeps = False
        steps_left, seats = view.steps_left - creeps, len(view.mouths)
        in_order = ((move.seat + ahead) % seats for ahead in range(1, seats + 1))
        hungry = [seat for seat in in_order if not view.is_full(seat)]
        over = not (hungry and steps_left)
        view = replace(
            view, steps_left=steps_left, over=over, seat=move.seat if over else hungry[0]
        )
        return replace(state, view=view), (*events, Crept(steps_left)) if creeps else events

    def standing(self, view: ContestView) -> Standing:
        if not isinstance(view, TogetherView):
            return super().standing(view)
        places = (tuple(range(len(view.mouths))),) if view.over else ()
        return Standing(view.scores, view.turns, places, lost=not view.steps_left, teams=True)


def _nearly_fed(setup: Setup) -> Setup:
    """A practice is short, and crumbs show every slice."""
    to_find = 2 if len(setup.players) <= _MOST_WITH_TWO_TO_FIND else 1
    fed = (CRUMBS.set(HEAD_START.set(player, MOUTHFUL - to_find), True) for player in setup.players)
    return replace(setup, players=tuple(fed))
