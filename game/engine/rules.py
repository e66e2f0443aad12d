"""What a game must provide to run on the engine.

Rules are pure functions over frozen data. A *state* holds the secrets; a *view* holds what anyone
at the table can see, and is all that screens and bots are ever given.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

from game.engine.by_seat import places_by
from game.engine.dice import Dice
from game.engine.limits import Amount, between, printable
from game.engine.options import Option
from game.engine.setup import MAX_PLAYERS, Level, Setup


class AnyView(Protocol):
    """All that the engine asks of a view."""

    @property
    def over(self) -> bool: ...


State = TypeVar("State")
View = TypeVar("View", bound=AnyView)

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
class Splat(Event):
    """Cream in these faces. Awards and highlights count it with no help from the game."""

    victims: tuple[int, ...]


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

    @classmethod
    def by_score(
        cls, scores: tuple[int, ...], turns: int, over: bool, teams: bool = False
    ) -> "Standing":
        """The highest score wins."""
        return cls(scores, turns, places_by(scores) if over else (), teams=teams)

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


class Rules(ABC, Generic[State, View]):
    """As they stand, for a game with no clock and no secrets. See also `RealTimeRules`."""

    # What a set-up may hold. `Match` refuses anything else before it calls `start`.
    options: ClassVar[tuple[Option[Any], ...]] = ()  # in the menus' order
    deal_keys: ClassVar[tuple[str, ...]] = ()
    layout_keys: ClassVar[tuple[str, ...]] = ()

    real_time: ClassVar[bool] = False  # the clock moves all the time, and bots answer each move
    # Seat 0 starts, and the start passes on at a rematch. The show heeds `seats_from_left`.
    takes_turns: ClassVar[bool] = False
    has_sealed_moves: ClassVar[bool] = False  # so people who share a device cannot play

    @abstractmethod
    def start(self, setup: Setup, dice: Dice) -> State:
        """May raise RuleError for a set-up that this game cannot play."""

    @abstractmethod
    def moves(self, view: View, seat: int) -> tuple[Move, ...]:
        """Asked only of a seat at the table, and only until the view is `over`."""

    @abstractmethod
    def apply(self, state: State, move: Move, dice: Dice) -> tuple[State, tuple[Event, ...]]:
        """The move is known to be legal."""

    @abstractmethod
    def standing(self, view: View) -> Standing: ...

    def deadline(self, view: View) -> Deadline | None:
        """Asked only until the view is `over`. CLOCK can make no moves but these."""
        return None

    def view(self, state: State) -> View:
        """With no secrets, the state is the view."""
        return cast(View, state)

    def disclose(self, state: State) -> object:
        """The secrets of a finished match."""
        return None

    @property
    def has_secrets(self) -> bool:
        return type(self).disclose is not Rules.disclose

    def allows_one_player(self, setup: Setup) -> bool:
        return False

    def has_teams_to_pick(self, setup: Setup) -> bool:
        """If so, players choose their TEAM before the match."""
        return False


# Given its level, its seat, the view, the steps so far and dice of its own, a bot moves or waits.
Bot = Callable[[Level, int, View, Sequence[Step[View]], Dice], Move | None]
