"""What a right guess at the next victim earns."""

from game.modes.chain.rules import ChainView, Resolved
from game.modes.sprinkles import sprinkles_for


def sprinkles_earned(before: ChainView, result: Resolved) -> dict[int, int]:
    """By seat. A guess is as likely as its victim's share of the risk in that round."""
    total = sum(map(before.risk, before.standing))
    return {
        seat: sprinkles_for(before.risk(victim) / total)
        for seat, victim in enumerate(before.guesses)
        if victim is not None and seat in result.guessed
    }
