"""Chicken Pie, as the catalog lists it."""

from typing import Any

from game.engine.lesson import Lesson
from game.engine.mode import GameKind, Mode
from game.engine.setup import Player, Setup
from game.modes.chicken.bot import choose
from game.modes.chicken.feats import TITLES, count_feats
from game.modes.chicken.moments import find_moments
from game.modes.chicken.options import OPTIONS
from game.modes.chicken.rules import ChickenRules
from game.modes.chicken.sounds import ChickenEffect
from game.modes.chicken.words import LINES
from game.modes.options import PRACTICE
from game.system.language import translatable


def _show() -> Any:
    from game.modes.chicken.show import ChickenShow

    return ChickenShow


def _controls() -> Any:
    from game.modes.chicken.controls import ChickenControls

    return ChickenControls


def _preview() -> Any:
    from game.modes.chicken.preview import draw_preview

    return draw_preview


# A long round in which to learn the button, and a short one that may well end in a pie.
_PRACTICE = Setup(
    "chicken",
    seed=0,
    players=(Player("billy"), Player("annie")),
    house=PRACTICE.set({}, True),
    deal={"triggers": (7, 4)},
)

MODE = Mode(
    id="chicken",
    title=translatable("Chicken Pie"),
    blurb=translatable("Fill your plate, and duck before the pie!"),
    rules=ChickenRules(),
    bot=choose,
    lesson=Lesson(
        _PRACTICE,
        prompts={4 * number: f"lesson_chicken_{number + 1}" for number in range(4)},
    ),
    show=_show,
    art=("toy", "chicken"),
    controls=_controls,
    preview=_preview,
    kind=GameKind.NERVE,
    options=OPTIONS,
    lines=LINES,
    effects=tuple(ChickenEffect),
    feats=count_feats,
    moments=find_moments,
    titles=TITLES,
    real_time=True,
)
