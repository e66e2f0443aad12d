"""Chain Reaction, as the catalog lists it."""

from game.engine.cup_terms import CupTerms
from game.engine.mode import GameKind, Mode, Sounds
from game.engine.stats import Stats
from game.modes.aims import ESCAPES, PIES_TAKEN
from game.modes.chain.bot import choose
from game.modes.chain.feats import count_feats, rounds_survived
from game.modes.chain.lesson import LESSON
from game.modes.chain.moments import find_moments, splats_worn
from game.modes.chain.rules import ChainRules
from game.modes.chain.words import LINES
from game.modes.options import cut_short
from game.modes.sprinkles import SPRINKLE_STAR
from game.system.language import translatable

MODE = Mode(
    id="chain",
    package=__name__,
    title=translatable("Chain Reaction"),
    blurb=translatable("The last clean face wins!"),
    rules=ChainRules(),
    bot=choose,
    kind=GameKind.LUCK,
    art=("toy", "calls"),
    sounds=Sounds(tune="chain", lines=LINES),
    lesson=LESSON,
    cup_terms=CupTerms(first_round_only=True, aims=(PIES_TAKEN, ESCAPES)),
    stats=Stats(
        feats=count_feats,
        award_titles=(SPRINKLE_STAR,),
        moments=find_moments,
        splats_worn=splats_worn,
        final_scores=rounds_survived,
    ),
    for_cup=cut_short,
)
