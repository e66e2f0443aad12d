"""What a game must provide to run on the engine.

Rules are pure functions over frozen data. A *state* holds the secrets; a *view* holds what anyone
at the table can see, and is all that screens and bots are ever given.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from game.engine.dice import Dice
from game.engine.kinds import Amount, between, printable
from game.engine.setup import MAX_PLAYERS, Level, Setup

State = TypeVar("State")
View = TypeVar("View")

CLOCK = -1  # the seat of moves that the passing of time makes


class RuleError(ValueError):
    """A set-up or a move that the rules do not allow. The message names the cause."""


class Move(NamedTuple):
    seat: Annotated[int, between(CLOCK, MAX_PLAYERS - 1)]
    verb: Annotated[str, printable(32)]
    amount: Amount | None = None


@dataclass(frozen=True)
class Event:
    """Something that everyone saw happen. Each game has its own kinds."""


@dataclass(frozen=True)
class Sealed(Event):
    """A secret move: its step says only whose it is, until a move has other events."""


@dataclass(frozen=True)
class Step(Generic[View]):
    """One move, and all that it made public."""

    before: View
    move: Move
    events: tuple[Event, ...]
    after: View


@dataclass(frozen=True)
class Standing:
    scores: tuple[int, ...]
    turns: int
    places: tuple[tuple[int, ...], ...] = ()  # seats, best first, ties together; empty until over
    lost: bool = False  # everyone played together, and nobody won
    teams: bool = False  # in this match those who share a place are a side, and not tied

    @property
    def over(self) -> bool:
        return bool(self.places)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.places[0] if self.places and not self.lost else ()


@dataclass(frozen=True)
class Deadline:
    """Moves that are made for the players once play has waited this long."""

    seconds: float
    moves: tuple[Move, ...]


class Rules(Protocol[State, View]):
    def start(self, setup: Setup, dice: Dice) -> State:
        """Raises RuleError for a set-up that this game cannot play."""

    def view(self, state: State) -> View: ...

    def moves(self, view: View, seat: int) -> tuple[Move, ...]:
        """The legal moves of one seat, or of CLOCK."""

    def apply(self, state: State, move: Move, dice: Dice) -> tuple[State, tuple[Event, ...]]:
        """The move is known to be legal."""

    def standing(self, view: View) -> Standing: ...

    def deadline(self, view: View) -> Deadline | None: ...

    def disclose(self, state: State) -> object:
        """The secrets of a finished match."""


# Given its level, its seat, the view, the steps so far and dice of its own, a bot moves or waits.
Bot = Callable[[Level, int, View, Sequence[Step[View]], Dice], Move | None]
