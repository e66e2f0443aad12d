"""One match: the only keeper of secrets, and the only judge of moves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Generic

from game.engine.dice import Dice
from game.engine.phrase import Phrase
from game.engine.rules import (
    CLOCK,
    Bot,
    Deadline,
    Event,
    Move,
    RuleError,
    Rules,
    Sealed,
    Standing,
    Step,
    View,
)
from game.engine.setup import Level, Player, Setup
from game.engine.setup_check import check_setup

_SEALED_VERB = "sealed"


@dataclass(frozen=True)
class Record:
    """All that is needed to play a match again."""

    setup: Setup
    moves: tuple[Move, ...] = ()
    _played: "dict[Rules[Any, Any], Match[Any]]" = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def played(self, rules: Rules[Any, View]) -> "Match[View]":
        """Only for reading, as it is kept: a Cup asks about each round again and again."""
        if rules not in self._played:
            self._played[rules] = Match(rules, self.setup, self.moves)
        return self._played[rules]

    def with_players(self, change: Callable[[Player], Player]) -> "Record":
        """For a new name or look. The record itself, if that changes nothing."""
        setup, players = self.setup, tuple(map(change, self.setup.players))
        if players == setup.players:
            return self
        return Record(replace(setup, players=players, first_id=setup.id), self.moves)


class Match(Generic[View]):
    def __init__(self, rules: Rules[Any, View], setup: Setup, moves: Iterable[Move] = ()) -> None:
        check_setup(setup, rules)
        self.rules = rules
        self.setup = setup
        self.steps: list[Step[View]] = []
        self._made: list[Move] = []  # sealed ones too, as they really were
        self._sealed: list[int] = []  # the numbers of the steps that are
        self._dice = Dice(setup.seed)
        self._state = rules.start(setup, self._dice)
        self.view = rules.view(self._state)
        for move in moves:
            self.play(move)

    @property
    def record(self) -> Record:
        record = Record(self.setup, self.moves_since(0))
        if self.standing.over:  # it can change no more, so it need not be played again
            record._played[self.rules] = self
        return record

    @property
    def standing(self) -> Standing:
        return self.rules.standing(self.view)

    @property
    def to_move(self) -> list[int]:
        return [seat for seat in range(len(self.setup.players)) if self.moves(seat)]

    @property
    def deadline(self) -> Deadline | None:
        return None if self.view.over else self.rules.deadline(self.view)

    def events(self) -> Iterator[Event]:
        return (event for step in self.steps for event in step.events)

    def moves(self, seat: int) -> tuple[Move, ...]:
        """The legal moves of one seat, or of CLOCK."""
        if seat == CLOCK and (deadline := self.deadline):
            return tuple(move for move in deadline.moves if move.seat == CLOCK)
        if self.view.over or not 0 <= seat < len(self.setup.players):
            return ()
        return self.rules.moves(self.view, seat)

    def moves_since(self, count: int) -> tuple[Move, ...]:
        """For the record alone, as it has the moves that are still sealed."""
        return tuple(self._made[count:])

    def play(self, move: Move) -> Step[View]:
        if move not in self.moves(move.seat):
            number, cause = len(self.steps) + 1, self._objection(move)
            raise RuleError(Phrase("move {n}: {cause}", n=number, cause=cause))
        self._state, events = self.rules.apply(self._state, move, self._dice)
        shown = move
        if Sealed() in events:
            self._sealed.append(len(self.steps))
            shown = Move(move.seat, _SEALED_VERB)
        elif events:
            self._unseal()
        self._made.append(move)
        step = Step(self.view, shown, events, self.rules.view(self._state))
        self.steps.append(step)
        self.view = step.after
        return step

    def ask(self, bot: Bot[View], level: Level, seat: int) -> Move | None:
        """A bot's move. Its dice tell it nothing about those of the rules."""
        if not self.moves(seat):
            return None
        return bot(level, seat, self.view, self.steps, Dice(self.setup.seed, f"bot {seat}"))

    def disclose(self) -> object:
        if not self.standing.over:
            raise RuleError("the secrets stay hidden until the match is over")
        return self.rules.disclose(self._state)

    def _unseal(self) -> None:
        for index in self._sealed:
            self.steps[index] = replace(self.steps[index], move=self._made[index])
        self._sealed.clear()

    def _objection(self, move: Move) -> str:
        legal = self.moves(move.seat)
        if self.standing.over:
            return Phrase("the match is already over")
        if not legal:
            return Phrase("it is not the turn of seat {seat}", seat=move.seat)
        amounts = [option.amount for option in legal if option.verb == move.verb]
        if not amounts:
            verbs = sorted({repr(option.verb) for option in legal})
            return Phrase(
                "seat {seat} must {verbs}, and cannot {verb!r} now",
                seat=move.seat,
                verbs=reduce(lambda one, other: Phrase("{a} or {b}", a=one, b=other), verbs),
                verb=move.verb,
            )
        if amounts == [None]:
            return Phrase("{verb!r} takes no number", verb=move.verb)
        numbers = ", ".join(map(str, amounts))
        need = Phrase("{verb!r} needs one of {numbers}", verb=move.verb, numbers=numbers)
        if move.amount is None:
            return need
        return Phrase("{need}, not {found}", need=need, found=move.amount)
