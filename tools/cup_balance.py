"""How open and how fair the Cup is, with four bots: `cup_balance CUPS [ROUNDS...]`.

Each Cup draws its rounds from a pool of matches, and then plays each of the finals.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from game.catalog import MODES
from game.engine.cup import LENGTHS, Cup, ballot, champion, new_cup, next_setup, standings
from game.engine.cup_state import Length
from game.engine.floor import Floor
from game.engine.match import Match, Record
from game.engine.setup import HOME_STAGE, KIDS, Level, Player, Setup
from game.engine.simulate import play_out

SEATS = 4
POOL = 8  # matches of each game and seating
CUPS_TO_ONE_WITH_HARD = 4  # its figure is far from any limit, so fewer will do


def play(setup: Setup) -> Match[Any]:
    mode = MODES[setup.mode]
    return play_out(mode, mode.lay_out(setup, lambda stage: Floor()))


class Pool:
    def __init__(self, size: int) -> None:
        self._size, self._random = size, Random(1)
        self._rounds: dict[object, Record] = {}

    def round(self, setup: Setup) -> Record:
        key = setup.mode, *setup.house.items(), setup.players, self._random.randrange(self._size)
        if key not in self._rounds:
            self._rounds[key] = play(setup).record
        return self._rounds[key]


def cup_of(number: int, length: Length, with_hard: bool) -> Cup:
    """The hard bot has each seat equally often."""
    hard_seat = number % SEATS if with_hard else None
    players = tuple(
        Player(kid, Level.HARD if seat == hard_seat else Level.NORMAL)
        for seat, kid in enumerate(KIDS[:SEATS])
    )
    seed = number * max(LENGTHS) + length
    return new_cup(seed, players, {"calls": True}, length, (HOME_STAGE,), MODES)


def champion_by(final: str, cup: Cup) -> Player:
    """Whichever final the bots would vote for."""
    modes = {
        game: mode if f"{game}_final" == final else replace(mode, final=None)
        for game, mode in MODES.items()
    }
    while setup := next_setup(cup, modes):
        cup = cup.after(play(setup).record)
    winner = champion(cup, modes)
    assert winner
    return winner


def findings(cup: Cup, pool: Pool) -> dict[tuple[str, str], float]:
    """By final and by who won it. Players who are level at either end count as one between them."""
    while not cup.past_last_round and (setup := next_setup(cup, MODES)):
        cup = cup.after(pool.round(setup))
    rows = standings(cup, MODES)
    leaders, last = ([row.player for row in rows if row.place == rows[at].place] for at in (0, -1))
    found = {}
    for final in ballot(cup, MODES).games:
        winner = champion_by(final, cup)
        found[final, "leader"] = (winner in leaders) / len(leaders)
        found[final, "last"] = (winner in last) / len(last)
        found[final, "hard"] = winner.bot is Level.HARD
    return found


def shares(cups: int, length: Length, with_hard: bool, pool: Pool) -> dict[tuple[str, str], float]:
    sums: Counter[tuple[str, str]] = Counter()
    for number in range(cups):
        sums.update(findings(cup_of(number, length, with_hard), pool))
    return {what: total / cups for what, total in sums.items()}


def main(cups: int, *lengths: int) -> None:
    for length in (each for each in LENGTHS if each in (lengths or LENGTHS)):
        pool = Pool(POOL)
        for with_hard, count in (False, cups), (True, cups // CUPS_TO_ONE_WITH_HARD):
            print(f"{length} rounds, {count} Cups, {'one hard' if with_hard else 'all normal'}")
            for (final, who), share in shares(count, length, with_hard, pool).items():
                if with_hard == (who == "hard"):
                    print(f"  {final}: {who} wins {share:.0%}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
