"""How fast stickers come, evening by evening: python -m tools.sticker_pace [FAMILIES].

Each evening is one Cup of five rounds. An easy bot stands for a small child, among three others.
"""

import sys
from collections import Counter
from statistics import median
from typing import Final

from game.catalog import MODES
from game.engine.cup import new_cup, next_setup
from game.engine.history import cup_deeds, match_deeds
from game.engine.setup import KIDS, Level, Player
from game.engine.simulate import play_out
from game.scenes.stickers.collection import STICKERS, earned
from game.stage.library import SHIPPED

LEVELS = Level.EASY, Level.NORMAL, Level.NORMAL, Level.HARD
EVENINGS = 10
_ROUNDS: Final = 5


def stickers_by_evening(seed: int, evenings: int = EVENINGS) -> list[list[int]]:
    """How many each seat has after each."""
    players = tuple(map(Player, KIDS, LEVELS))
    counts = {player.kid: Counter[str]() for player in players}
    totals = []
    for evening in range(evenings):
        cup = new_cup(
            1000 * seed + evening, players, {"calls": True}, _ROUNDS, tuple(SHIPPED), MODES
        )
        while setup := next_setup(cup, MODES):
            cup = cup.after(play_out(MODES[setup.mode], setup).record)
        for deeds in (
            *(match_deeds(record, MODES) for record in cup.records),
            cup_deeds(cup, MODES),
        ):
            for kid, own in deeds.items():
                counts[kid] += own.counts
        totals.append([len(earned(own)) for own in counts.values()])
    return totals


def main(families: int) -> None:
    runs = [stickers_by_evening(seed) for seed in range(families)]
    print(
        f"Of {len(STICKERS)} stickers: the fewest, the median and the most in {families} families"
    )
    for evening in range(EVENINGS):
        seats = ([run[evening][seat] for run in runs] for seat in range(len(LEVELS)))
        columns = (
            f"{level} {min(n)}/{median(n):g}/{max(n)}"
            for level, n in zip(LEVELS, seats, strict=True)
        )
        print(f"evening {evening + 1:2}:", *columns, sep="   ")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
