"""Whack!, or Sky High: strike as the needle passes the star, and your hand climbs the tower."""

from game.modes.rush.games.skyhigh.bot import wants_down
from game.modes.rush.games.skyhigh.rules import SkyHighRules
from game.modes.rush.games.skyhigh.sounds import SkyHighEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="skyhigh",
    package=__name__,
    family=Family.QUICK,
    word=translatable("Whack!"),
    rules=SkyHighRules(),
    bot=wants_down,
    effects=tuple(SkyHighEffect),
)
