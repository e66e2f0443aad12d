"""Three pies show themselves, among lookalikes. A draw adds rings to your hat: the tallest wins.

The quickest gets three, with a star. A press at anything else, or at nothing, knocks three off.
At level 2 things come to the side doors too, and look more like the pie. At level 3 they come to
all three doors at once.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.by_seat import put
from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

PIE, PIES = "pie", 3
OPENINGS, MIDDLE = 3, 1
PLAIN_LOOKALIKES = "pirate", "socks", "pi", "cactus"
CLOSE_LOOKALIKES = "sheep", "hen", "snowman"

# How many lookalikes come before each pie, in any order.
_DEALS = (0, 1, 2), (1, 1, 1), (0, 1, 3), (0, 2, 2), (1, 1, 2)
_SHORTEST_WAIT, _WAITS = 9, 16  # ticks
_PIE_TICKS, _LOOKALIKE_TICKS = 30, 22
_LINGER_TICKS = 12  # for which a pie stays once all have drawn
_LATE_TICKS = 7  # after a pie has gone, in which a press is only late, and costs nothing
_FUMBLE_TICKS = 22
_CLOSE_TICKS = 5  # behind the quickest
_TICKS_TO_BEAT_ALONE = 13
_RINGS_KNOCKED_OFF = 3
_GOOD_HAT = 10  # rings


class Ring(StrEnum):
    FELT = auto()
    STAR = auto()
    BALLOON = auto()


FIRST_HAT = Ring.FELT, Ring.FELT
# A slip knocks off the latest star, and balloons never make a draw as good as the quickest.
_QUICKEST = Ring.FELT, Ring.STAR, Ring.FELT
_CLOSE, _LIFTED, _SLOW = (Ring.FELT, Ring.FELT), (Ring.BALLOON, Ring.FELT), (Ring.FELT,)


class Showing(NamedTuple):
    things: tuple[str | None, ...] = (None,) * OPENINGS  # from left to right
    opened_at: int = 0
    shuts_at: int = 0


class Cowhand(NamedTuple):
    balloons: int  # left. A slip pops one, and then does no other harm.
    hat: tuple[Ring, ...]  # the newest last
    reaction: int | None = None  # ticks, at the latest showing
    ready_at: int = 0  # after a fumble


class Noon(NamedTuple):
    terms: Terms
    cowhands: tuple[Cowhand, ...]
    showing: Showing = Showing()  # the latest. What comes next is dealt only when it is due.
    pies: int = 0  # shown so far
    lookalikes: int = 0  # likewise
    ticks: int = 0

    @property
    def is_open(self) -> bool:
        return self.ticks < self.showing.shuts_at

    @property
    def shows_pie(self) -> bool:
        return self.is_open and PIE in self.showing.things

    def is_fumbling(self, player: int) -> bool:
        return self.ticks < self.cowhands[player].ready_at


class NoonRules(ShortRules[Noon]):
    def start(self, terms: Terms, dice: Dice) -> Noon:
        return Noon(terms, tuple(Cowhand(own, _first_hat(own)) for own in terms.balloons))

    def tick(self, state: Noon, buttons: Sequence[Button], dice: Dice) -> Noon:
        cowhands = tuple(
            _pressed(state, player) if button.pressed and self.is_live(state, player) else cowhand
            for player, (cowhand, button) in enumerate(zip(state.cowhands, buttons, strict=True))
        )
        state = state._replace(cowhands=cowhands, ticks=state.ticks + 1)
        showing = state.showing
        if all(cowhand.reaction is not None for cowhand in cowhands):
            shuts_at = min(showing.shuts_at, state.ticks + _LINGER_TICKS)
            state = state._replace(showing=showing._replace(shuts_at=shuts_at))
        if state.is_open:
            return state
        wait = _SHORTEST_WAIT + dice.below(_WAITS, "wait", state.pies, state.lookalikes)
        return _opened(state, dice) if state.ticks == showing.shuts_at + wait else state

    def judge(self, state: Noon) -> Prizes | None:
        if state.pies < PIES or state.is_open:
            return None
        heights = [
            len(cowhand.hat) if len(cowhand.hat) > len(_first_hat(balloons)) else None
            for cowhand, balloons in zip(state.cowhands, state.terms.balloons, strict=True)
        ]
        return prizes_by_merit(heights, _GOOD_HAT)

    def is_live(self, view: Noon, player: int) -> bool:
        if view.is_fumbling(player):
            return False
        if view.shows_pie:
            return view.cowhands[player].reaction is None
        return PIE not in view.showing.things or view.ticks >= view.showing.shuts_at + _LATE_TICKS


def _first_hat(balloons: int) -> tuple[Ring, ...]:
    return (Ring.BALLOON, *FIRST_HAT) if balloons else FIRST_HAT


def _pressed(state: Noon, player: int) -> Cowhand:
    cowhand = state.cowhands[player]
    if not state.shows_pie:
        return _fumbled(cowhand)._replace(ready_at=state.ticks + _FUMBLE_TICKS)
    reaction = state.ticks + 1 - state.showing.opened_at
    earlier = [each.reaction for each in state.cowhands if each.reaction is not None]
    quickest = min(earlier, default=reaction) if len(state.cowhands) > 1 else _TICKS_TO_BEAT_ALONE
    rings = _rings_for(reaction - quickest, cowhand.balloons)
    return cowhand._replace(hat=cowhand.hat + rings, reaction=reaction)


def _fumbled(cowhand: Cowhand) -> Cowhand:
    if cowhand.balloons:
        return cowhand._replace(balloons=cowhand.balloons - 1)
    return cowhand._replace(hat=cowhand.hat[:-_RINGS_KNOCKED_OFF])


def _rings_for(ticks_behind: int, balloons: int) -> tuple[Ring, ...]:
    if ticks_behind <= 0:
        return _QUICKEST
    if ticks_behind <= _CLOSE_TICKS:
        return _CLOSE
    return _LIFTED if balloons else _SLOW


def _opened(state: Noon, dice: Dice) -> Noon:
    deal = dice.shuffled(dice.choice(_DEALS, "deal"), "order")
    has_pie = state.lookalikes == sum(deal[: state.pies + 1])
    shuts_at = state.ticks + (_PIE_TICKS if has_pie else _LOOKALIKE_TICKS)
    return state._replace(
        showing=Showing(_things(state, has_pie, dice), state.ticks, shuts_at),
        cowhands=tuple(cowhand._replace(reaction=None) for cowhand in state.cowhands),
        pies=state.pies + has_pie,
        lookalikes=state.lookalikes + (not has_pie),
    )


def _things(state: Noon, has_pie: bool, dice: Dice) -> tuple[str | None, ...]:
    level, number = state.terms.level, state.pies + state.lookalikes
    cast = PLAIN_LOOKALIKES if level == 1 else CLOSE_LOOKALIKES + PLAIN_LOOKALIKES[:2]
    opening = MIDDLE if level == 1 else dice.below(OPENINGS, "opening", number)
    if level == 3:
        crowd: tuple[str | None, ...] = dice.shuffled(cast, "crowd", number)[:OPENINGS]
        return put(crowd, opening, PIE) if has_pie else crowd
    thing = PIE if has_pie else dice.shuffled(cast, "cast")[state.lookalikes]
    return put(Showing().things, opening, thing)
