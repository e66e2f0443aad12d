"""Duck!: a robot's pie sweeps along the row, and a tap ducks under it for a moment."""

from game.modes.rush.games.duck.bot import wants_down
from game.modes.rush.games.duck.rules import DuckRules
from game.modes.rush.games.duck.sounds import DuckEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="duck",
    package=__name__,
    family=Family.QUICK,
    word=translatable("Duck!"),
    rules=DuckRules(),
    bot=wants_down,
    effects=tuple(DuckEffect),
)
