"""How open and how fair the Cup is, with four bots: `cup_balance CUPS [POOL]`.

With POOL, each game is played that often for each seating, and the Cups draw their rounds from
those matches. Without it, every round is played anew.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random

from game.catalog import MODES
from game.engine.cup import LENGTHS, Cup, champion, game_of, new_cup, next_setup, standings
from game.engine.cup_state import Length
from game.engine.match import Record
from game.engine.setup import HOME_STAGE, KIDS, Level, Player, Setup
from game.engine.simulate import play_out

Play = Callable[[Setup], Record]

SEATS = 4
ENDINGS = 200  # tried for each Cup, until the last player wins one
_SEEDS = 2**31


def play(setup: Setup) -> Record:
    return play_out(MODES[setup.mode], setup).record


class Pool:
    def __init__(self, size: int) -> None:
        self._size, self._random = size, Random(1)
        self._records: dict[object, Record] = {}

    def draw(self, setup: Setup) -> Record:
        key = game_of(setup, MODES), setup.players, self._random.randrange(self._size)
        if key not in self._records:
            self._records[key] = play(setup)
        return self._records[key]


def cup_of(number: int, length: Length, with_hard: bool) -> Cup:
    """The hard bot has each seat equally often."""
    hard_seat = number % SEATS if with_hard else None
    players = tuple(
        Player(kid, Level.HARD if seat == hard_seat else Level.NORMAL)
        for seat, kid in enumerate(KIDS[:SEATS])
    )
    seed = number * max(LENGTHS) + length
    return new_cup(seed, players, {"calls": True}, length, (HOME_STAGE,), MODES)


def played_on(cup: Cup, play: Play, rounds: float = float("inf")) -> Cup:
    while len(cup.records) < rounds and (setup := next_setup(cup, MODES)):
        cup = cup.after(play(setup))
    return cup


def findings(cup: Cup, play: Play, endings: int = 0) -> dict[str, bool]:
    """Of players who are level in last place, the one furthest right is followed."""
    cup = played_on(cup, play, cup.length - 1)
    first, *_others, last = standings(cup, MODES)
    behind, scoring = first.points - last.points, cup.scoring
    last_round = scoring.last_round * (scoring.beaten * (SEATS - 1) + scoring.win)
    winner = champion(played_on(cup, play), MODES)
    found = {
        "can by the last round alone": behind < last_round,
        "can with one cherry": behind < last_round + scoring.cherry_points,
        "can with all three": behind < last_round + scoring.cherries * scoring.cherry_points,
        "the last wins": winner == last.player,
        "the leader wins": winner == first.player,
        "hard wins": winner is not None and winner.bot is Level.HARD,
    }
    if endings:  # another seed is another ballot, and another draw of cherries
        seeds = (Random(cup.seed).randrange(_SEEDS) + ending for ending in range(endings))
        ended = (played_on(replace(cup, seed=seed), play) for seed in seeds)
        found["wins a played ending"] = any(champion(e, MODES) == last.player for e in ended)
    return found


def main(cups: int, pool_size: int = 0) -> None:
    how, endings = (Pool(pool_size).draw, ENDINGS) if pool_size else (play, 0)
    for with_hard in (True, False):
        for length in LENGTHS:
            counts: Counter[str] = Counter()
            for number in range(cups):
                counts.update(findings(cup_of(number, length, with_hard), how, endings))
            shares = ", ".join(f"{what} {count / cups:.1%}" for what, count in counts.items())
            table = "one hard" if with_hard else "all normal"
            print(f"{table}, {length} rounds: {shares}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
