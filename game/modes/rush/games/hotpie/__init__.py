"""Pass!: flip pancakes on to your plate, and the hot pie out of your pan before it goes off."""

from game.modes.rush.games.hotpie.bot import wants_down
from game.modes.rush.games.hotpie.rules import HotPieRules
from game.modes.rush.games.hotpie.sounds import HotPieEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="hotpie",
    package=__name__,
    family=Family.SLY,
    word=translatable("Pass!"),
    rules=HotPieRules(),
    bot=wants_down,
    effects=tuple(HotPieEffect),
)
