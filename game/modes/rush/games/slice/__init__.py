"""Choose!: secretly choose a slice of cake. Only someone who is alone at theirs eats it."""

from game.modes.rush.games.slice.bot import wants_down
from game.modes.rush.games.slice.rules import SliceRules
from game.modes.rush.games.slice.sounds import SliceEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="slice",
    package=__name__,
    family=Family.SLY,
    word=translatable("Choose!"),
    rules=SliceRules(),
    bot=wants_down,
    has_secret_choice=True,
    effects=tuple(SliceEffect),
)
