"""The house rules and helps of Chicken Pie."""

from game.engine.options import Option
from game.modes.options import HEAD_START, ODDS, PRACTICE
from game.system.language import translatable

KEEP_HALF: Option[bool] = Option(
    "keep_half", "keep_half", translatable("Keep half the plate after a pie"), per_seat=True
)

OPTIONS = (ODDS, PRACTICE, HEAD_START, KEEP_HALF)
