"""How people play a game: presses and releases in, moves out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar, cast

from game.engine.rules import Move
from game.input.devices import Device, Press
from game.input.reader import InputReader
from game.input.seating import Chair, seats_on
from game.kit.presenter import Presenter
from game.kit.show import Show

GameShow = TypeVar("GameShow", bound=Show[Any])

_FIDGET_SECONDS = 0.6


@dataclass
class Controls(ABC, Generic[GameShow]):
    """A game subclasses one of those in `game.kit.buttons`, and names its own show."""

    takes_advice: ClassVar[bool] = False  # a press out of turn has a job, and hurries no bot

    presenter: Presenter
    chairs: Sequence[Chair]  # by seat; their devices can change in mid-match
    reader: InputReader
    time: float = 0.0  # real seconds of play, whatever the speed
    _fidgeted_at: dict[int, float] = field(default_factory=dict)

    @abstractmethod
    def press(self, press: Press) -> None:
        """Any action but PAUSE, from any device, seated or not."""

    def release(self, press: Press) -> None:
        """It may come late, or never: where that matters, check `is_down` in `update`."""

    def prepare(self) -> None:
        """Before the clock moves, for what is read and not pressed, such as a stick."""

    def update(self, dt: float) -> None:
        """After the clock and the bots have moved."""
        self.time += dt

    @property
    def show(self) -> GameShow:
        return cast(GameShow, self.presenter.show)

    @property
    def has_optional_move(self) -> bool:
        """Some person has a move that they need not make, so bots should give them a moment."""
        return False

    @property
    def is_advising(self) -> bool:
        """Some person is busy with another's turn, though they have no move."""
        return False

    @property
    def people(self) -> list[int]:
        """The seats that have a device."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.device]

    def seats_of(self, device: Device) -> list[int]:
        """Several, if they share it."""
        return seats_on(self.chairs, device)

    def steered_by(self, device: Device) -> list[int]:
        """Its own seats, and for the arrows or the mouse all that are not on a pad."""
        chairs = enumerate(self.chairs)
        return [seat for seat, chair in chairs if chair.device and device.steers_for(chair.device)]

    def is_down(self, seat: int) -> bool:
        device = self.chairs[seat].device
        return device is not None and self.reader.holding(device)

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
                self.show.fidget(seat)
