"""A person's button: down stops the arrow, and up throws. Or one tap does each."""

from game.engine.real_time import HOLD, RELEASE
from game.engine.rules import Move
from game.input.devices import Action, Press
from game.kit.controls import Controls
from game.modes.fight.options import TAP_TWICE
from game.modes.fight.state import Pitcher

_NEARLY_LOADED = 8  # ticks: a tap this early is meant to aim, and not to scoot


class FightControls(Controls):
    def press(self, press: Press) -> None:
        if press.action is not Action.GO:
            return
        for seat in self.seats_of(press.device):
            if not self.moves(seat):
                self.fidget([seat])
                continue
            pitcher = self._pitcher(seat)
            # If the button still counts as down, its release was lost, or this is a second tap.
            self.offer(Move(seat, RELEASE))
            if not (self._taps(seat) and pitcher.aiming):
                self.offer(Move(seat, HOLD))
            if self._taps(seat) and pitcher.reload > _NEARLY_LOADED:
                self.offer(Move(seat, RELEASE))

    def release(self, press: Press) -> None:
        if press.action is Action.GO:
            for seat in self.seats_of(press.device):
                if not self._taps(seat):
                    self.offer(Move(seat, RELEASE))

    def update(self, dt: float) -> None:
        """Catches up with buttons that went down in a countdown, or came up behind a menu."""
        super().update(dt)
        for seat, chair in enumerate(self.chairs):
            if chair.device and not self._taps(seat):
                self.offer(Move(seat, HOLD if self.held(seat) else RELEASE))

    def _pitcher(self, seat: int) -> Pitcher:
        pitcher: Pitcher = self.presenter.match.view.pitchers[seat]
        return pitcher

    def _taps(self, seat: int) -> bool:
        return TAP_TWICE.of(self.chairs[seat].player)
