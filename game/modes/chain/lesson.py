"""One safe round, and then one player is out: a bot, if there is one."""

from dataclasses import replace

from game.engine.lesson import Lesson, prompts_every
from game.engine.setup import Setup
from game.modes.options import HEAD_START

_ROUNDS = 2


def _with_one_hit(setup: Setup) -> Setup:
    players = tuple(HEAD_START.set(player, 0) for player in setup.players)
    victim = max(range(len(players)), key=lambda seat: (bool(players[seat].bot), seat))
    triggers = tuple(_ROUNDS + (seat != victim) for seat in range(len(players)))
    return replace(setup, players=players, deal={"triggers": triggers})


LESSON = Lesson(
    prompts=prompts_every(3, *(f"lesson_chain_{n}" for n in (2, 3, 4))),
    turns=_ROUNDS,
    arrange=_with_one_hit,
)
