"""The first player gets away with it. The second is hit, unless they stop short."""

from dataclasses import replace

from game.engine.lesson import Lesson
from game.engine.setup import Level, Setup
from game.modes.classic.rules import ClassicView, Phase
from game.modes.options import HEAD_START

_TURN = Phase.SPIN, Phase.DECLARE, Phase.CRANK
# After one click or two, the fourth is within the second player's three.
_DEAL = {"spins": (2, 3), "triggers": (4,)}
_CLIPS = "lesson_classic_1", "lesson_classic_choice", *(f"lesson_classic_{n}" for n in (2, 3, 4))


def _phases_done(view: ClassicView) -> int:
    return len(_TURN) * view.turns + _TURN.index(view.phase)


def _dealt_without_head_starts(setup: Setup) -> Setup:
    players = tuple(HEAD_START.set(player, 0) for player in setup.players)
    return replace(setup, players=players, deal=_DEAL)


LESSON = Lesson(
    prompts=dict(enumerate(_CLIPS)),
    turns=2,
    progress=_phases_done,
    arrange=_dealt_without_head_starts,
    bot_level=Level.EASY,  # always goes all the way, and so shows the splat
)
