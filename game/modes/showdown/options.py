"""The house rules and helps of Showdown."""

from game.engine.options import SHORT, Option
from game.engine.teams import TEAM
from game.modes.options import BALLOONS, HEAD_START
from game.system.language import translatable

BEAT: Option[bool] = Option(
    "beat", "beat", translatable("Press to a beat, no mashing"), per_seat=True
)

OPTIONS = (BALLOONS, HEAD_START, BEAT, TEAM, SHORT)
