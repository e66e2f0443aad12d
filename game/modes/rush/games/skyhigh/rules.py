"""The needle swings to and fro past a star. Each star that is whacked lifts the hand by a rung.

A miss bounces the mallet onto its owner's head. At level 1 the star is at the top of the dial.
From level 2 it moves for each sweep. At level 3 two more sweeps bring a sock in its place, and
whacking that costs a rung.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.modes.rush.prizes import Prizes, prizes_by_merit
from game.modes.rush.short_game import Button, ShortRules, Terms

RUNGS = 5  # one for each star
END, SPEED = 72, 4  # degrees from the top of the dial to each end, and in a tick
SWEEP_TICKS = 2 * END // SPEED
DAZED_TICKS = 18

_REACH, _REACH_A_BALLOON = 3, 1  # ticks before and after the star that still hit it
_WAITS = 9, 11, 13, 15  # ticks for which the needle stands still, while eyes find it
_STAR_TICKS = 13, 21, 25  # into a sweep, from level 2
_SOCK_SWEEPS = (1, 3), (1, 4), (1, 5), (2, 4), (2, 5), (3, 5)
_GOOD = 4


class Blow(StrEnum):
    STAR = auto()
    MISS = auto()
    SOCK = auto()


class Sweep(NamedTuple):
    """From one end of the dial to the other, the same for everybody."""

    way: int  # 1 is clockwise, and -1 is back
    best_tick: int  # into it, at which the needle meets the star or the sock
    has_sock: bool

    def angle_at(self, ticks: int) -> int:
        return self.way * (SPEED * ticks - END)


class Striker(NamedTuple):
    rung: int = 0
    swings: int = 0
    blow: Blow | None = None  # the last
    starred: int = -1  # the last sweep whose star they hit
    ready_at: int = 0


class SkyHigh(NamedTuple):
    terms: Terms
    sweeps: tuple[Sweep, ...]  # in a view, only those that have begun
    strikers: tuple[Striker, ...]
    first_tick: int  # of the first sweep
    last_tick: int
    ticks: int = 0

    @property
    def number(self) -> int:
        """Of the sweep."""
        return max(0, min(self.ticks, self.last_tick - 1) - self.first_tick) // SWEEP_TICKS

    @property
    def sweep(self) -> Sweep:
        return self.sweeps[self.number]

    @property
    def into_sweep(self) -> int:
        return self.ticks - self.first_tick - self.number * SWEEP_TICKS

    @property
    def needle(self) -> int:
        return self.sweep.angle_at(max(0, self.into_sweep))

    def has_star(self, player: int) -> bool:
        return not self.sweep.has_sock and self.strikers[player].starred != self.number

    def is_dazed(self, player: int) -> bool:
        return self.ticks < self.strikers[player].ready_at


def reach(balloons: int) -> int:
    return _REACH + _REACH_A_BALLOON * balloons


class SkyHighRules(ShortRules[SkyHigh]):
    def start(self, terms: Terms, dice: Dice) -> SkyHigh:
        socks = dice.choice(_SOCK_SWEEPS, "socks") if terms.level == 3 else ()
        first_way = dice.choice((-1, 1), "way")
        sweeps = tuple(
            Sweep(
                -first_way if number % 2 else first_way,
                dice.choice(_STAR_TICKS, "star", number) if terms.level > 1 else SWEEP_TICKS // 2,
                number in socks,
            )
            for number in range(RUNGS + len(socks))
        )
        strikers, wait = (Striker(),) * len(terms.players), dice.choice(_WAITS, "wait")
        return SkyHigh(terms, sweeps, strikers, wait, wait + len(sweeps) * SWEEP_TICKS)

    def tick(self, state: SkyHigh, buttons: Sequence[Button], dice: Dice) -> SkyHigh:
        strikers = tuple(
            _swing(state, player) if button.pressed and self.is_live(state, player) else striker
            for player, (striker, button) in enumerate(zip(state.strikers, buttons, strict=True))
        )
        return state._replace(strikers=strikers, ticks=state.ticks + 1)

    def judge(self, state: SkyHigh) -> Prizes | None:
        if state.ticks < state.last_tick:
            return None
        return prizes_by_merit([striker.rung or None for striker in state.strikers], _GOOD)

    def view(self, state: SkyHigh) -> SkyHigh:
        return state._replace(sweeps=state.sweeps[: state.number + 1])

    def is_live(self, view: SkyHigh, player: int) -> bool:
        return not view.is_dazed(player)


def _swing(state: SkyHigh, player: int) -> Striker:
    striker = state.strikers[player]
    striker = striker._replace(swings=striker.swings + 1)
    is_near = abs(state.into_sweep - state.sweep.best_tick) <= reach(state.terms.balloons[player])
    if is_near and state.has_star(player):
        return striker._replace(rung=striker.rung + 1, blow=Blow.STAR, starred=state.number)
    striker = striker._replace(ready_at=state.ticks + DAZED_TICKS)
    if is_near and state.sweep.has_sock:
        return striker._replace(rung=max(0, striker.rung - 1), blow=Blow.SOCK)
    return striker._replace(blow=Blow.MISS)
