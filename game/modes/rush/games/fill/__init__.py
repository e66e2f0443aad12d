"""Fill!: hold to squirt cream into a glass, and let go in the band at its top."""

from game.modes.rush.games.fill.bot import wants_down
from game.modes.rush.games.fill.rules import FillRules
from game.modes.rush.games.fill.sounds import FillEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="fill",
    package=__name__,
    family=Family.STEADY,
    word=translatable("Fill up!"),
    rules=FillRules(),
    bot=wants_down,
    needs_holding=True,
    effects=tuple(FillEffect),
)
