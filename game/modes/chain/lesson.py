"""Two safe rounds, and then one player is out: a bot, if there is one."""

from dataclasses import replace

from game.engine.lesson import Lesson
from game.engine.setup import Player, Setup
from game.modes.options import HEAD_START

_ROUNDS = 3


def _with_one_hit(setup: Setup) -> Setup:
    players = tuple(HEAD_START.set(player, 0) for player in setup.players)
    victim = max(range(len(players)), key=lambda seat: (bool(players[seat].bot), seat))
    triggers = tuple(_ROUNDS + (seat != victim) for seat in range(len(players)))
    return replace(setup, players=players, deal={"triggers": triggers})


LESSON = Lesson(
    Setup("chain", 0, (Player("billy"), Player("annie"))),
    prompts={0: "lesson_chain_2", 3: "lesson_chain_1", 6: "lesson_chain_3", 9: "lesson_chain_4"},
    turns=_ROUNDS,
    arrange=_with_one_hit,
)
