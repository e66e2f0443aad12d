"""A press flips whatever is in one's pan: a pancake on to the plate, or a hot pie to somebody else.

Nothing cooks under a pie, and a pancake that is flipped raw is lost. From a secret tick the pies
stand less and less time in a pan, until they go off. The tallest pile that survives gets the
cherry. An empty plate gets a pie too, or it would pay to press all the time.

From level 2 a pie may fly to anybody. At level 3 a pancake that is left in the pan burns.
"""

from collections.abc import Sequence
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

FLIGHT_TICKS = 12

_PLAYERS_TO_A_PIE = 3
# By balloons, which make a hotter fire: for a pancake to cook, and for a pie to hop out by itself.
_COOKING_TICKS, _HOPPING_TICKS = (26, 24, 21, 19), (42, 22, 15, 11)
_BURNING_TICKS = 18  # after a pancake is done
_SHORTEST_FUSE, _FUSES = 190, 50
# For each later stage: the fewest ticks of fuse that are left as it begins, and how many more.
_WARNINGS = (130, 20), (70, 30), (10, 30)
_PATIENCE, _TICKS_TO_LOSE_ONE = 14, 4  # ticks that a pie stands in a pan, once its fuse is out


class Stage(IntEnum):
    GLARING = 0
    UNEASY = 1
    SWEATING = 2
    BURSTING = 3


class Outcome(StrEnum):
    SERVED = auto()
    RAW = auto()
    BURNT = auto()


class Pan(NamedTuple):
    cooked: int = 0  # ticks
    outcomes: tuple[Outcome, ...] = ()  # of the pancakes before this one

    @property
    def pile(self) -> int:
        return self.outcomes.count(Outcome.SERVED)


class Pie(NamedTuple):
    thrower: int
    holder: int  # or who is about to catch it
    lands_at: int


class HotPie(NamedTuple):
    terms: Terms
    pies: tuple[Pie, ...]
    pans: tuple[Pan, ...]  # by player
    catches: tuple[int, ...]
    timetable: tuple[int, ...]  # the tick of each later stage, and of the fuse's end; a secret
    stage: Stage = Stage.GLARING
    ticks: int = 0

    def cooking_ticks(self, player: int) -> int:
        return _COOKING_TICKS[self.terms.balloons[player]]

    def hopping_ticks(self, pie: Pie) -> int:
        return _HOPPING_TICKS[self.terms.balloons[pie.holder]]

    def is_done(self, player: int) -> bool:
        return self.pans[player].cooked >= self.cooking_ticks(player)

    def held_for(self, pie: Pie) -> int:
        """Below 0 while it is in the air."""
        return self.ticks - pie.lands_at

    def pie_of(self, player: int) -> Pie | None:
        held = (pie for pie in self.pies if pie.holder == player and self.held_for(pie) >= 0)
        return next(held, None)


class HotPieRules(ShortRules[HotPie]):
    def start(self, terms: Terms, dice: Dice) -> HotPie:
        players = len(terms.players)
        count, first = (players + 1) // _PLAYERS_TO_A_PIE, dice.below(players, "first")
        holders = [(first + number * players // count) % players for number in range(count)]
        fuse = _SHORTEST_FUSE + dice.below(_FUSES, "fuse")
        stages = (fuse - least - dice.below(more, "warning", least) for least, more in _WARNINGS)
        return HotPie(
            terms,
            pies=tuple(Pie(holder, holder, 0) for holder in holders),
            pans=(Pan(),) * players,
            catches=tuple(int(player in holders) for player in terms.players),
            timetable=(*stages, fuse),
        )

    def tick(self, state: HotPie, buttons: Sequence[Button], dice: Dice) -> HotPie:
        pans = tuple(_fried(state, player, button) for player, button in enumerate(buttons))
        ticks = state.ticks + 1
        stage = Stage(sum(ticks >= tick for tick in state.timetable[:-1]))
        state = state._replace(pans=pans, ticks=ticks, stage=stage)
        for number, pie in enumerate(state.pies):
            held = state.held_for(pie)
            if held > 0 and (buttons[pie.holder].pressed or _must_move_on(state, pie)):
                state = _passed(state, number, dice)
        return state

    def judge(self, state: HotPie) -> Prizes | None:
        """One pie sets off the others, in the pans that they are in or are falling into."""
        overdue = state.ticks - state.timetable[-1]
        patience = max(0, _PATIENCE - overdue // _TICKS_TO_LOSE_ONE)
        if overdue < 0 or all(state.held_for(pie) < patience for pie in state.pies):
            return None
        hit = {pie.holder for pie in state.pies}
        merits = [
            pan.pile if pan.pile and player not in hit else None
            for player, pan in enumerate(state.pans)
        ]
        return prizes_by_merit(merits, good=0)

    def view(self, state: HotPie) -> HotPie:
        return state._replace(timetable=())


def _fried(state: HotPie, player: int, button: Button) -> Pan:
    pan = state.pans[player]
    if state.pie_of(player):
        return pan
    if button.pressed:
        return Pan(0, (*pan.outcomes, Outcome.SERVED if state.is_done(player) else Outcome.RAW))
    if state.terms.level == 3 and pan.cooked >= state.cooking_ticks(player) + _BURNING_TICKS:
        return Pan(0, (*pan.outcomes, Outcome.BURNT))
    return pan._replace(cooked=pan.cooked + 1)


def _must_move_on(state: HotPie, pie: Pie) -> bool:
    """It has stood too long, or another lands on it."""
    landing = (other.holder for other in state.pies if other.lands_at == state.ticks)
    return state.held_for(pie) >= state.hopping_ticks(pie) or pie.holder in landing


def _passed(state: HotPie, number: int, dice: Dice) -> HotPie:
    thrower = state.pies[number].holder
    catcher = (thrower + 1) % len(state.pans)
    if state.terms.level > 1:
        busy = {pie.holder for pie in state.pies}
        free = [player for player in state.terms.players if player not in busy]
        shuffled = dice.shuffled(free, "catcher", number, state.ticks)
        catcher = min(shuffled, key=state.catches.__getitem__)
    pie = Pie(thrower, catcher, state.ticks + FLIGHT_TICKS)
    catches = put(state.catches, catcher, state.catches[catcher] + 1)
    return state._replace(pies=put(state.pies, number, pie), catches=catches)
