"""Classic, as the catalog lists it."""

from dataclasses import replace

from game.engine.cup_terms import CupTerms
from game.engine.mode import GameKind, Mode, Sounds
from game.engine.setup import Setup
from game.engine.stats import Stats
from game.modes.aims import ESCAPES, PIES_TAKEN
from game.modes.classic.calls import CallsRules, choose_or_call
from game.modes.classic.feats import count_feats
from game.modes.classic.lesson import LESSON
from game.modes.classic.moments import find_moments, splats_worn
from game.modes.classic.options import FINISH_ROUND, TARGET, TARGETS
from game.modes.classic.words import LINES
from game.modes.options import cut_short, with_head_start_for_all
from game.modes.sprinkles import SPRINKLE_STAR
from game.system.language import translatable

_MOST_IN_A_CUP = 4  # more would take too long, or get only a spin or two each


def _for_cup(setup: Setup) -> Setup:
    """So short a race would favour whoever starts, unless all get as many spins."""
    house = FINISH_ROUND.set(TARGET.set(setup.house, min(TARGETS)), True)
    setup = cut_short(replace(setup, house=house))
    return with_head_start_for_all(setup) if len(setup.players) >= _MOST_IN_A_CUP else setup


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
    cup_terms=CupTerms(most_players=_MOST_IN_A_CUP, aims=(PIES_TAKEN, ESCAPES)),
    stats=Stats(
        feats=count_feats,
        award_titles=(SPRINKLE_STAR,),
        moments=find_moments,
        splats_worn=splats_worn,
    ),
    for_cup=_for_cup,
)
