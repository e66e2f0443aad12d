"""Showdown, as the catalog lists it."""

from typing import Any

from game.engine.mode import Mode
from game.modes.showdown.bot import choose
from game.modes.showdown.feats import count_feats
from game.modes.showdown.lesson import LESSON
from game.modes.showdown.options import OPTIONS
from game.modes.showdown.rules import ShowdownRules
from game.modes.showdown.words import LINES
from game.system.language import later


def _show() -> Any:
    from game.modes.showdown.show import ShowdownShow

    return ShowdownShow


def _controls() -> Any:
    from game.modes.showdown.controls import ShowdownControls

    return ShowdownControls


MODE = Mode(
    id="showdown",
    title=later("Showdown"),
    blurb=later("Press fast to push the pie away!"),
    rules=ShowdownRules(),
    bot=choose,
    lesson=LESSON,
    show=_show,
    controls=_controls,
    options=OPTIONS,
    lines=LINES,
    feats=count_feats,
    teams=True,
    real_time=True,
)
