"""Two rhythms, each piped by the chef and then by everybody. The fewest slips win.

A player starts when they like, and only the gaps between their own presses are judged. Level 2
brings long rests. At level 3 the chef covers his cake before the copying.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

SHORT, LONG, REST = 10, 20, 30  # gaps, in ticks
LONGEST_RHYTHM = 60
LEAD_TICKS = 12  # before the chef's first blob

# By level and then by cake, the sets of gaps that may be dealt, in any order.
_RHYTHMS: dict[int, tuple[list[tuple[int, ...]], ...]] = {
    1: ([(SHORT, LONG)], [(SHORT, SHORT, LONG), (SHORT, LONG, LONG)]),
    2: ([(SHORT, REST), (SHORT, SHORT, LONG)], [(SHORT, LONG, REST), (SHORT, SHORT, SHORT, REST)]),
    3: ([(SHORT, SHORT, LONG)], [(SHORT, SHORT, LONG, LONG), (SHORT, SHORT, SHORT, REST)]),
}
_HANDOVER_TICKS = 7  # from the chef's last blob to the copying
_TICKS_TO_SPARE = 48  # for starting late, and being slow
_LINGER_TICKS = 10  # after the last blob of all
_LEEWAY, _LEEWAY_A_BALLOON = 3, 1  # ticks, early or late
_HOPELESS_NEAT_GAPS = 1


class Cake(NamedTuple):
    """One rhythm, and everybody's copy of it."""

    since: int
    beats: tuple[int, ...]  # ticks from the first; a view has only those piped so far
    copies: tuple[tuple[int, ...], ...]  # by player, the ticks of their presses
    copying_from: int | None = None

    @property
    def gaps(self) -> list[int]:
        return [later - earlier for earlier, later in pairwise(self.beats)]


class Band(NamedTuple):
    terms: Terms
    cakes: tuple[Cake, ...]  # so far
    ticks: int = 0
    over: bool = False

    @property
    def cake(self) -> Cake:
        return self.cakes[-1]

    @property
    def is_copying(self) -> bool:
        return self.cake.copying_from is not None

    def leeway(self, player: int) -> int:
        return _LEEWAY + _LEEWAY_A_BALLOON * self.terms.balloons[player]

    def is_piping(self, player: int) -> bool:
        return self.is_copying and len(self.cake.copies[player]) < len(self.cake.beats)

    def neat_gaps(self, player: int, cake: Cake) -> list[bool]:
        """For each that they have piped."""
        pairs = zip(pairwise(cake.copies[player]), cake.gaps, strict=False)
        return [abs(end - start - gap) <= self.leeway(player) for (start, end), gap in pairs]

    def slips(self, player: int) -> int:
        """Once a cake is finished, each gap that is missing from it is one too."""
        finished = self.cakes if self.over else self.cakes[:-1]
        missing = sum(len(cake.gaps) - len(self.neat_gaps(player, cake)) for cake in finished)
        return missing + sum(self.neat_gaps(player, cake).count(False) for cake in self.cakes)

    @property
    def deadline(self) -> int | None:
        start = self.cake.copying_from
        return None if start is None else start + self.cake.beats[-1] + _TICKS_TO_SPARE


class BandRules(ShortRules[Band]):
    def start(self, terms: Terms, dice: Dice) -> Band:
        return Band(terms, (_deal_cake(terms, 0, 0, dice),))

    def tick(self, state: Band, buttons: Sequence[Button], dice: Dice) -> Band:
        cake, now = state.cake, state.ticks + 1
        if now == cake.since + LEAD_TICKS + cake.beats[-1] + _HANDOVER_TICKS:
            cake = cake._replace(copying_from=now)
        copies = tuple(
            (*copy, now) if button.pressed and state.is_piping(player) else copy
            for player, (copy, button) in enumerate(zip(cake.copies, buttons, strict=True))
        )
        state = state._replace(cakes=(*state.cakes[:-1], cake._replace(copies=copies)), ticks=now)
        if not _is_cake_finished(state):
            return state
        if (number := len(state.cakes)) == len(_RHYTHMS[state.terms.level]):
            return state._replace(over=True)
        return state._replace(cakes=(*state.cakes, _deal_cake(state.terms, number, now, dice)))

    def judge(self, state: Band) -> Prizes | None:
        if not state.over:
            return None
        hopeless = sum(len(cake.gaps) for cake in state.cakes) - _HOPELESS_NEAT_GAPS
        slips = map(state.slips, state.terms.players)
        return prizes_by_merit([-own if own < hopeless else None for own in slips], 0)

    def view(self, state: Band) -> Band:
        cake = state.cake
        beats = tuple(beat for beat in cake.beats if cake.since + LEAD_TICKS + beat <= state.ticks)
        return state._replace(cakes=(*state.cakes[:-1], cake._replace(beats=beats)))

    def is_live(self, view: Band, player: int) -> bool:
        return view.is_piping(player)


def _deal_cake(terms: Terms, number: int, since: int, dice: Dice) -> Cake:
    gaps = dice.shuffled(
        dice.choice(_RHYTHMS[terms.level][number], "gaps", number), "order", number
    )
    return Cake(since, tuple(accumulate(gaps, initial=0)), ((),) * len(terms.players))


def _is_cake_finished(state: Band) -> bool:
    """However fast everybody pipes, they are given as long as the chef took."""
    cake = state.cake
    if cake.copying_from is None:
        return False
    if state.ticks == state.deadline:
        return True
    if any(map(state.is_piping, state.terms.players)):
        return False
    last_blob = max(cake.copying_from + cake.beats[-1], *(copy[-1] for copy in cake.copies))
    return state.ticks >= last_blob + _LINGER_TICKS
