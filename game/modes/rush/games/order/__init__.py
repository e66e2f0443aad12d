"""Remember!: a penguin builds a sundae and covers it. Build the same one on your head."""

from game.modes.rush.games.order.bot import wants_down
from game.modes.rush.games.order.rules import OrderRules
from game.modes.rush.games.order.sounds import OrderEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="order",
    package=__name__,
    family=Family.SHARP,
    word=translatable("Remember!"),
    rules=OrderRules(),
    bot=wants_down,
    effects=tuple(OrderEffect),
)
