"""Tap once for each cherry, as they fly or just after. Only the total counts.

The last thing thrown is always the clown's nose. From level 2 some cherries come two to a stalk.
At level 3 the impostors have stalks too, and more things are thrown two at once.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

CHERRY, TWINS, NOSE = "cherry", "twins", "nose"
ODDMENTS, LOOKALIKES = ("fish", "shoe", "club", "star"), ("pear", "lolly", "pepper")
FIRST_TOSS, NOSE_TOSS, LAST_TICK = 12, 196, 252

_WORTH = {CHERRY: 1, TWINS: 2}
_SHORTEST_GAP, _GAP_LENGTHS = 3, 4  # in shares of the whole time
_HOPELESS_MISS = 3
_NUDGES = 0, 1, 1, 2  # by balloons: how far a wrong count is moved towards the truth


class Act(NamedTuple):
    """What the clown throws at one level."""

    things: int  # before his nose
    cherries: range  # single ones
    twins: range
    impostors: tuple[str, ...]
    volleys: int  # times that both hands throw together


_ACTS = {
    1: Act(17, range(6, 11), range(1), ODDMENTS, 3),
    2: Act(17, range(4, 7), range(2, 4), ODDMENTS, 3),
    3: Act(20, range(5, 9), range(1, 3), LOOKALIKES, 6),
}


class Toss(NamedTuple):
    thing: str
    tick: int
    side: int  # -1 is to the left

    @property
    def worth(self) -> int:
        return _WORTH.get(self.thing, 0)


class Count(NamedTuple):
    terms: Terms
    tosses: tuple[Toss, ...]  # a view has only those made so far
    taps: tuple[int, ...]
    ticks: int = 0

    @property
    def cherries(self) -> int:
        return sum(toss.worth for toss in self.tosses)

    def answer(self, player: int) -> int:
        """Their taps, as far as their balloons have put them right."""
        nudge, taps = _NUDGES[self.terms.balloons[player]], self.taps[player]
        return min(max(self.cherries, taps - nudge), taps + nudge)

    def miss(self, player: int) -> int:
        return abs(self.answer(player) - self.cherries)


class CountRules(ShortRules[Count]):
    def start(self, terms: Terms, dice: Dice) -> Count:
        return Count(terms, _deal_tosses(_ACTS[terms.level], dice), (0,) * len(terms.players))

    def tick(self, state: Count, buttons: Sequence[Button], dice: Dice) -> Count:
        taps = (taps + button.pressed for taps, button in zip(state.taps, buttons, strict=True))
        return state._replace(taps=tuple(taps), ticks=state.ticks + 1)

    def judge(self, state: Count) -> Prizes | None:
        if state.ticks < LAST_TICK:
            return None
        misses = [state.miss(player) for player in state.terms.players]
        return prizes_by_merit([-miss if miss < _HOPELESS_MISS else None for miss in misses], 0)

    def view(self, state: Count) -> Count:
        return state._replace(tosses=tuple(t for t in state.tosses if t.tick <= state.ticks))


def _deal_tosses(act: Act, dice: Dice) -> tuple[Toss, ...]:
    things = [CHERRY] * dice.choice(act.cherries, CHERRY) + [TWINS] * dice.choice(act.twins, TWINS)
    things += [dice.choice(act.impostors, "impostor", n) for n in range(len(things), act.things)]
    volleys = dice.shuffled(range(0, act.things - 1, 2), "volleys")[: act.volleys]
    gaps = [
        0 if number in volleys else _SHORTEST_GAP + dice.below(_GAP_LENGTHS, "gap", number)
        for number in range(act.things)
    ]
    ticks = [
        FIRST_TOSS + (NOSE_TOSS - FIRST_TOSS) * gone // sum(gaps)
        for gone in accumulate(gaps, initial=0)
    ]
    order = (*dice.shuffled(things, "order"), NOSE)
    return tuple(
        Toss(thing, tick, 1 if number % 2 else -1)
        for number, (thing, tick) in enumerate(zip(order, ticks, strict=True))
    )
