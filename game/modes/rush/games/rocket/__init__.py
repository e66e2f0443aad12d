"""Fly!: hold to rise on a can of cream, through the doughnuts. You wear each one you miss."""

from game.modes.rush.games.rocket.bot import wants_down
from game.modes.rush.games.rocket.rules import RocketRules
from game.modes.rush.games.rocket.sounds import RocketEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="rocket",
    package=__name__,
    family=Family.STEADY,
    word=translatable("Fly!"),
    rules=RocketRules(),
    bot=wants_down,
    needs_holding=True,
    effects=tuple(RocketEffect),
)
