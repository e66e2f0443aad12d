"""Classic, as the catalog lists it."""

from game.engine.cup_terms import CupTerms
from game.engine.mode import GameKind, Mode, Sounds
from game.engine.stats import Stats
from game.modes.aims import ESCAPES, PIES_TAKEN
from game.modes.classic.calls import CallsRules, choose_or_call
from game.modes.classic.feats import count_feats
from game.modes.classic.lesson import LESSON
from game.modes.classic.moments import find_moments, splats_worn
from game.modes.classic.words import LINES
from game.modes.options import cut_short
from game.modes.sprinkles import SPRINKLE_STAR
from game.system.language import translatable

MODE = Mode(
    id="classic",
    package=__name__,
    title=translatable("Spin and Crank"),
    blurb=translatable("How many clicks do you dare?"),
    rules=CallsRules(),
    bot=choose_or_call,
    kind=GameKind.LUCK,
    art=("toy", "spinner", "calls"),
    sounds=Sounds(tune="classic", lines=LINES),
    lesson=LESSON,
    cup_terms=CupTerms(aims=(PIES_TAKEN, ESCAPES)),
    stats=Stats(
        feats=count_feats,
        award_titles=(SPRINKLE_STAR,),
        moments=find_moments,
        splats_worn=splats_worn,
    ),
    for_cup=cut_short,
)
