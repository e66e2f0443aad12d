"""A bot at the pie is as good as its memory."""

from collections.abc import Sequence

from game.engine.dice import Dice
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.modes.contest.rules import SOCK, ContestView

FRESH_RECALL = 0.9  # of a slice shown in the turn before
FADING = 0.9  # of a memory is left after each further turn


def choose(
    level: Level, seat: int, view: ContestView, steps: Sequence[Step[ContestView]], dice: Dice
) -> Move:
    if level is Level.HARD:
        slots = _best_slots(view)
    else:
        slots = likely_slots(view, memory_of(level, view, steps, dice))
    return Move(seat, "pick", dice.choice(slots, "pick", view.turns))


def memory_of(
    level: Level, view: ContestView, steps: Sequence[Step[ContestView]], dice: Dice
) -> Sequence[str | None]:
    """By slot."""
    if level is Level.NORMAL:
        return _recall(view, steps, dice)
    return view.shown if level is Level.HARD else (None,) * len(view.shown)


def likely_slots(view: ContestView, memory: Sequence[str | None]) -> list[int]:
    """The slices remembered to be one's own, or else those not remembered at all."""
    slots = [slot for slot, full in enumerate(view.occupied) if full]
    own = view.flavour(view.seat)
    return [s for s in slots if memory[s] == own] or [s for s in slots if memory[s] is None]


def _best_slots(view: ContestView) -> list[int]:
    """Those that gain the most slices on average, given all that was ever shown."""
    own, can_lose = view.flavour(view.seat), bool(view.mouths[view.seat])
    # A slice known to be somebody else's is never picked: two such bots could pass for ever.
    gains = {
        slot: view.chance(slot, own) - can_lose * view.chance(slot, SOCK)
        for slot in likely_slots(view, view.shown)
    }
    best = max(gains.values())
    return [slot for slot, gain in gains.items() if gain == best]


def _recall(view: ContestView, steps: Sequence[Step[ContestView]], dice: Dice) -> list[str | None]:
    """Each sighting fades at a pace of its own, and stays forgotten until the next."""
    seen = {step.move.amount: turn for turn, step in enumerate(steps)}
    memory = list(view.crumbs)
    for slot, flavour in enumerate(view.shown):
        if flavour:
            turn = seen.get(slot, 0)
            strength = FRESH_RECALL * FADING ** (view.turns - 1 - turn)
            if dice.fraction("recall", slot, turn) < strength:
                memory[slot] = flavour
    return memory
