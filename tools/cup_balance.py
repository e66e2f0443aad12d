"""How open and how fair the Cup is, with four bots: `cup_balance CUPS POOL`.

Each game is played POOL times for each table, and the Cups draw their results from those matches.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from game.catalog import MODES
from game.engine.cup import LENGTHS, Cup, lids, new_cup, next_setup, standings
from game.engine.cup_state import Length
from game.engine.floor import Floor
from game.engine.match import Match, Record
from game.engine.options import LIDS
from game.engine.setup import HOME_STAGE, KIDS, Level, Player, Setup
from game.engine.simulate import play_out

SEATS = 4


def play(setup: Setup) -> Match[object]:
    mode = MODES[setup.mode]
    return play_out(mode, mode.lay_out(setup, lambda stage: Floor()))


class Pool:
    def __init__(self, size: int) -> None:
        self._size, self._random = size, Random(1)
        self._rounds: dict[object, Record] = {}
        self._finals: dict[object, tuple[int, ...]] = {}

    def round(self, setup: Setup) -> Record:
        key = setup.mode, *setup.house.items(), setup.players, self._random.randrange(self._size)
        if key not in self._rounds:
            self._rounds[key] = play(setup).record
        return self._rounds[key]

    def champion(self, setup: Setup) -> str:
        """Their kid. Finals with the same bots and lids share their results, whoever sits where."""
        number = self._random.randrange(self._size)
        players = self._random.sample(setup.players, len(setup.players))
        players.sort(key=_strength)
        Random(number).shuffle(players)
        key = setup.mode, *map(_strength, players), number
        if key not in self._finals:
            self._finals[key] = play(replace(setup, players=tuple(players))).standing.winners
        first, *others = winners = tuple(players[seat] for seat in self._finals[key])
        if others:
            return self.champion(replace(setup, players=winners, seed=setup.seed + 1))
        return first.kid


def _strength(player: Player) -> tuple[bool, int]:
    return player.bot is Level.HARD, LIDS.of(player)


def cup_of(number: int, length: Length, with_hard: bool) -> Cup:
    """The hard bot has each seat equally often."""
    hard_seat = number % SEATS if with_hard else None
    players = tuple(
        Player(kid, Level.HARD if seat == hard_seat else Level.NORMAL)
        for seat, kid in enumerate(KIDS[:SEATS])
    )
    seed = number * max(LENGTHS) + length
    return new_cup(seed, players, {"calls": True}, length, (HOME_STAGE,), MODES)


def findings(cup: Cup, pool: Pool) -> dict[str, float]:
    """Of players who are level at either end, only one is followed."""
    while (setup := next_setup(cup, MODES)) and not cup.past_last_round:
        cup = cup.after(pool.round(setup))
    assert setup
    first, *_others, last = (row.player.kid for row in standings(cup, MODES))
    winner, held = pool.champion(setup), lids(cup, MODES)
    return {
        "the leader wins": winner == first,
        "the last wins": winner == last,
        "hard wins": any(each.kid == winner and each.bot is Level.HARD for each in cup.players),
        "the leader's lids": held[first],
        "the last's lids": held[last],
    }


def main(cups: int, pool_size: int) -> None:
    pool = Pool(pool_size)
    for with_hard in (False, True):
        for length in LENGTHS:
            sums: Counter[str] = Counter()
            for number in range(cups):
                sums.update(findings(cup_of(number, length, with_hard), pool))
            means = ", ".join(f"{what} {total / cups:.2f}" for what, total in sums.items())
            table = "one hard" if with_hard else "all normal"
            print(f"{table}, {length} rounds: {means}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
