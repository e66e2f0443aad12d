"""The house rules and helps of Spin and Crank."""

from game.engine.options import SHORT, Option
from game.modes.options import HEAD_START, ODDS
from game.system.language import translatable

TARGETS = (15, 25, 50)
_TARGETS = {target: str(target) for target in TARGETS}

TARGET = Option("target", "flag", translatable("Points to win"), _TARGETS, default=25)
FINISH_ROUND: Option[bool] = Option(
    "finish_round", "finish_round", translatable("Finish the round: everyone gets as many spins")
)
DIVE: Option[bool] = Option(
    "dive", "dive", translatable("Take it for you: press to dive in front of a pie, once a match")
)
CALLS: Option[bool] = Option(
    "calls", "calls", translatable("Calls: those who wait guess splat or safe")
)

OPTIONS = (TARGET, FINISH_ROUND, ODDS, DIVE, CALLS, HEAD_START, SHORT)
