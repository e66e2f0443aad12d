"""The same things fall on everybody, left or right, ever faster. A press swings a bowl across.

The most cherries win, and a sock knocks two out of the bowl. From level 2 some cherries are twins,
and each of those has a sock falling beside it. At level 3 gusts blow some things across as they
fall. Each balloon lifts one sock out of a bowl, or fetches one cherry that was missed.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

FALL_TICKS = 40  # from being seen to landing
LANDINGS = tuple(accumulate(range(21, 7, -1), initial=FALL_TICKS))  # the tick of each wave
LAST_TICK = LANDINGS[-1] + 8

_FEEBLE = 4  # cherries
_SPARED_ONE_IN = 10  # of all the cherries that fell, by somebody who has done well


class Kind(StrEnum):
    CHERRY = auto()
    TWINS = auto()
    SOCK = auto()


_WORTH = {Kind.CHERRY: 1, Kind.TWINS: 2, Kind.SOCK: -2}  # in cherries
# After the first cherry, in any order: what falls, and whether the good side changes for it.
_PLAIN_WAVES = (Kind.CHERRY,) * 10 + (Kind.SOCK,) * 4
_RICH_WAVES = (Kind.CHERRY,) * 8 + (Kind.TWINS,) * 3 + (Kind.SOCK,) * 3
_CHANGES = (True,) * 10 + (False,) * 4


class Fall(NamedTuple):
    kind: Kind
    side: int  # where it lands; -1 is the left
    lands_at: int
    is_blown: bool = False  # from the other side


class Bowl(NamedTuple):
    side: int
    balloons: int = 0  # that are left
    cherries: int = 0
    socks: int = 0
    caught: Fall | None = None  # last, by the bowl or by a balloon


class Catch(NamedTuple):
    terms: Terms
    bowls: tuple[Bowl, ...]
    falls: tuple[Fall, ...]  # all that have been seen so far, in order
    ticks: int = 0


class CatchRules(ShortRules[Catch]):
    def start(self, terms: Terms, dice: Dice) -> Catch:
        bowls = tuple(Bowl(-_good_side(0, dice), balloons) for balloons in terms.balloons)
        return Catch(terms, bowls, _deal_wave(0, terms.level, dice))

    def tick(self, state: Catch, buttons: Sequence[Button], dice: Dice) -> Catch:
        ticks, falls = state.ticks + 1, state.falls
        landing = [fall for fall in falls if fall.lands_at == ticks]
        bowls = tuple(
            _catch(bowl._replace(side=-bowl.side) if button.pressed else bowl, landing)
            for bowl, button in zip(state.bowls, buttons, strict=True)
        )
        if ticks + FALL_TICKS in LANDINGS:
            falls += _deal_wave(LANDINGS.index(ticks + FALL_TICKS), state.terms.level, dice)
        return state._replace(bowls=bowls, falls=falls, ticks=ticks)

    def judge(self, state: Catch) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        counts = (bowl.cherries for bowl in state.bowls)
        fell = sum(max(0, _WORTH[fall.kind]) for fall in state.falls)
        good = fell - fell // _SPARED_ONE_IN
        return prizes_by_merit([count if count >= _FEEBLE else None for count in counts], good)


def _good_side(wave: int, dice: Dice) -> int:
    first = dice.choice((-1, 1), "side")
    return -first if sum(dice.shuffled(_CHANGES, "changes")[:wave]) % 2 else first


def _deal_wave(wave: int, level: int, dice: Dice) -> tuple[Fall, ...]:
    kinds = Kind.CHERRY, *dice.shuffled(_PLAIN_WAVES if level == 1 else _RICH_WAVES, "waves")
    kind, good, lands_at = kinds[wave], _good_side(wave, dice), LANDINGS[wave]
    if kind is Kind.TWINS:
        return Fall(kind, good, lands_at), Fall(Kind.SOCK, -good, lands_at)
    is_blown = level == 3 and wave > 0 and dice.choice((False, True), "gust", wave)
    return (Fall(kind, -good if kind is Kind.SOCK else good, lands_at, is_blown),)


def _catch(bowl: Bowl, landing: Sequence[Fall]) -> Bowl:
    if not landing:
        return bowl
    caught = next((fall for fall in landing if fall.side == bowl.side), None)
    if caught is None:
        (missed,) = landing
        if missed.kind is Kind.SOCK or not bowl.balloons:
            return bowl
        return bowl._replace(balloons=bowl.balloons - 1, cherries=bowl.cherries + 1, caught=missed)
    if caught.kind is Kind.SOCK and bowl.balloons:
        return bowl._replace(balloons=bowl.balloons - 1, caught=caught)
    cherries = max(0, bowl.cherries + _WORTH[caught.kind])
    socks = bowl.socks + (caught.kind is Kind.SOCK)
    return bowl._replace(cherries=cherries, socks=socks, caught=caught)
