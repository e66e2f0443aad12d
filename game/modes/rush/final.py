"""A Cup's final: who takes a pie after each short game, and whose lid stops it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from game.modes.rush.prizes import Prize, Prizes, Ranked
from game.modes.rush.short_game import LEVELS


class Final(NamedTuple):
    lids: tuple[int, ...]  # by seat
    left: tuple[int, ...]  # the seats that are still in

    @property
    def may_end(self) -> bool:
        """With the next game."""
        return sum(self.lids[seat] > 0 for seat in self.left) <= 1

    def prizes(self, judged: Prizes, level: int) -> Prizes:
        """In place of the game's own. Whoever is out can get a cherry for fun, until the end."""
        ranks = self._ranks(judged)
        victims = _worst(ranks, len(self.left) // 2 if level == LEVELS[0] else len(self.left) - 1)
        if len(ranks) == 1 and not any(self.lids):
            victims = []
        goes_on = len(self.after_pies(victims).left) > 1

        def prize(seat: int) -> Prize:
            if seat in victims:
                return Prize.PIE
            is_best = len(ranks) > 1 and seat in ranks[-1]
            cheered = is_best if seat in self.left else goes_on and judged[seat] is Prize.CHERRY
            return Prize.CHERRY if cheered else Prize.CLEAN

        return tuple(map(prize, range(len(judged))))

    def after_pies(self, victims: Sequence[int]) -> "Final":
        return Final(
            tuple(max(0, lids - (seat in victims)) for seat, lids in enumerate(self.lids)),
            tuple(seat for seat in self.left if self.lids[seat] or seat not in victims),
        )

    def _ranks(self, judged: Prizes) -> list[list[int]]:
        """Those who are in, from the worst to the best, ties together."""
        merits = judged.merits if isinstance(judged, Ranked) else judged
        by_merit: dict[float, list[int]] = {}
        for seat in self.left:
            merit = merits[seat]
            by_merit.setdefault(-inf if merit is None else merit, []).append(seat)
        return [by_merit[merit] for merit in sorted(by_merit)]


def _worst(ranks: Sequence[list[int]], most: int) -> list[int]:
    """The lowest rank always, and each next one while that makes no more than `most`."""
    victims = list(ranks[0])
    for rank in ranks[1:]:
        if len(victims) + len(rank) > most:
            break
        victims += rank
    return victims
