"""Cream Cannon, as the catalog lists it."""

from typing import Any

from game.engine.lesson import Lesson
from game.engine.mode import GameKind, Mode
from game.engine.setup import Player, Setup
from game.modes.cannon.bot import choose
from game.modes.cannon.feats import TITLES, count_feats, pies_thrown
from game.modes.cannon.moments import find_moments
from game.modes.cannon.options import OPTIONS
from game.modes.cannon.rules import CannonRules
from game.modes.cannon.sounds import CannonEffect
from game.modes.cannon.words import LINES
from game.modes.options import PRACTICE
from game.system.language import translatable


def _show() -> Any:
    from game.modes.cannon.show import CannonShow

    return CannonShow


def _controls() -> Any:
    from game.modes.cannon.controls import CannonControls

    return CannonControls


def _preview() -> Any:
    from game.modes.cannon.preview import draw_preview

    return draw_preview


_PRACTICE = Setup("cannon", 0, (Player("billy"), Player("annie")), PRACTICE.set({}, True))
_PROMPTS = {
    seconds: f"lesson_cannon_{number}" for number, seconds in enumerate((0, 3, 6, 10, 14), 1)
}

MODE = Mode(
    id="cannon",
    title=translatable("Cream Cannon"),
    blurb=translatable("A pie, or only a puff? Hold to fire, hold to block!"),
    rules=CannonRules(),
    bot=choose,
    lesson=Lesson(_PRACTICE, prompts=_PROMPTS),
    show=_show,
    art=("cannon",),
    controls=_controls,
    options=OPTIONS,
    lines=LINES,
    effects=tuple(CannonEffect),
    feats=count_feats,
    pies=pies_thrown,
    moments=find_moments,
    titles=TITLES,
    real_time=True,
    kind=GameKind.NERVE,
    own_buttons=True,
    preview=_preview,
)
