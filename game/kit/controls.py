"""What a game provides to be played by people: presses and releases in, moves out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from game.engine.rules import Move
from game.input.devices import Device, Press
from game.input.reader import InputReader
from game.input.seating import Chair, seats_on
from game.kit.presenter import Presenter

_FIDGET_SECONDS = 0.6


class Controls(ABC):
    """Subclass `TurnControls` instead where players take turns and choose among moves."""

    takes_advice: ClassVar[bool] = False  # a press out of turn has a job, and hurries no bot

    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        self.presenter = presenter
        self.chairs = chairs  # by seat; their devices can change in mid-match
        self.time = 0.0  # real seconds of play, whatever the speed
        self._reader = reader
        self._fidgeted_at: dict[int, float] = {}

    @abstractmethod
    def press(self, press: Press) -> None:
        """Any action but PAUSE, from any device, seated or not."""

    def release(self, press: Press) -> None:  # noqa: B027
        """A release behind a menu never arrives: where that matters, check `held` in `update`."""

    def update(self, dt: float) -> None:
        """After the clock and the bots have moved."""
        self.time += dt

    @property
    def considering(self) -> bool:
        """Some person has a move that they need not make, so bots should give them a moment."""
        return False

    @property
    def advising(self) -> bool:
        """Some person is busy with another's turn, though they have no move."""
        return False

    def seats_of(self, device: Device) -> list[int]:
        """Several, if they share it."""
        return seats_on(self.chairs, device)

    def held(self, seat: int) -> bool:
        device = self.chairs[seat].device
        return device is not None and self._reader.holding(device)

    def moves(self, seat: int) -> tuple[Move, ...]:
        """Those that would be taken at this instant."""
        return self.presenter.flow.moves(seat)

    def offer(self, move: Move) -> bool:
        """Makes the move at once, if it is among `moves`."""
        return self.presenter.offer(move)

    def fidget(self, seats: Sequence[int]) -> None:
        """Answers a press that makes no move, but not every press of a masher."""
        for seat in seats:
            if self.time >= self._fidgeted_at.get(seat, -_FIDGET_SECONDS) + _FIDGET_SECONDS:
                self._fidgeted_at[seat] = self.time
                self.presenter.show.fidget(seat)
