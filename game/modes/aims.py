"""The goals of a Cup that several games count towards."""

from game.engine.cup_terms import Aim
from game.engine.feats import Feat
from game.system.language import translatable

PIES_TAKEN = Aim(Feat.SPLAT, "icon/splat", translatable("Most pies taken"), consoles=True)
ESCAPES = Aim(Feat.ESCAPE, "icon/dice", translatable("Most escapes"))
