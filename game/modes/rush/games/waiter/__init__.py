"""Balance!: hold to lean right and let go to lean left, under a growing stack of pies."""

from game.modes.rush.games.waiter.bot import wants_down
from game.modes.rush.games.waiter.rules import WaiterRules
from game.modes.rush.games.waiter.sounds import WaiterEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="waiter",
    package=__name__,
    family=Family.STEADY,
    word=translatable("Balance!"),
    rules=WaiterRules(),
    bot=wants_down,
    needs_holding=True,
    effects=tuple(WaiterEffect),
)
