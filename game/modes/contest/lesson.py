"""Four picks: one's own slice, the next player's, that one's chance to remember it, the sock."""

from dataclasses import replace

from game.engine.dice import Dice
from game.engine.lesson import Lesson
from game.engine.rules import Move
from game.engine.setup import Setup
from game.modes.contest.options import CRUMBS
from game.modes.contest.rules import SOCK, ContestRules, ContestState, ContestView, Outcome
from game.modes.options import HEAD_START

_TURNS = 4
_CLIPS = {turn: f"lesson_contest_{turn + 1}" for turn in range(_TURNS)}


class _ArrangedRules(ContestRules):
    """Whichever unseen slice is picked turns out to be the one that the lesson is about."""

    def apply(self, state: ContestState, move: Move, dice: Dice) -> Outcome:
        view, pie = state.view, list(state.pie)
        unseen = [slot for slot, shown in enumerate(view.shown) if not shown]
        wanted = [slot for slot in unseen if pie[slot] == _wanted(view)]
        if move.amount is not None and move.amount in unseen and wanted:
            pie[move.amount], pie[wanted[0]] = pie[wanted[0]], pie[move.amount]
        return super().apply(replace(state, pie=tuple(pie)), move, dice)


def _wanted(view: ContestView) -> str:
    if view.turns == 0:
        return view.flavour(view.seat)
    return SOCK if view.turns == _TURNS - 1 else view.flavour((view.seat + 1) % len(view.mouths))


def _with_a_slice_to_lose(setup: Setup) -> Setup:
    """Crumbs remind the third player of the slice that they have just seen."""
    last = (_TURNS - 1) % len(setup.players)
    players = (
        CRUMBS.set(HEAD_START.set(player, int(seat == last)), True)
        for seat, player in enumerate(setup.players)
    )
    return replace(setup, players=tuple(players))


LESSON = Lesson(
    prompts=_CLIPS,
    turns=_TURNS,
    progress=lambda view: view.turns,
    arrange=_with_a_slice_to_lose,
    rules=_ArrangedRules(),
)
