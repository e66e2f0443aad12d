"""Follow!: a rabbit shuffles three covers. Put your face at the one with the cake."""

from game.modes.rush.games.cloche.bot import wants_down
from game.modes.rush.games.cloche.rules import ClocheRules
from game.modes.rush.games.cloche.sounds import ClocheEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="cloche",
    package=__name__,
    family=Family.SHARP,
    word=translatable("Follow!"),
    rules=ClocheRules(),
    bot=wants_down,
    effects=tuple(ClocheEffect),
)
