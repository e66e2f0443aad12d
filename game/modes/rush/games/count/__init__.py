"""Count!: a clown juggles cherries among impostors. Tap once for each cherry."""

from game.modes.rush.games.count.bot import wants_down
from game.modes.rush.games.count.rules import CountRules
from game.modes.rush.games.count.sounds import CountEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="count",
    package=__name__,
    family=Family.SHARP,
    word=translatable("Count!"),
    rules=CountRules(),
    bot=wants_down,
    effects=tuple(CountEffect),
)
