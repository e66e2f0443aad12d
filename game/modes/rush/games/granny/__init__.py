"""Sneak!: hold to creep towards the cake, and be still when Granny looks."""

from game.modes.rush.games.granny.bot import wants_down
from game.modes.rush.games.granny.rules import GrannyRules
from game.modes.rush.games.granny.sounds import GrannyEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="granny",
    package=__name__,
    family=Family.STEADY,
    word=translatable("Sneak!"),
    rules=GrannyRules(),
    bot=wants_down,
    needs_holding=True,
    effects=tuple(GrannyEffect),
)
