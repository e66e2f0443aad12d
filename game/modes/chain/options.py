"""The house rules and helps of Chain Reaction."""

from game.engine.options import SHORT, Option
from game.modes.options import HEAD_START, ODDS
from game.system.language import translatable

HECKLERS: Option[bool] = Option(
    "hecklers", "heckle", translatable("Whoever is out picks toppings and guesses who is next")
)

OPTIONS = (ODDS, HECKLERS, HEAD_START, SHORT)
