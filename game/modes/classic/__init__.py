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
from game.modes.options import cut_short
from game.modes.sprinkles import SPRINKLE_STAR
from game.system.language import translatable


def _for_cup(setup: Setup) -> Setup:
    """So short a race would favour whoever starts, unless all get as many spins."""
    longest = TARGETS[1] if len(setup.players) == 2 else TARGETS[0]
    house = TARGET.set(setup.house, min(TARGET.of(setup.house), longest))
    return cut_short(replace(setup, house=FINISH_ROUND.set(house, True)))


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
    cup_terms=CupTerms(most_players=4, aims=(PIES_TAKEN, ESCAPES)),
    stats=Stats(
        feats=count_feats,
        award_titles=(SPRINKLE_STAR,),
        moments=find_moments,
        splats_worn=splats_worn,
    ),
    for_cup=_for_cup,
)
