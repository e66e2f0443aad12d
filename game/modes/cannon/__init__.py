"""Cream Cannon, as the catalog lists it."""

from game.engine.lesson import Lesson, prompts_every
from game.engine.mode import GameKind, Mode, Sounds
from game.engine.stats import Stats
from game.modes.cannon.bot import choose
from game.modes.cannon.feats import AWARD_TITLES, count_feats, pies_thrown
from game.modes.cannon.moments import find_moments, splats_worn
from game.modes.cannon.rules import CannonRules
from game.modes.cannon.sounds import CannonEffect
from game.modes.cannon.words import LINES
from game.modes.options import PRACTICE, cut_short
from game.system.language import translatable

_PROMPTS = prompts_every(3, *(f"lesson_cannon_{n}" for n in (1, 2, 3)))

MODE = Mode(
    id="cannon",
    package=__name__,
    title=translatable("Cream Cannon"),
    blurb=translatable("A pie, or only a puff? Hold to fire, hold to block!"),
    rules=CannonRules(),
    bot=choose,
    kind=GameKind.NERVE,
    art=("cannon",),
    sounds=Sounds(tune="cannon", lines=LINES, effects=tuple(CannonEffect)),
    lesson=Lesson(_PROMPTS, turns=1, house=PRACTICE.set({}, True)),
    stats=Stats(
        feats=count_feats,
        award_titles=AWARD_TITLES,
        moments=find_moments,
        splats_worn=splats_worn,
        pies_thrown=pies_thrown,
    ),
    for_cup=cut_short,
)
