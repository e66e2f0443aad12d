"""One turn, whose player is hit unless they stop short."""

from dataclasses import replace

from game.engine.lesson import Lesson
from game.engine.setup import Level, Setup
from game.modes.classic.rules import ClassicView, Phase
from game.modes.options import HEAD_START

_TURN = Phase.SPIN, Phase.DECLARE, Phase.CRANK
_DEAL = {"spins": (2,), "triggers": (2,)}
_CLIPS = "lesson_classic_1", "lesson_classic_choice", "lesson_classic_3"


def _phases_done(view: ClassicView) -> int:
    return len(_TURN) * view.turns + _TURN.index(view.phase)


def _dealt_without_head_starts(setup: Setup) -> Setup:
    players = tuple(HEAD_START.set(player, 0) for player in setup.players)
    return replace(setup, players=players, deal=_DEAL)


LESSON = Lesson(
    prompts=dict(enumerate(_CLIPS)),
    turns=1,
    progress=_phases_done,
    arrange=_dealt_without_head_starts,
    bot_level=Level.EASY,  # always goes all the way, and so shows the splat
)
