"""Showdown, as the catalog lists it."""

from dataclasses import replace
from typing import Any

from game.engine.mode import GameKind, Mode
from game.engine.setup import Setup
from game.engine.teams import TEAM
from game.modes.showdown.bot import choose
from game.modes.showdown.feats import count_feats, pies_thrown
from game.modes.showdown.lesson import LESSON
from game.modes.showdown.moments import find_moments
from game.modes.showdown.options import OPTIONS
from game.modes.showdown.rules import ShowdownRules
from game.modes.showdown.words import LINES
from game.system.language import translatable


def _for_cup(setup: Setup) -> Setup:
    """A Cup is each for themselves, so its sides change with the seats."""
    return replace(setup, players=tuple(TEAM.set(player, 0) for player in setup.players))


def _preview() -> Any:
    from game.modes.showdown.preview import draw_preview

    return draw_preview


def _show() -> Any:
    from game.modes.showdown.show import ShowdownShow

    return ShowdownShow


def _controls() -> Any:
    from game.modes.showdown.controls import ShowdownControls

    return ShowdownControls


MODE = Mode(
    id="showdown",
    title=translatable("Showdown"),
    blurb=translatable("Press fast to push the pie away!"),
    rules=ShowdownRules(),
    bot=choose,
    lesson=LESSON,
    show=_show,
    art=("toy", "duel"),
    preview=_preview,
    kind=GameKind.SKILL,
    controls=_controls,
    options=OPTIONS,
    lines=LINES,
    feats=count_feats,
    pies=pies_thrown,
    moments=find_moments,
    for_cup=_for_cup,
    teams=True,
    picks_teams=lambda setup: len(setup.players) > 2,
    real_time=True,
)
