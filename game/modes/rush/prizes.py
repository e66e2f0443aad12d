"""What a short game gives each player, and the usual way to share it out."""

from collections.abc import Sequence
from enum import IntEnum

_PLAYERS_TO_A_CHERRY = 5


class Prize(IntEnum):
    """Its value is its points."""

    PIE = 0
    CLEAN = 1
    CHERRY = 2


Prizes = tuple[Prize, ...]  # by player


class Ranked(Prizes):
    """Prizes with the merits that earned them, which order the players more finely."""

    merits: tuple[int | None, ...]


def prizes_by_merit(merits: Sequence[int | None], good: int) -> Ranked:
    """More merit is better, and None has failed outright, which always gets a pie.

    The best gets a cherry, and from six players the second too. If nobody has failed, the last
    gets the pie, unless even they were `good`. One alone, or all who are level, must be `good`
    for a cherry.
    """
    prizes = Ranked(_shared_out(merits, good))
    prizes.merits = tuple(merits)
    return prizes


def _shared_out(merits: Sequence[int | None], good: int) -> Prizes:
    ranked = sorted((merit for merit in merits if merit is not None), reverse=True)
    if not ranked:
        return (Prize.PIE,) * len(merits)
    nobody_failed = len(ranked) == len(merits)
    if nobody_failed and ranked[0] == ranked[-1]:
        return (Prize.CHERRY if ranked[0] >= good else Prize.CLEAN,) * len(merits)
    last_cherry = ranked[: 1 + (len(merits) - 1) // _PLAYERS_TO_A_CHERRY][-1]

    def prize(merit: int | None) -> Prize:
        if merit is None:
            return Prize.PIE
        if nobody_failed and merit == ranked[-1]:
            return Prize.CLEAN if merit >= good else Prize.PIE
        return Prize.CHERRY if merit >= last_cherry else Prize.CLEAN

    return tuple(map(prize, merits))


def getting(prize: Prize, prizes: Prizes) -> list[int]:
    return [player for player, own in enumerate(prizes) if own is prize]
