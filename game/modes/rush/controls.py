"""The button goes down and comes up, whichever short game is on."""

from collections import Counter
from dataclasses import dataclass, field

from game.kit.buttons.hold import Hold
from game.modes.options import TAP_TWICE
from game.modes.rush.show import RushShow

# Eight who mashed any faster for a whole match would overfill its record. Bursts are not limited.
_MOST_PRESSES_A_SECOND, _SPARE_PRESSES = 10, 30


@dataclass
class RushControls(Hold[RushShow]):
    tap_help = TAP_TWICE

    _presses: Counter[int] = field(default_factory=Counter)

    def is_worth_holding(self, seat: int) -> bool:
        view = self.show.view
        return view.game.needs_holding and view.is_live(seat)

    def is_holding(self, seat: int) -> bool:
        return super().is_holding(seat) and self.is_worth_holding(seat)

    def offer_button(self, seat: int, down: bool) -> bool:
        allowed = _SPARE_PRESSES + _MOST_PRESSES_A_SECOND * self.presenter.context.time
        if down and self._presses[seat] >= allowed:
            return False
        taken = super().offer_button(seat, down)
        self._presses[seat] += taken and down
        return taken

    def update(self, dt: float) -> None:
        """A hold that a tap began ends with its game."""
        super().update(dt)
        for seat in self.people:
            if self.taps(seat) and not self.is_worth_holding(seat):
                self.offer_button(seat, down=False)
