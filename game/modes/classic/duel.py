"""Two-player Classic, solved exactly.

A position holds what each player still needs, so one table serves every target and head start.
Solving takes most of a minute, so `tools/solve_classic.py` stores the result.
"""

import sys
from array import array
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from game.engine.thrower import LAST_CLICK, risk
from game.modes.classic.options import TARGETS
from game.modes.classic.rules import HIGHEST_SPIN, points
from game.system.paths import ASSETS

TABLE = ASSETS / "bots" / "classic.bin"
MOST_NEEDED = max(TARGETS)
SPINS = range(1, HIGHEST_SPIN + 1)


class Role(IntEnum):
    RACER = 0  # the first to the target wins at once
    OPENER = 1  # the round is finished, so the rival always has a reply
    CLOSER = 2


class Style(IntEnum):
    PERFECT = 0  # against a rival who is perfect too
    EXPLOITING = 1  # perfect against a reckless rival
    RECKLESS = 2  # always the full turn; not stored, as it is one look ahead of EXPLOITING


RIVAL_ROLE = (Role.RACER, Role.CLOSER, Role.OPENER)
RIVAL_STYLE = (Style.PERFECT, Style.RECKLESS, Style.EXPLOITING)
STORED_STYLES = (Style.PERFECT, Style.EXPLOITING)
SIZE = len(STORED_STYLES) * len(Role) * MOST_NEEDED * MOST_NEEDED * LAST_CLICK


class Position(NamedTuple):
    """As the player who is about to spin sees it."""

    style: Style
    role: Role
    need: int
    rival_need: int
    clicks: int

    @property
    def place(self) -> int:
        kind = self.style * len(Role) + self.role
        needs = (kind * MOST_NEEDED + self.need - 1) * MOST_NEEDED + self.rival_need - 1
        return needs * LAST_CLICK + self.clicks

    def passed(self, gain: int, clicks: int) -> "Position":
        """The rival's position after this turn."""
        style, role = RIVAL_STYLE[self.style], RIVAL_ROLE[self.role]
        return Position(style, role, self.rival_need, self.need - gain, clicks)


class Duel:
    """Chances of winning, for the player about to spin. A shared win counts as half."""

    def __init__(self, chances: Sequence[float]) -> None:
        self.chances = chances

    def chance(self, at: Position) -> float:
        reached = min(at.need, at.rival_need) <= 0
        if reached and at.role is not Role.CLOSER:
            return 0.5 if at.need == at.rival_need else float(at.need < at.rival_need)
        if reached or at.style is Style.RECKLESS:
            return self.look_ahead(at)
        return self.chances[at.place]

    def look_ahead(self, at: Position) -> float:
        """The same chance, worked out from the positions that can follow."""
        if_hit = 1 - self.chance(at.passed(0, 0))

        def turn(clicks: int, gain: int) -> float:
            danger = risk(at.clicks, clicks)
            if danger == 1:
                return if_hit
            if_safe = 1 - self.chance(at.passed(gain, at.clicks + clicks))
            return danger * if_hit + (1 - danger) * if_safe

        def best(spin: int) -> float:
            fewest = spin if at.style is Style.RECKLESS else 1
            return max(turn(clicks, points(spin, clicks)) for clicks in range(fewest, spin + 1))

        return sum(map(best, SPINS)) / len(SPINS)


@cache
def stored_duel() -> Duel:
    chances = array("f", TABLE.read_bytes())
    if sys.byteorder == "big":
        chances.byteswap()
    return Duel(chances)


@lru_cache(maxsize=2**15)  # a long simulation meets the same positions again and again
def solved_chance(at: Position) -> float:
    return stored_duel().chance(at)
