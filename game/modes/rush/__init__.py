"""Pie Rush, as the catalog lists it."""

from game.engine.cup_terms import CupTerms
from game.engine.mode import Mode, Parts, Sounds
from game.engine.options import FINAL
from game.engine.stats import Stats
from game.modes.rush import feats
from game.modes.rush.bot import choose
from game.modes.rush.games import GAMES
from game.modes.rush.options import FAMILIES, ONLY
from game.modes.rush.rules import RushRules
from game.modes.rush.words import LINES
from game.system.language import translatable

MODE = Mode(
    id="rush",
    package=__name__,
    title=translatable("Pie Rush"),
    blurb=translatable("Twelve short games, everybody at once!"),
    rules=RushRules(),
    bot=choose,
    art=("rush/shared/", "fight/lid"),
    sounds=Sounds(
        tune="rush",
        faster_tunes=("rush_2", "rush_3"),
        lines=LINES,
        effects=tuple(effect for game in GAMES.values() for effect in game.effects),
    ),
    lesson=None,
    final=FINAL.set({}, True),
    parts=Parts(ONLY, frozenset(game.id for game in GAMES.values() if game.has_secret_choice)),
    cup_terms=CupTerms(selections=FAMILIES),
    stats=Stats(
        feats=feats.count_feats,
        award_titles=feats.AWARD_TITLES,
        moments=feats.find_moments,
        best_scores=feats.best_scores,
        splats_worn=feats.splats_worn,
    ),
)
