"""Two safe rounds, and then one player is out: a bot, if there is one."""

from dataclasses import replace

from game.engine.lesson import Lesson
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import Player, Setup

_ROUNDS = 3


def _with_one_hit(setup: Setup) -> Setup:
    players = tuple(replace(player, head_start=0) for player in setup.players)
    victim = max(range(len(players)), key=lambda seat: (bool(players[seat].bot), seat))
    triggers = tuple(_ROUNDS + (seat != victim) for seat in range(len(players)))
    return replace(setup, players=players, deal={"triggers": triggers})


LESSON = Lesson(
    Record(
        Setup("chain", 0, (Player("billy"), Player("annie")), deal={"triggers": (4, 3)}),
        (Move(0, "crank"), Move(1, "crank")) * _ROUNDS,
    ),
    {0: "lesson_chain_1", 2: "lesson_chain_2", 4: "lesson_chain_3", 5: "lesson_chain_4"},
    prompts={0: "lesson_chain_2", 3: "lesson_chain_1", 6: "lesson_chain_3", 9: "lesson_chain_4"},
    turns=_ROUNDS,
    arrange=_with_one_hit,
)
