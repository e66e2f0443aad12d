"""Food Fight, as the catalog lists it."""

from typing import Any

from game.engine.lesson import Lesson
from game.engine.mode import Mode
from game.engine.setup import Player, Setup
from game.modes.fight.bot import choose
from game.modes.fight.feats import TITLES, count_feats, pies_thrown, waves_cleared
from game.modes.fight.moments import find_moments, splats_worn
from game.modes.fight.options import OPTIONS, is_against_socks, is_in_teams
from game.modes.fight.rules import FightRules
from game.modes.fight.sounds import FightEffect
from game.modes.fight.words import LINES
from game.modes.options import PRACTICE
from game.system.language import translatable


def _show() -> Any:
    from game.modes.fight.show import FightShow

    return FightShow


def _controls() -> Any:
    from game.modes.fight.controls import FightControls

    return FightControls


def _preview() -> Any:
    from game.modes.fight.preview import draw_preview

    return draw_preview


_PRACTICE = Setup("fight", 0, (Player("billy"), Player("annie")), PRACTICE.set({}, True))

MODE = Mode(
    id="fight",
    title=translatable("Food Fight"),
    blurb=translatable("Hold to aim, let go to throw. Most hits wins!"),
    rules=FightRules(),
    bot=choose,
    lesson=Lesson(
        _PRACTICE,
        prompts={3 * number: f"lesson_fight_{number + 1}" for number in range(4)},
        alone=True,
    ),
    show=_show,
    art=("fight",),
    controls=_controls,
    preview=_preview,
    options=OPTIONS,
    lines=LINES,
    effects=tuple(FightEffect),
    feats=count_feats,
    pies=pies_thrown,
    moments=find_moments,
    splats_worn=splats_worn,
    titles=TITLES,
    real_time=True,
    arena=True,
    alone=is_against_socks,
    picks_teams=is_in_teams,
    best_score=waves_cleared,
)
