"""Classic, as the catalog lists it."""

from dataclasses import replace
from typing import Any

from game.engine.mode import GameKind, Mode
from game.engine.setup import Setup
from game.modes.classic.calls import CallsRules, choose_or_call
from game.modes.classic.feats import count_feats
from game.modes.classic.lesson import LESSON
from game.modes.classic.moments import find_moments, splats_worn
from game.modes.classic.options import OPTIONS, TARGET, TARGETS
from game.modes.classic.words import LINES
from game.modes.sprinkles import SPRINKLE_STAR
from game.system.language import translatable

CUP_POINTS = 125  # players times target: about 25 turns


def _for_cup(setup: Setup) -> Setup:
    longest = max(target for target in TARGETS if target * len(setup.players) <= CUP_POINTS)
    return replace(setup, house=TARGET.set(setup.house, min(TARGET.of(setup.house), longest)))


def _preview() -> Any:
    from game.modes.classic.preview import draw_preview

    return draw_preview


def _show() -> Any:
    from game.modes.classic.show import ClassicShow

    return ClassicShow


def _controls() -> Any:
    from game.modes.classic.controls import CallControls

    return CallControls


MODE = Mode(
    id="classic",
    title=translatable("Spin and Crank"),
    blurb=translatable("How many clicks do you dare?"),
    rules=CallsRules(),
    bot=choose_or_call,
    lesson=LESSON,
    show=_show,
    art=("toy", "spinner", "calls"),
    preview=_preview,
    kind=GameKind.LUCK,
    options=OPTIONS,
    lines=LINES,
    controls=_controls,
    feats=count_feats,
    moments=find_moments,
    splats_worn=splats_worn,
    titles=(SPRINKLE_STAR,),
    for_cup=_for_cup,
    takes_turns=True,
)
