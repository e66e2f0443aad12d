"""Chicken Pie's figures in docs/developers/bots.md: `python -m tools.chicken_balance [MATCHES]`."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.engine.dice import Dice
from game.engine.rules import Move, Step
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import simulate_setup
from game.engine.thrower import LAST_CLICK
from game.modes.chicken import MODE
from game.modes.chicken.options import KEEP_HALF
from game.modes.chicken.rules import OUT, ChickenView


def win_rates(players: Sequence[Player], matches: int, stop: int | None = None) -> list[float]:
    """By seat; a shared win counts for each. With `stop`, seat 0 always leaves at that click."""

    def bot(
        level: Level, seat: int, view: ChickenView, steps: Sequence[Step[ChickenView]], dice: Dice
    ) -> Move | None:
        if seat or stop is None:
            return MODE.bot(level, seat, view, steps, dice)
        return Move(seat, OUT) if view.round.clicks >= stop else None

    tally = simulate_setup(
        replace(MODE, bot=bot), Setup(MODE.id, 1, tuple(players), MODE.new_house), matches
    )
    return [wins / matches for wins in tally.wins]


def table_of(first: Level, others: Level, count: int = 4) -> list[Player]:
    return [Player(kid, others if seat else first) for seat, kid in enumerate(KIDS[:count])]


def _rows(matches: int) -> Iterator[tuple[str, list[float]]]:
    easy, normal, hard = Level
    for first, others in (*zip(Level, Level, strict=True), (hard, easy), (normal, easy)):
        yield f"{first} and three {others}", win_rates(table_of(first, others), matches)
    yield "hard and three normal", win_rates(table_of(hard, normal), matches)
    for stop in range(1, LAST_CLICK):
        yield f"click {stop} and three hard", win_rates(table_of(hard, hard), matches // 2, stop)
    child, *rivals = table_of(easy, normal)
    helps = {
        f"head start {steps}": replace(child, options={"head_start": steps}) for steps in range(3)
    }
    for name, helped in (helps | {"keep half": KEEP_HALF.set(child, True)}).items():
        yield f"easy with {name}, and three normal", win_rates([helped, *rivals], matches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, nargs="?", default=1000)
    for name, rates in _rows(parser.parse_args().matches):
        print(f"{name:42}", *(f"{rate:6.1%}" for rate in rates), flush=True)


if __name__ == "__main__":
    main()
