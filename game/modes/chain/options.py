"""The house rules and helps of Chain Reaction."""

from typing import Any

from game.engine.options import Option
from game.modes.options import HEAD_START, ODDS
from game.system.language import translatable

HECKLERS: Option[bool] = Option(
    "hecklers", "heckle", translatable("Whoever is out picks toppings and guesses who is next")
)

OPTIONS: tuple[Option[Any], ...] = (
    ODDS,
    HECKLERS,
    HEAD_START,
)
