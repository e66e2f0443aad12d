"""Buttons are read once, as the wind-up ends."""

from game.kit.buttons.hold import SecretHold
from game.modes.cannon.options import TAP_ONCE
from game.modes.cannon.rules import REST, CannonView
from game.modes.cannon.show import CannonShow


class CannonControls(SecretHold[CannonShow]):
    up_verb = REST
    tap_help = TAP_ONCE

    def is_time_to_read(self, view: CannonView) -> bool:
        return view.wound
