"""Two picks: one's own slice, and one that goes back."""

from dataclasses import replace

from game.engine.dice import Dice
from game.engine.lesson import Lesson
from game.engine.rules import Move
from game.engine.setup import Setup
from game.modes.contest.rules import ContestRules, ContestState, Outcome
from game.modes.options import HEAD_START


class _ArrangedRules(ContestRules):
    """Whichever slice is picked turns out to have the first player's fruit."""

    def apply(self, state: ContestState, move: Move, dice: Dice) -> Outcome:
        view, pie = state.view, list(state.pie)
        unseen = [slot for slot, shown in enumerate(view.shown) if not shown]
        wanted = [slot for slot in unseen if pie[slot] == view.flavour(0)]
        if move.amount is not None and move.amount in unseen and wanted:
            pie[move.amount], pie[wanted[0]] = pie[wanted[0]], pie[move.amount]
        return super().apply(replace(state, pie=tuple(pie)), move, dice)


def _without_head_starts(setup: Setup) -> Setup:
    return replace(setup, players=tuple(HEAD_START.set(player, 0) for player in setup.players))


LESSON = Lesson(
    prompts={turn: f"lesson_contest_{turn + 1}" for turn in range(3)},
    turns=2,
    progress=lambda view: view.turns,
    arrange=_without_head_starts,
    rules=_ArrangedRules(),
)
