"""What one of the sixteen short games must provide. None of it needs pygame.

A short game knows nothing of the match. Its players are numbered from 0, from left to right.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.dice import Dice
from game.engine.real_time import TICKS_A_SECOND
from game.modes.rush.bot_player import BotPlayer
from game.modes.rush.prizes import Prizes

State = TypeVar("State")

LEVELS = 1, 2, 3
FEWEST_TICKS, MOST_TICKS = 5 * TICKS_A_SECOND, 12 * TICKS_A_SECOND
CALL_TICKS, RESULT_TICKS = 54, 65  # before and after each; together under four seconds


class Family(StrEnum):
    QUICK = auto()
    STEADY = auto()
    SHARP = auto()
    SLY = auto()  # these need somebody to outwit


class Button(NamedTuple):
    """One player's, at a tick. A very quick tap is pressed and released, and never down."""

    down: bool = False
    pressed: bool = False  # since the tick before
    released: bool = False


class Terms(NamedTuple):
    level: int
    balloons: tuple[int, ...]  # by player, from 0 to 3
    questions: tuple[str, ...] = ()  # the family's own, for `who`

    @property
    def players(self) -> range:
        return range(len(self.balloons))


class ShortRules(ABC, Generic[State]):
    """Pure functions over frozen data, in whole numbers."""

    @abstractmethod
    def start(self, terms: Terms, dice: Dice) -> State:
        """It is on screen, standing still, while the game is called."""

    @abstractmethod
    def tick(self, state: State, buttons: Sequence[Button], dice: Dice) -> State: ...

    @abstractmethod
    def judge(self, state: State) -> Prizes | None:
        """Asked after each tick. None until the game is over."""

    def view(self, state: State) -> State:
        """All that the screen and the bots are given: the state, with any secret blanked."""
        return state

    def is_live(self, view: State, player: int) -> bool:
        """Whether that player's button does anything now."""
        return True


@dataclass(frozen=True, eq=False)
class ShortGame:
    id: str
    package: str  # the `__name__` of its folder, where its skit.py is
    family: Family
    word: str  # in English
    rules: ShortRules[Any]
    bot: Callable[[BotPlayer[Any]], bool]  # whether its button is down; asked after each tick

    needs_holding: bool = False  # so whoever cannot hold taps twice
    has_secret_choice: bool = False  # so no press shows, and it is not dealt to a shared button
    fewest_people: int = 0  # for it to be dealt; bots do not count
    lines: Mapping[str, str] = field(default_factory=dict)  # the announcer's, beside the word
    effects: tuple[StrEnum, ...] = ()

    @property
    def clip(self) -> str:
        """Of its word."""
        return f"rush_{self.id}"

    @property
    def icon(self) -> str:
        return f"rush/{self.id}"
