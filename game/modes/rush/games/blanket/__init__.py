"""Together!: all haul on a blanket, and let go at one moment, to toss a trifle up to the sun."""

from game.modes.rush.games.blanket.bot import wants_down
from game.modes.rush.games.blanket.rules import BlanketRules
from game.modes.rush.games.blanket.sounds import BlanketEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="blanket",
    package=__name__,
    family=Family.SLY,
    word=translatable("Together!"),
    rules=BlanketRules(),
    bot=wants_down,
    needs_holding=True,
    effects=tuple(BlanketEffect),
)
