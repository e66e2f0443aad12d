"""Copy!: the chef pipes a short rhythm along a cake. Pipe it back."""

from game.modes.rush.games.band.bot import wants_down
from game.modes.rush.games.band.rules import BandRules
from game.modes.rush.games.band.sounds import BandEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="band",
    package=__name__,
    family=Family.SHARP,
    word=translatable("Copy!"),
    rules=BandRules(),
    bot=wants_down,
    effects=tuple(BandEffect),
)
