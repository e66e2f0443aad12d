"""Pancakes pile up for whoever holds a pie, and the tallest pile that survives gets the cherry.

A pie that is held too long burns the pancakes that it made, and hops on by itself. All the pies go
off at once, at a secret tick. An empty plate gets a pie too, or it would pay never to hold one.

From level 2 a pie may fly to anybody, and is hotter at some catches than at others. At level 3 a
pie that is about to burst makes golden pancakes, twice as fast.
"""

from collections.abc import Sequence
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

FLIGHT_TICKS = 10
PANCAKE_TICKS = 6

_PLAYERS_TO_A_PIE = 3
_SHORTEST_FUSE, _FUSES = 215, 70  # by the shortest, everybody has held a pie
# For each later stage: the fewest ticks that are left as it begins, and how many more may be.
_WARNINGS = (150, 20), (90, 30), (18, 50)
_BURN_TICKS, _BURN_SPREAD = 42, 8
_MID_AIR = range(3, 8)  # ticks into a flight, when it is as near to both as makes no difference


class Stage(IntEnum):
    CONTENT = 0
    UNEASY = 1
    SWEATING = 2
    BURSTING = 3


class Pancake(StrEnum):
    PLAIN = auto()
    GOLDEN = auto()
    GIFT = auto()  # one for each balloon, to start with


class Pie(NamedTuple):
    thrower: int
    holder: int  # or who is about to catch it
    lands_at: int
    burn_ticks: int  # for which it can be held
    pancakes: int = 0  # that it has made for this holder


class HotPie(NamedTuple):
    terms: Terms
    pies: tuple[Pie, ...]
    piles: tuple[tuple[Pancake, ...], ...]  # by player, from the plate up
    catches: tuple[int, ...]
    timetable: tuple[int, ...]  # the tick of each later stage, and last of the bang; a secret
    stage: Stage = Stage.CONTENT
    ticks: int = 0

    @property
    def is_golden(self) -> bool:
        return self.terms.level == 3 and self.stage is Stage.BURSTING

    def held_for(self, pie: Pie) -> int:
        """Below 0 while it is in the air."""
        return self.ticks - pie.lands_at

    def pie_of(self, player: int) -> Pie | None:
        held = (pie for pie in self.pies if pie.holder == player and self.held_for(pie) >= 0)
        return next(held, None)

    def in_reach_of(self, pie: Pie) -> tuple[int, ...]:
        """Who would get it if it went off now."""
        flown = FLIGHT_TICKS + self.held_for(pie)
        if flown in _MID_AIR:
            return pie.thrower, pie.holder
        return (pie.thrower if flown < _MID_AIR.start else pie.holder,)

    def prizes(self, hit: Sequence[int] = ()) -> Prizes:
        merits = [
            len(pile) if pile and player not in hit else None
            for player, pile in enumerate(self.piles)
        ]
        return prizes_by_merit(merits, good=0)


class HotPieRules(ShortRules[HotPie]):
    def start(self, terms: Terms, dice: Dice) -> HotPie:
        players = len(terms.players)
        count, first = (players + 1) // _PLAYERS_TO_A_PIE, dice.below(players, "first")
        holders = [(first + number * players // count) % players for number in range(count)]
        bang = _SHORTEST_FUSE + dice.below(_FUSES, "fuse")
        stages = (bang - least - dice.below(more, "warning", least) for least, more in _WARNINGS)
        return HotPie(
            terms,
            pies=tuple(Pie(holder, holder, 0, _BURN_TICKS) for holder in holders),
            piles=tuple((Pancake.GIFT,) * balloons for balloons in terms.balloons),
            catches=tuple(int(player in holders) for player in terms.players),
            timetable=(*stages, bang),
        )

    def tick(self, state: HotPie, buttons: Sequence[Button], dice: Dice) -> HotPie:
        ticks = state.ticks + 1
        stage = Stage(sum(ticks >= tick for tick in state.timetable[:-1]))
        state = state._replace(ticks=ticks, stage=stage)
        for number, pie in enumerate(state.pies):
            if state.held_for(pie) <= 0:
                continue
            if buttons[pie.holder].pressed or _is_bumped(state, pie):
                state = _passed(state, number, dice)
            elif state.held_for(pie) >= pie.burn_ticks:
                state = _passed(_burnt(state, pie), number, dice)
            else:
                state = _baked(state, number)
        return state

    def judge(self, state: HotPie) -> Prizes | None:
        if state.ticks < state.timetable[-1]:
            return None
        return state.prizes([player for pie in state.pies for player in state.in_reach_of(pie)])

    def view(self, state: HotPie) -> HotPie:
        return state._replace(timetable=())

    def is_live(self, view: HotPie, player: int) -> bool:
        return view.pie_of(player) is not None


def _is_bumped(state: HotPie, pie: Pie) -> bool:
    """A pie that lands knocks on the one that was there."""
    return any(other.holder == pie.holder and other.lands_at == state.ticks for other in state.pies)


def _baked(state: HotPie, number: int) -> HotPie:
    pie = state.pies[number]
    if state.held_for(pie) % (PANCAKE_TICKS // 2 if state.is_golden else PANCAKE_TICKS):
        return state
    pile = (*state.piles[pie.holder], Pancake.GOLDEN if state.is_golden else Pancake.PLAIN)
    return state._replace(
        pies=put(state.pies, number, pie._replace(pancakes=pie.pancakes + 1)),
        piles=put(state.piles, pie.holder, pile),
    )


def _burnt(state: HotPie, pie: Pie) -> HotPie:
    pile = state.piles[pie.holder]
    return state._replace(piles=put(state.piles, pie.holder, pile[: len(pile) - pie.pancakes]))


def _passed(state: HotPie, number: int, dice: Dice) -> HotPie:
    thrower, key = state.pies[number].holder, (number, state.ticks)
    catcher, burn_ticks = (thrower + 1) % len(state.piles), _BURN_TICKS
    if state.terms.level > 1:
        busy = {pie.holder for pie in state.pies}
        free = [player for player in state.terms.players if player not in busy]
        catcher = min(dice.shuffled(free, "catcher", *key), key=state.catches.__getitem__)
        burn_ticks += _BURN_SPREAD * dice.choice((-1, 0, 1), "heat", *key)
    pie = Pie(thrower, catcher, state.ticks + FLIGHT_TICKS, burn_ticks)
    catches = put(state.catches, catcher, state.catches[catcher] + 1)
    return state._replace(pies=put(state.pies, number, pie), catches=catches)
