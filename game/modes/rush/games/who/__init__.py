"""Who?: all secretly choose the face that best answers a question, and hope that the rest agree."""

from game.modes.rush.games.who.bot import wants_down
from game.modes.rush.games.who.lines import LINES, clip_of
from game.modes.rush.games.who.rules import WhoRules
from game.modes.rush.games.who.sounds import WhoEffect
from game.modes.rush.short_game import Family, ShortGame
from game.system.language import translatable

GAME = ShortGame(
    id="who",
    package=__name__,
    family=Family.SLY,
    word=translatable("Who?"),
    rules=WhoRules(),
    bot=wants_down,
    has_secret_choice=True,
    fewest_people=3,
    lines={clip_of(name): line for name, line in LINES.items()},
    effects=tuple(WhoEffect),
)
