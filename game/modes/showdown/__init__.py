"""Showdown, as the catalog lists it."""

from dataclasses import replace

from game.engine.lesson import Lesson, prompts_every
from game.engine.mode import Mode, Sounds
from game.engine.setup import Level, Setup
from game.engine.stats import Stats
from game.engine.teams import TEAM
from game.modes.options import cut_short
from game.modes.showdown.bot import choose
from game.modes.showdown.feats import count_feats, pies_thrown
from game.modes.showdown.moments import find_moments
from game.modes.showdown.rules import ShowdownRules
from game.modes.showdown.words import LINES
from game.system.language import translatable


def _for_cup(setup: Setup) -> Setup:
    """A Cup is each for themselves, so its sides change with the seats."""
    players = tuple(TEAM.set(player, 0) for player in setup.players)
    return cut_short(replace(setup, players=players))


MODE = Mode(
    id="showdown",
    package=__name__,
    title=translatable("Showdown"),
    blurb=translatable("Press fast to push the pie away!"),
    rules=ShowdownRules(),
    bot=choose,
    art=("toy", "duel"),
    sounds=Sounds(tune="showdown", lines=LINES),
    lesson=Lesson(
        prompts_every(3, *(f"lesson_showdown_{n}" for n in (1, 2, 3))),
        turns=1,
        seconds=10,
        bot_level=Level.EASY,
    ),
    stats=Stats(feats=count_feats, moments=find_moments, pies_thrown=pies_thrown),
    for_cup=_for_cup,
)
