"""Pie Rush's house rules."""

from game.engine.cup_terms import Selection
from game.engine.options import Option
from game.modes.rush.games import GAMES
from game.modes.rush.short_game import Family
from game.system.language import translatable

ALL = "all"

ONLY = Option(
    "only",
    values={ALL: translatable("All of them")} | {game.id: game.word for game in GAMES.values()},
    default=ALL,
    in_cup=False,
    cards={game.id: game.icon for game in GAMES.values()},
)
FAMILY = Option[str](
    "family",
    "dice",
    translatable("Which games"),
    {
        ALL: translatable("All of them"),
        Family.QUICK.value: translatable("Quick fingers"),
        Family.STEADY.value: translatable("Steady hands"),
        Family.SHARP.value: translatable("Sharp eyes"),
        Family.SLY.value: translatable("Sly tricks"),
    },
    default=ALL,
    in_cup=False,
)
_FAMILY_ICONS = {
    Family.QUICK.value: "icon/rush/skyhigh",
    Family.STEADY.value: "icon/rush/fill",
    Family.SHARP.value: "icon/eye",
    Family.SLY.value: "icon/heckle",
}
FAMILIES = tuple(
    Selection(family, FAMILY.values[family], icon, FAMILY.set({}, family))
    for family, icon in _FAMILY_ICONS.items()
)
