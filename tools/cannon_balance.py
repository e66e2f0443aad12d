"""Cream Cannon's figures in the page on bots: `python -m tools.cannon_balance MATCHES`."""

import argparse
from collections.abc import Sequence

from game.catalog import MODES
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.modes.cannon.rules import CannonView

EASY, NORMAL, HARD = Level
TABLES = (
    *(((level,) * count, 0) for level in Level for count in (2, 4)),
    ((NORMAL,) * 8, 0),
    ((HARD, EASY, EASY, EASY), 0),
    ((EASY, EASY, EASY, HARD), 0),
    ((NORMAL, EASY, EASY, EASY), 0),
    ((NORMAL, HARD, HARD, HARD), 0),
    *(((NORMAL,) * 4, head_start) for head_start in (1, 2)),
)


def play(levels: Sequence[Level], head_start: int, seed: int) -> CannonView:
    """Seat 0 has the head start."""
    first, *others = zip(KIDS, levels, strict=False)
    players = (
        Player(*first, options={"head_start": head_start}),
        *(Player(*other) for other in others),
    )
    view: CannonView = play_out(MODES["cannon"], Setup("cannon", seed, players)).view
    return view


def describe(views: Sequence[CannonView]) -> str:
    """A tie is shared. Hits are seat 0's, for each target in a turn."""
    wins, given, taken = [0.0] * len(views[0].seats), 0, 0
    for view in views:
        best = max(view.scores)
        for seat, score in enumerate(view.scores):
            wins[seat] += (score == best) / view.scores.count(best)
        for bang in view.bangs:
            given += (len(view.seats) - len(bang.spent)) * (bang.fired and bang.gunner == 0)
            taken += bang.fired and 0 not in bang.spent
    meetings = len(views) * (views[0].turns - views[0].turns // len(wins))
    shares = ", ".join(f"{100 * count / len(views):.1f}" for count in wins)
    return f"wins {shares}%; hits given {given / meetings:.2f}, taken {taken / meetings:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int)
    seeds = range(parser.parse_args().matches)
    for levels, head_start in TABLES:
        views = [play(levels, head_start, seed) for seed in seeds]
        print(f"{','.join(levels)} +{head_start}: {describe(views)}", flush=True)


if __name__ == "__main__":
    main()
