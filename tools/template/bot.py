"""It reacts no faster than a person, and now and then it cannot wait."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.real_time import REACTION_TICKS
from game.engine.rules import Move, Step
from game.engine.setup import Level
from tools.template.rules import GRAB, View

_MOST_DAWDLING = 8  # ticks
_TICKS_TO_A_SLIP = {Level.EASY: 300, Level.NORMAL: 600, Level.HARD: 1500}


def choose(
    level: Level, seat: int, view: View, steps: Sequence[Step[View]], dice: Dice
) -> Move | None:
    """Asked after every tick, while the seat has a move. None waits."""
    if view.popped_at is None:
        grabs = dice.below(_TICKS_TO_A_SLIP[level], "slip", view.rounds_played, view.ticks) == 0
    else:
        delay = REACTION_TICKS[level] + dice.below(_MOST_DAWDLING, "delay", view.rounds_played)
        grabs = view.ticks >= view.popped_at + delay
    return Move(seat, GRAB) if grabs else None
