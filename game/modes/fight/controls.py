"""Down stops the arrow, and up throws."""

from game.kit.buttons.hold import Hold
from game.modes.fight.show import FightShow
from game.modes.options import TAP_TWICE

_NEARLY_LOADED = 8  # ticks: a tap this early is meant to aim, and not to scoot


class FightControls(Hold[FightShow]):
    tap_help = TAP_TWICE

    def is_holding(self, seat: int) -> bool:
        """Not after the pie has thrown itself."""
        return self.show.view.pitchers[seat].aiming

    def is_worth_holding(self, seat: int) -> bool:
        return self.show.view.pitchers[seat].reload <= _NEARLY_LOADED
