"""Three pies show themselves, among lookalikes. A quick draw grows your hat, and the tallest wins.

A press at anything else, or at nothing, shrinks it. At level 2 things come to the side doors too,
and look more like the pie. At level 3 they come to all three doors at once.
"""

from collections.abc import Sequence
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
_HAT, _HAT_A_BALLOON = 26, 4  # tall enough that two early fumbles both cost
_NO_GROWTH_AT, _LEAST_GROWTH, _MOST_GROWTH = 26, 3, 21  # it grows by one for each tick sooner
_GROWTH_A_BALLOON, _QUICKEST_GROWTH = 3, 5
_SHRINKING, _SHRINKING_A_BALLOON = 12, 2
_GOOD_HAT = 78
_FEEBLE_HAT = _HAT + 3 * _HAT_A_BALLOON  # so that doing nothing gets a pie, even with balloons


class Showing(NamedTuple):
    things: tuple[str | None, ...] = (None,) * OPENINGS  # from left to right
    opened_at: int = 0
    shuts_at: int = 0


class Cowhand(NamedTuple):
    hat: int  # its height
    stars: int = 0  # one for each time that nobody was quicker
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

    def is_quickest(self, player: int) -> bool:
        reactions = [each.reaction for each in self.cowhands if each.reaction is not None]
        return bool(reactions) and self.cowhands[player].reaction == min(reactions)


class NoonRules(ShortRules[Noon]):
    def start(self, terms: Terms, dice: Dice) -> Noon:
        hats = (_HAT + _HAT_A_BALLOON * balloons for balloons in terms.balloons)
        return Noon(terms, tuple(map(Cowhand, hats)))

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
        hats = (cowhand.hat for cowhand in state.cowhands)
        return prizes_by_merit([hat if hat > _FEEBLE_HAT else None for hat in hats], _GOOD_HAT)

    def is_live(self, view: Noon, player: int) -> bool:
        if view.is_fumbling(player):
            return False
        if view.shows_pie:
            return view.cowhands[player].reaction is None
        return PIE not in view.showing.things or view.ticks >= view.showing.shuts_at + _LATE_TICKS


def _pressed(state: Noon, player: int) -> Cowhand:
    cowhand, balloons = state.cowhands[player], state.terms.balloons[player]
    if not state.shows_pie:
        hat = max(0, cowhand.hat - _SHRINKING + _SHRINKING_A_BALLOON * balloons)
        return cowhand._replace(hat=hat, ready_at=state.ticks + _FUMBLE_TICKS)
    reaction = state.ticks + 1 - state.showing.opened_at
    is_quickest = all(each.reaction is None for each in state.cowhands)
    growth = max(_LEAST_GROWTH, min(_MOST_GROWTH, _NO_GROWTH_AT - reaction))
    growth += _GROWTH_A_BALLOON * balloons + _QUICKEST_GROWTH * is_quickest
    return Cowhand(cowhand.hat + growth, cowhand.stars + is_quickest, reaction)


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
