"""Rules with a clock that never waits, and how late a bot sees what it brings."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from game.engine.dice import Dice
from game.engine.rules import CLOCK, Deadline, Event, Move, Rules, State, Step, View
from game.engine.setup import Level

TICK = Move(CLOCK, "tick")
TICKS_A_SECOND = 30
REACTION_TICKS = {Level.EASY: 12, Level.NORMAL: 8, Level.HARD: 6}  # a person needs about 8

HOLD, RELEASE = "hold", "release"  # the verbs of a button that goes down and comes up


class RealTimeRules(Rules[State, View]):
    """For another pace, set `tick_seconds`. For an uneven one, override `deadline`."""

    real_time = True
    tick_seconds: ClassVar[float] = 1 / TICKS_A_SECOND

    @abstractmethod
    def act(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        """A player's move. Leave what follows from it to `tick`, so that no seat is first."""

    @abstractmethod
    def tick(self, state: State, dice: Dice) -> tuple[State, tuple[Event, ...]]:
        """The clock's move."""

    def apply(self, state: State, move: Move, dice: Dice) -> tuple[State, tuple[Event, ...]]:
        return self.tick(state, dice) if move.seat == CLOCK else self.act(state, move)

    def deadline(self, view: View) -> Deadline:
        return Deadline(self.tick_seconds, (TICK,))


def seen_late(view: View, steps: Sequence[Step[View]], ticks: int) -> View:
    """The view of so many ticks ago, for a bot that reacts no faster than a person."""
    for step in reversed(steps):
        if ticks <= 0:
            break
        view = step.before
        ticks -= step.move.seat == CLOCK
    return view
