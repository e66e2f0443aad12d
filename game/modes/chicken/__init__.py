"""Chicken Pie, as the catalog lists it."""

from dataclasses import replace

from game.engine.cup_terms import CupTerms
from game.engine.lesson import Lesson, prompts_every
from game.engine.mode import GameKind, Mode, Sounds
from game.engine.stats import Stats
from game.modes.aims import ESCAPES, PIES_TAKEN
from game.modes.chicken.bot import choose
from game.modes.chicken.feats import AWARD_TITLES, count_feats
from game.modes.chicken.moments import find_moments, splats_worn
from game.modes.chicken.options import TWISTS
from game.modes.chicken.rules import ChickenRules
from game.modes.chicken.sounds import ChickenEffect
from game.modes.chicken.words import LINES
from game.modes.options import PRACTICE, cut_short
from game.system.language import translatable

# One short round, which may well end in a pie.
_LESSON = Lesson(
    prompts_every(3, *(f"lesson_chicken_{n}" for n in (1, 2, 3))),
    turns=1,
    house=PRACTICE.set({}, True),
    arrange=lambda setup: replace(setup, deal={"triggers": (3,)}),
)

MODE = Mode(
    id="chicken",
    package=__name__,
    title=translatable("Chicken Pie"),
    blurb=translatable("Fill your plate, and duck before the pie!"),
    rules=ChickenRules(),
    bot=choose,
    kind=GameKind.NERVE,
    art=("toy", "chicken"),
    sounds=Sounds(tune="chicken", lines=LINES, effects=tuple(ChickenEffect)),
    lesson=_LESSON,
    cup_terms=CupTerms(aims=(PIES_TAKEN, ESCAPES)),
    stats=Stats(
        feats=count_feats, award_titles=AWARD_TITLES, moments=find_moments, splats_worn=splats_worn
    ),
    for_cup=cut_short,
    new_house=TWISTS.set({}, True),
)
