"""Chain Reaction, as the catalog lists it."""

from typing import Any

from game.engine.mode import GameKind, Mode
from game.modes.chain.bot import choose
from game.modes.chain.feats import count_feats, rounds_survived
from game.modes.chain.lesson import LESSON
from game.modes.chain.moments import find_moments
from game.modes.chain.options import OPTIONS
from game.modes.chain.rules import ChainRules
from game.modes.chain.words import LINES
from game.modes.sprinkles import SPRINKLE_STAR
from game.system.language import translatable


def _preview() -> Any:
    from game.modes.chain.preview import draw_preview

    return draw_preview


def _show() -> Any:
    from game.modes.chain.show import ChainShow

    return ChainShow


MODE = Mode(
    id="chain",
    title=translatable("Chain Reaction"),
    blurb=translatable("The last clean face wins!"),
    rules=ChainRules(),
    bot=choose,
    lesson=LESSON,
    show=_show,
    art=("toy", "calls"),
    preview=_preview,
    kind=GameKind.LUCK,
    options=OPTIONS,
    lines=LINES,
    feats=count_feats,
    moments=find_moments,
    final_scores=rounds_survived,
    titles=(SPRINKLE_STAR,),
)
