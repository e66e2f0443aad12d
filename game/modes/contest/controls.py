"""The Contest's turns, and then the winner's aim."""

from dataclasses import dataclass

from game.input.devices import Action, Press
from game.kit.buttons.choose import Choose
from game.modes.contest.show import ContestShow
from game.ui.steering import steered, under


@dataclass
class ContestControls(Choose[ContestShow]):
    def __post_init__(self) -> None:
        self.show.prize.offered = True

    def press(self, press: Press) -> None:
        prize = self.show.prize
        device = None if prize.winner is None else self.chairs[prize.winner].device
        if device is None or not press.device.steers_for(device):
            super().press(press)
            return
        clicked = under(prize.areas, press) is not None
        if (victim := steered(prize.areas, prize.victim, press)) != prize.victim:
            prize.aim(victim)
        if press.action is Action.GO and (press.device == device or clicked):
            prize.throw()
