"""Draw!: whip out your spoon at the pie, and never at a lookalike."""

from game.modes.rush.games.noon.bot import wants_down
from game.modes.rush.games.noon.rules import NoonRules
from game.modes.rush.games.noon.sounds import NoonEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="noon",
    package=__name__,
    family=Family.QUICK,
    word=translatable("Draw!"),
    rules=NoonRules(),
    bot=wants_down,
    effects=tuple(NoonEffect),
)
