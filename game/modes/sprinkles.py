"""What a right call or guess earns. Sprinkles change no score and no odds."""

from game.engine.feats import GameTitle
from game.system.language import ngettext, translatable

MOST_SPRINKLES = 5  # for one call: as many as a small child can count at a glance

SPRINKLE_STAR = GameTitle(
    "sprinkle",
    "icon/sprinkles",
    translatable("Sprinkle star"),
    lambda n: ngettext("{n} sprinkle", "{n} sprinkles", n),
)


def sprinkles_for(chance: float) -> int:
    """For foreseeing something that had one chance in n: n of them, rounded down."""
    return int(round(1 / max(chance, 1 / MOST_SPRINKLES), 9))
