"""The tallest stack wins. Pies fall on all at once, and land only on a stack that is upright.

A stack that leans too far loses its top, and starts again upright. The taller it is, the more
readily it tips. From level 2 the wind blows in gusts, and at level 3 a gull lands between them.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

TOPPLES = 1000  # a lean, which is to the right if positive
LAST_TICK = 270
UPRIGHT = 380  # the most lean at which a pie still lands
DROP_TICKS = 31  # for which each pie falls
WARNING_TICKS = 18  # for which a nuisance is in sight before it pushes
SPILT_PIES = 2

_FIRST_PIES, _FEWEST_PIES, _FIRST_LEAN = 3, 2, -200
_FIRST_DROPS = 8  # the tick at which a pie starts to fall
_PUSH = {1: 30, 2: 33, 3: 35}  # by level, the lean that a waiter adds in a tick
_SLOWING_A_BALLOON = 15  # percent
_SLUGGISHNESS = 3  # a tick makes up one part in so many of a change of speed
_EASED_IN_TICKS, _PAUSE_TICKS = 30, 10  # at the start, and after a spill
_TIPPING = 480  # a tick adds the lean times the pies, over this
_KNOCKS = range(60, 110)  # the speed that a landing pie adds, outwards, so even tapping fails
_NUISANCE_TICKS, _NUISANCE_PUSH = 50, 11
_NUISANCES_FROM, _NUISANCE_DELAYS = (25, 105, 185), 14
_FEEBLE, _GOOD, _FAULTLESS = 3, 9, 11  # pies


class Kind(StrEnum):
    WIND = auto()
    GULL = auto()


class Nuisance(NamedTuple):
    kind: Kind
    side: int  # to which it pushes
    since: int

    def pushes_at(self, ticks: int) -> bool:
        return ticks >= self.since + WARNING_TICKS


class Stack(NamedTuple):
    pies: int = _FIRST_PIES
    lean: int = _FIRST_LEAN
    speed: int = 0
    side: int = -1  # to which its waiter leans
    turned_at: int = 0  # when that last changed
    spills: int = 0
    steadied_at: int = 0  # when it starts to move again

    @property
    def is_upright(self) -> bool:
        return abs(self.lean) <= UPRIGHT


class Deck(NamedTuple):
    terms: Terms
    stacks: tuple[Stack, ...]
    nuisance: Nuisance | None = None
    ticks: int = 0

    @property
    def next_pie_at(self) -> int:
        """The tick at which it lands."""
        return _FIRST_DROPS + DROP_TICKS * (1 + max(0, self.ticks - _FIRST_DROPS) // DROP_TICKS)


class WaiterRules(ShortRules[Deck]):
    def start(self, terms: Terms, dice: Dice) -> Deck:
        return Deck(terms, (Stack(),) * len(terms.players))

    def tick(self, state: Deck, buttons: Sequence[Button], dice: Dice) -> Deck:
        stacks = (_carried(state, player, each.down) for player, each in enumerate(buttons))
        if state.ticks + 1 == state.next_pie_at:
            stacks = (_served(stack, state.ticks, dice) for stack in stacks)
        return Deck(state.terms, tuple(stacks), _nuisance(state, dice), state.ticks + 1)

    def judge(self, state: Deck) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        heights = (stack.pies for stack in state.stacks)
        good = _GOOD if len(state.stacks) == 1 else _FAULTLESS
        return prizes_by_merit([pies if pies > _FEEBLE else None for pies in heights], good)


def _nuisance(state: Deck, dice: Dice) -> Nuisance | None:
    level = state.terms.level
    for number, earliest in enumerate(_NUISANCES_FROM if level > 1 else ()):
        since = earliest + dice.below(_NUISANCE_DELAYS, "delay", number)
        if 0 <= state.ticks - since < WARNING_TICKS + _NUISANCE_TICKS:
            kind = Kind.GULL if level == 3 and number % 2 == 0 else Kind.WIND
            return Nuisance(kind, dice.choice((-1, 1), "side", number), since)
    return None


def _push(state: Deck, stack: Stack) -> int:
    """Of the waiter, the stack's own weight and any nuisance together."""
    push = stack.side * _PUSH[state.terms.level] + _share(stack.lean * stack.pies, _TIPPING)
    if (nuisance := state.nuisance) and nuisance.pushes_at(state.ticks):
        push += nuisance.side * _NUISANCE_PUSH
    return _share(push * min(_EASED_IN_TICKS, state.ticks), _EASED_IN_TICKS)


def _carried(state: Deck, player: int, down: bool) -> Stack:
    stack, side = state.stacks[player], 1 if down else -1
    if side != stack.side:
        stack = stack._replace(side=side, turned_at=state.ticks)
    if state.ticks < stack.steadied_at:
        return stack
    percent = 100 - _SLOWING_A_BALLOON * state.terms.balloons[player]
    speed = stack.speed + _share(_push(state, stack) - stack.speed, _SLUGGISHNESS)
    lean = stack.lean + _share(speed * percent, 100)
    if abs(lean) >= TOPPLES:
        pies, steadied_at = max(_FEWEST_PIES, stack.pies - SPILT_PIES), state.ticks + _PAUSE_TICKS
        return Stack(pies, lean=0, side=side, spills=stack.spills + 1, steadied_at=steadied_at)
    return stack._replace(lean=lean, speed=speed)


def _served(stack: Stack, ticks: int, dice: Dice) -> Stack:
    """Caught or not, the pie knocks it. One that is still spilling catches nothing."""
    if ticks < stack.steadied_at:
        return stack
    knock = (1 if stack.lean > 0 else -1) * dice.choice(_KNOCKS, "knock", stack.pies)
    return stack._replace(pies=stack.pies + stack.is_upright, speed=stack.speed + knock)


def _share(amount: int, parts: int) -> int:
    """Rounded towards zero, so that left and right are alike."""
    return amount // parts if amount >= 0 else -(-amount // parts)
