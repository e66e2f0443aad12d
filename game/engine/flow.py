"""The turn flow: are we waiting for a move, or showing one?"""

from enum import Enum, auto
from typing import Generic, Protocol

from game.engine.match import Match
from game.engine.rules import Move, Step, View


class FlowState(Enum):
    INTRO = auto()
    CHOOSING = auto()
    SHOWING = auto()
    OVER = auto()


class Pilot(Protocol):
    """Makes the moves that no person makes."""

    def due(self, dt: float) -> list[Move]:
        """Called for each instant spent waiting for a move."""

    def interrupt(self) -> None:
        """Called while something is being shown: the wait starts again afterwards."""


class Flow(Generic[View]):
    """INTRO -> CHOOSING <-> SHOWING -> OVER. Moves are taken only while CHOOSING."""

    def __init__(self, match: Match[View], pilot: Pilot) -> None:
        self.match = match
        self.phase = FlowState.INTRO
        self._pilot = pilot

    def moves(self, seat: int) -> tuple[Move, ...]:
        return self.match.moves(seat) if self.phase is FlowState.CHOOSING else ()

    def offer(self, move: Move) -> Step[View] | None:
        if move not in self.moves(move.seat):
            return None
        self.phase = FlowState.SHOWING
        return self.match.play(move)

    def hold(self) -> None:
        """Takes no move until the next `shown`."""
        self.phase = FlowState.INTRO

    def shown(self) -> None:
        self.phase = FlowState.OVER if self.match.standing.over else FlowState.CHOOSING

    def due(self, dt: float) -> list[Move]:
        if self.phase is FlowState.CHOOSING:
            return self._pilot.due(dt)
        self._pilot.interrupt()
        return []
