"""Three swings each. The nearer the needle is to the star, the higher the hand climbs.

At level 1 the star is at the top of the dial. From level 2 it moves for each swing. At level 3
there is a sock just before it, and a hasty swing that meets the sock slides the hand down.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import FEWEST_TICKS, Button, ShortRules, Terms

SWINGS, FULL_POWER = 3, 100
TOP = SWINGS * FULL_POWER
END = 90  # degrees from the top of the dial to each end
SOCK_GAP, SOCK_WIDTH = 44, 13  # degrees from the star to its middle, and from there to its edge
LAST_TICK = 315

_SLOWEST, _SPEEDS, _SPEED_A_LEVEL = 30, 8, 3  # tenths of a degree in a tick
_SLOWING_A_BALLOON = 10  # percent
_STAR, _STAR_A_BALLOON = 5, 3  # degrees on each side that give full power
_POWER_LOST = 2  # for each degree beyond
_SOCK_POWER = -40
_STAR_PLACES = -30, -15, 15, 30, 45  # along the needle's first sweep
_REST_TICKS = 24  # after a swing
_GOOD, _FEEBLE = 250, 110


class Round(NamedTuple):
    """The dial of one swing, the same for everybody."""

    side: int  # the needle sets off from the left at -1, and from the right at 1
    speed: int
    star: int  # degrees clockwise from the top
    sock: int | None


class Striker(NamedTuple):
    height: int = 0
    swings: int = 0
    ready_at: int = 0  # the tick at which the needle sets off
    stopped: int | None = None  # the needle's angle at the last swing
    power: int = 0  # of that swing


class SkyHigh(NamedTuple):
    terms: Terms
    rounds: tuple[Round, ...]
    strikers: tuple[Striker, ...]
    ticks: int = 0

    def is_resting(self, player: int) -> bool:
        striker = self.strikers[player]
        return striker.swings == SWINGS or self.ticks < striker.ready_at

    def round_of(self, player: int) -> Round:
        """While they rest, that of their last swing."""
        return self.rounds[self.strikers[player].swings - self.is_resting(player)]

    def star_width(self, player: int) -> int:
        return _STAR + _STAR_A_BALLOON * self.terms.balloons[player]

    def speed(self, player: int) -> int:
        slowing = _SLOWING_A_BALLOON * self.terms.balloons[player]
        return self.round_of(player).speed * (100 - slowing) // 100

    def needle(self, player: int) -> int:
        striker = self.strikers[player]
        if self.is_resting(player) and striker.stopped is not None:
            return striker.stopped
        swept = (self.ticks - striker.ready_at) * self.speed(player) // 10 % (4 * END)
        return self.round_of(player).side * (abs(swept - 2 * END) - END)


class SkyHighRules(ShortRules[SkyHigh]):
    def start(self, terms: Terms, dice: Dice) -> SkyHigh:
        rounds = tuple(_deal_round(terms.level, swing, dice) for swing in range(SWINGS))
        return SkyHigh(terms, rounds, (Striker(),) * len(terms.players))

    def tick(self, state: SkyHigh, buttons: Sequence[Button], dice: Dice) -> SkyHigh:
        strikers = tuple(
            _swing(state, player) if button.pressed and self.is_live(state, player) else striker
            for player, (striker, button) in enumerate(zip(state.strikers, buttons, strict=True))
        )
        return state._replace(strikers=strikers, ticks=state.ticks + 1)

    def judge(self, state: SkyHigh) -> Prizes | None:
        all_done = all(striker.swings == SWINGS for striker in state.strikers)
        if not (all_done and state.ticks >= FEWEST_TICKS) and state.ticks < LAST_TICK:
            return None
        heights = (striker.height for striker in state.strikers)
        return prizes_by_merit([height if height >= _FEEBLE else None for height in heights], _GOOD)

    def is_live(self, view: SkyHigh, player: int) -> bool:
        return not view.is_resting(player)


def _deal_round(level: int, swing: int, dice: Dice) -> Round:
    side = dice.choice((-1, 1), "side", swing)
    speed = _SLOWEST + _SPEED_A_LEVEL * (level - 1) + dice.below(_SPEEDS, "speed", swing)
    star = -side * dice.choice(_STAR_PLACES, "star", swing) if level > 1 else 0
    return Round(side, speed, star, star + side * SOCK_GAP if level == 3 else None)


def _swing(state: SkyHigh, player: int) -> Striker:
    striker, dial, needle = state.strikers[player], state.round_of(player), state.needle(player)
    beyond = max(0, abs(needle - dial.star) - state.star_width(player))
    power = max(0, FULL_POWER - _POWER_LOST * beyond)
    if dial.sock is not None and abs(needle - dial.sock) <= SOCK_WIDTH:
        power = _SOCK_POWER
    height = max(0, striker.height + power)
    return Striker(height, striker.swings + 1, state.ticks + _REST_TICKS, needle, power)
