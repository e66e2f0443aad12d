"""Pie-Eating Contest, as the catalog lists it."""

from dataclasses import replace

from game.engine.cup_terms import CupTerms
from game.engine.mode import GameKind, Mode, Sounds
from game.engine.setup import Setup
from game.engine.stats import Stats
from game.modes.contest import together
from game.modes.contest.bot import choose
from game.modes.contest.feats import AIMS, AWARD_TITLES, count_feats
from game.modes.contest.lesson import LESSON
from game.modes.contest.moments import find_moments
from game.modes.contest.together.rules import TogetherRules
from game.modes.contest.together.words import LINES as TOGETHER_LINES
from game.modes.contest.words import LINES
from game.modes.options import cut_short, with_head_start_for_all
from game.system.language import translatable


def _for_cup(setup: Setup) -> Setup:
    """A whole pie can take fifty turns, so everybody starts with a slice more."""
    return cut_short(with_head_start_for_all(setup))


_CONTEST = Mode(
    id="contest",
    package=__name__,
    title=translatable("Pie-Eating Contest"),
    blurb=translatable("Find your slices. Mind the sock!"),
    rules=TogetherRules(),
    bot=choose,
    kind=GameKind.MEMORY,
    art=("pie", "together/sights", "fight/pie_giant"),
    sounds=Sounds(tune="contest", lines=LINES | TOGETHER_LINES),
    lesson=LESSON,
    cup_terms=CupTerms(most_players=4, aims=AIMS),
    stats=Stats(feats=count_feats, award_titles=AWARD_TITLES, moments=find_moments),
    for_cup=_for_cup,
)
MODE = replace(_CONTEST, variants=(together.variant_of(_CONTEST),))
