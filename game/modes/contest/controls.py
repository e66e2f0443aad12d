"""The Contest's turns, and then the winner's aim."""

from collections.abc import Sequence
from typing import cast

from game.input.devices import Action, Press
from game.input.reader import InputReader
from game.input.seating import Chair
from game.kit.presenter import Presenter
from game.kit.turn_controls import TurnControls
from game.modes.contest.show import ContestShow
from game.ui.steering import steered, under


class ContestControls(TurnControls):
    def __init__(self, presenter: Presenter, chairs: Sequence[Chair], reader: InputReader) -> None:
        super().__init__(presenter, chairs, reader)
        self._prize = cast(ContestShow, presenter.show).prize
        self._prize.offered = True

    def press(self, press: Press) -> None:
        prize = self._prize
        device = None if prize.winner is None else self.chairs[prize.winner].device
        if device is None or not press.device.steers_for(device):
            super().press(press)
            return
        clicked = under(prize.areas, press) is not None
        if (victim := steered(prize.areas, prize.victim, press)) != prize.victim:
            prize.aim(victim)
        if press.action is Action.GO and (press.device == device or clicked):
            prize.throw()
