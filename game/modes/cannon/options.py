"""The choices before Cream Cannon. Each step of a head start is one more block in every turn."""

from game.engine.options import SHORT, Option
from game.modes.options import BALLOONS, HEAD_START, PRACTICE
from game.system.language import translatable

TAP_ONCE: Option[bool] = Option(
    "tap_once", "tap", translatable("Tap instead of holding"), per_seat=True
)

OPTIONS = (PRACTICE, BALLOONS, HEAD_START, TAP_ONCE, SHORT)
