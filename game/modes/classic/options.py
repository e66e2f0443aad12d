"""The house rules and helps of Spin and Crank."""

from typing import Any

from game.engine.options import Option
from game.engine.setup import TARGETS, House
from game.modes.options import HEAD_START, ODDS
from game.system.language import later

_TARGETS = {target: str(target) for target in TARGETS}

OPTIONS: tuple[Option[Any], ...] = (
    Option("target", "flag", later("Points to win"), _TARGETS, default=House.target),
    Option("finish_round", "finish_round", later("Finish the round: everyone gets as many spins")),
    ODDS,
    Option("dive", "dive", later("Take it for you: press to dive in front of a pie, once a match")),
    Option("calls", "calls", later("Calls: those who wait guess splat or safe")),
    HEAD_START,
)
