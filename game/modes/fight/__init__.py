"""Food Fight, as the catalog lists it."""

from game.engine.cup_terms import CupTerms
from game.engine.floor import Floor
from game.engine.lesson import Lesson, prompts_every
from game.engine.mode import Mode, Sounds
from game.engine.options import FINAL
from game.engine.stats import Stars, Stats
from game.modes.aims import PIES_TAKEN
from game.modes.fight.bot import choose
from game.modes.fight.feats import AIMS, AWARD_TITLES, count_feats, pies_thrown
from game.modes.fight.layouts import lay_out, second_try
from game.modes.fight.moments import find_moments, splats_worn
from game.modes.fight.rules import FightRules
from game.modes.fight.sieges import SIEGES
from game.modes.fight.sounds import FightEffect
from game.modes.fight.stars import best_scores, is_whole, stars_name
from game.modes.fight.words import LINES
from game.modes.options import PRACTICE
from game.system.language import translatable

MODE = Mode(
    id="fight",
    package=__name__,
    title=translatable("Food Fight"),
    blurb=translatable("Hold to aim, let go to throw!"),
    rules=FightRules(),
    bot=choose,
    art=("fight",),
    arenas=tuple(SIEGES),
    lay_out=lay_out,
    second_try=second_try,
    sounds=Sounds(tune="fight", lines=LINES, effects=tuple(FightEffect)),
    lesson=Lesson(
        prompts_every(3, *(f"lesson_fight_{n}" for n in (1, 2, 4))),
        house=PRACTICE.set({}, True),
        arrange=lambda setup: lay_out(setup, lambda stage: Floor()),
        alone=True,
    ),
    cup_terms=CupTerms(aims=(PIES_TAKEN, *AIMS)),
    stats=Stats(
        feats=count_feats,
        award_titles=AWARD_TITLES,
        moments=find_moments,
        best_scores=best_scores,
        stars=Stars(stars_name, FightEffect.STAR),
        is_whole=is_whole,
        pies_thrown=pies_thrown,
        splats_worn=splats_worn,
    ),
    final=FINAL.set({}, True),
)
