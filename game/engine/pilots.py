"""The two pilots: bots and the clock in a live match, and the record in a replay."""

from collections.abc import Sequence
from typing import Any

from game.engine.match import Match
from game.engine.rules import CLOCK, Bot, Move
from game.engine.setup import Level

THINKING_SECONDS = 0.7
REPEATING_SECONDS = 0.2
_SECONDS_FOR_PEOPLE = 1.5
_STAGGER_SECONDS = 0.07  # bots that may all move at once do not move as one
_ROUNDING = 1e-9  # six sixtieths must count as a tenth


class Autopilot:
    def __init__(
        self, match: Match[Any], bot: Bot[Any], levels: dict[int, Level], real_time: bool
    ) -> None:
        self.levels = levels  # by seat; a bot may take a seat over in mid-match
        self.waits_for_people = False  # bots think longer, so that a person can get a move in first
        self._match = match
        self._bot = bot
        self._real_time = real_time
        self._waited: dict[int, float] = {}
        self._asked_since_tick = False
        self._turn = match.standing.turns

    def interrupt(self) -> None:
        self._waited.clear()

    def due(self, dt: float) -> list[Move]:
        if not self._real_time and self._turn != (turn := self._match.standing.turns):
            self._turn = turn
            self.interrupt()
        seats = self._once_a_tick() if self._real_time else self._done_thinking(dt)
        wishes = (self._match.ask(self._bot, self.levels[seat], seat) for seat in seats)
        return [move for move in wishes if move] + self._overdue(dt)

    def _once_a_tick(self) -> list[int]:
        asked, self._asked_since_tick = self._asked_since_tick, True
        return [] if asked else list(self.levels)

    def _done_thinking(self, dt: float) -> list[int]:
        return [
            seat for seat in self.levels if self._has_waited(seat, dt, self._thinking_time(seat))
        ]

    def _thinking_time(self, seat: int) -> float | None:
        moves = self._match.moves(seat)
        if not moves:
            return None
        pause = _pause_before(moves[0], self._match)
        if self.waits_for_people and pause == THINKING_SECONDS:
            pause += _SECONDS_FOR_PEOPLE
        return pause + _STAGGER_SECONDS * (seat * 3 % 5)

    def _overdue(self, dt: float) -> list[Move]:
        deadline = self._match.deadline
        if not self._has_waited(CLOCK, dt, deadline.seconds if deadline else None):
            return []
        assert deadline
        self._asked_since_tick = False
        return list(deadline.moves)

    def _has_waited(self, seat: int, dt: float, seconds: float | None) -> bool:
        waited = self._waited.pop(seat, 0) + dt
        if seconds is None:
            return False
        if waited < seconds - _ROUNDING:
            self._waited[seat] = waited
            return False
        if self._real_time:  # what is left over counts towards the next tick, or the clock drifts
            self._waited[seat] = waited - seconds
        return True


class Playback:
    def __init__(self, match: Match[Any], moves: Sequence[Move], real_time: bool) -> None:
        self.paused = False  # a lesson holds the next move back until its words have been heard
        self._match = match
        self._moves = moves
        self._real_time = real_time
        self._waited = 0.0

    @property
    def finished(self) -> bool:
        return len(self._match.steps) >= len(self._moves)

    def interrupt(self) -> None:
        self._waited = 0

    def due(self, dt: float) -> list[Move]:
        if self.finished or self.paused:
            return []
        self._waited += dt
        played = len(self._match.steps)
        pause = self._pause(self._moves[played])
        if self._waited < pause - _ROUNDING:
            return []
        self._waited = self._waited - pause if self._real_time else 0
        return list(self._moves[played : self._end_of_instant(played)])

    def _pause(self, move: Move) -> float:
        deadline = self._match.deadline
        if deadline and self._real_time:
            return deadline.seconds
        if len(self._match.to_move) > 1:
            return REPEATING_SECONDS
        return _pause_before(move, self._match)

    def _end_of_instant(self, start: int) -> int:
        """In a real-time game, all moves up to a tick of the clock happened together."""
        end = start + 1
        while self._real_time and end < len(self._moves) and self._moves[end - 1].seat != CLOCK:
            end += 1
        return end


def _pause_before(move: Move, match: Match[Any]) -> float:
    repeats = bool(match.steps) and match.steps[-1].move == move
    return REPEATING_SECONDS if repeats else THINKING_SECONDS
