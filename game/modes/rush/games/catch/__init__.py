"""Catch!: each press swings your bowl to the other side. Cherries fall, and socks."""

from game.modes.rush.games.catch.bot import wants_down
from game.modes.rush.games.catch.rules import CatchRules
from game.modes.rush.games.catch.sounds import CatchEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="catch",
    package=__name__,
    family=Family.QUICK,
    word=translatable("Catch!"),
    rules=CatchRules(),
    bot=wants_down,
    effects=tuple(CatchEffect),
)
