"""The house rules and helps of the Pie-Eating Contest."""

from game.engine.options import SHORT, Option
from game.modes.contest.together.options import TOGETHER, TRACK
from game.modes.options import HEAD_START, ODDS, PRACTICE
from game.system.language import translatable

SNEAKY_SOCK: Option[bool] = Option(
    "sneaky_sock", "sock", translatable("Sneaky sock: it hides among the empty slots")
)
CRUMBS: Option[bool] = Option(
    "crumbs", "crumbs", translatable("Crumbs hint at slices seen"), per_seat=True
)

OPTIONS = (ODDS, SNEAKY_SOCK, TOGETHER, TRACK, PRACTICE, HEAD_START, CRUMBS, SHORT)
