"""What a bot has to go by in a short game, and how it errs as a person does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from game.engine.dice import Dice
from game.engine.real_time import REACTION_TICKS
from game.engine.setup import Level

State = TypeVar("State")


class Skill(NamedTuple):
    reaction: int  # ticks
    spread: int  # ticks by which it is early or late at worst
    slips: int  # in a hundred chances to be fooled, or to forget


SKILLS = {
    Level.EASY: Skill(REACTION_TICKS[Level.EASY], 11, 32),
    Level.NORMAL: Skill(REACTION_TICKS[Level.NORMAL], 7, 16),
    Level.HARD: Skill(REACTION_TICKS[Level.HARD], 3, 5),
}


@dataclass(frozen=True)
class BotPlayer(Generic[State]):
    """It has no memory. The same key gives the same luck all game, so a key stands for a plan."""

    me: int
    skill: Skill
    dice: Dice
    down: bool  # its own button
    seen: Callable[[int], State]  # the view of so many ticks ago, or else the first

    @property
    def now(self) -> State:
        """For what it did itself, and what a person can see coming."""
        return self.seen(0)

    @property
    def late(self) -> State:
        """For all that it must react to."""
        return self.seen(self.skill.reaction)

    def error(self, *key: int | str) -> int:
        """In ticks, early or late, and more often small than large."""
        sides = self.skill.spread + 1
        return self.dice.below(sides, "late", *key) - self.dice.below(sides, "early", *key)

    def slips(self, *key: int | str) -> bool:
        return self.dice.below(100, "slip", *key) < self.skill.slips
