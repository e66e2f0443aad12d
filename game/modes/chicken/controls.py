"""A press pulls out. One that comes while the toy winds up, or in a countdown, is kept."""

from collections.abc import Sequence

from game.engine.rules import Move
from game.input.devices import Action, Device, Press
from game.input.reader import InputReader
from game.input.seating import Chair
from game.kit.controls import Controls
from game.kit.presenter import Presenter
from game.modes.chicken.rules import OUT, ChickenView


class ChickenControls(Controls):
    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        super().__init__(presenter, chairs, reader)
        self._kept: list[tuple[Device, int]] = []  # with the number of its round

    def press(self, press: Press) -> None:
        """Judged by what is on screen, or the answer to a press would give a hit away."""
        if press.action is not Action.GO:
            return
        shown: ChickenView = self.presenter.show.view
        seats = self.seats_of(press.device)
        has_clicked = shown.round.clicks or shown != self.presenter.match.view
        if has_clicked and shown.next_to_leave(seats) is not None:
            self._kept.append((press.device, len(shown.finished)))
            self._make_kept_moves()
        else:
            self.fidget(seats)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._make_kept_moves()

    def _make_kept_moves(self) -> None:
        kept, self._kept = self._kept, []
        for device, number in kept:
            view: ChickenView = self.presenter.match.view
            seat = view.next_to_leave(self.seats_of(device))
            if seat is None or number != len(view.finished):
                continue
            if not self.offer(Move(seat, OUT)):
                self._kept.append((device, number))
