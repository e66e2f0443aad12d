"""Buttons are read once, as the wind-up ends. Until then a press changes nothing at all."""

from collections.abc import Sequence

from game.engine.real_time import HOLD
from game.engine.rules import Move
from game.input.devices import Action, Press
from game.input.reader import InputReader
from game.input.seating import Chair
from game.kit.controls import Controls
from game.kit.presenter import Presenter
from game.modes.cannon.options import TAP_ONCE
from game.modes.cannon.rules import REST


class CannonControls(Controls):
    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        super().__init__(presenter, chairs, reader)
        self._tapped: set[int] = set()  # in this wind-up, by those for whom a tap is enough

    def press(self, press: Press) -> None:
        if press.action is Action.GO:
            for seat in self.seats_of(press.device):
                chair = self.chairs[seat]
                if self.moves(seat) and (chair.person.scan or TAP_ONCE.of(chair.player)):
                    self._tapped.add(seat)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.presenter.match.view.wound:
            return
        for seat, chair in enumerate(self.chairs):
            holds = self.held(seat) or seat in self._tapped
            if chair.device and self.offer(Move(seat, HOLD if holds else REST)):
                self._tapped.discard(seat)
