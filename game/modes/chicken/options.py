"""The house rules and helps of Chicken Pie."""

from game.engine.options import SHORT, Option
from game.modes.options import BALLOONS, HEAD_START, ODDS, PRACTICE
from game.system.language import translatable

KEEP_HALF: Option[bool] = Option(
    "keep_half", "keep_half", translatable("Keep half the plate after a pie"), per_seat=True
)
TWISTS: Option[bool] = Option("twists")  # each round after the first has a rule of its own

OPTIONS = (ODDS, PRACTICE, BALLOONS, HEAD_START, KEEP_HALF, TWISTS, SHORT)
