"""Shows what crumbs do for a small child: `python -m tools.crumbs [GAMES]`.

Assumptions:
- Four play the Contest. The child recalls one reveal in five; the others 90%, 70% and 50%.
- Each reveal is kept or missed as it happens, and what is kept does not fade.
- Everybody takes a slice known to be theirs, or else any that they know nothing of.
- The child heeds each crumb on each turn with the chance in the table; the others never look.
- The child sits in each seat equally often.
"""

import argparse
import random

from game.catalog import MODES
from game.engine.match import Match
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.modes.contest.bot import likely_slots

CHILD_RECALL = 0.2
FAMILY_RECALL = (0.9, 0.7, 0.5)


def child_wins(seed: int, follow: float) -> bool:
    """With a `follow` of 0, crumbs are off."""
    chance, child = random.Random(seed), seed % 4
    recalls = chance.sample(FAMILY_RECALL, 3)
    recalls.insert(child, CHILD_RECALL)
    players = tuple(
        Player(KIDS[seat], options={"crumbs": seat == child and follow > 0}) for seat in range(4)
    )
    match = Match(MODES["contest"].rules, Setup("contest", seed, players))
    memories: list[list[str | None]] = [[None] * len(match.view.shown) for _ in players]
    while not match.view.over:
        view = match.view
        known = [
            crumb if crumb and chance.random() < follow else recalled
            for crumb, recalled in zip(view.crumbs, memories[view.seat], strict=True)
        ]
        slot = chance.choice(likely_slots(view, known))
        after = match.play(Move(view.seat, "pick", slot)).after
        for place, flavour in enumerate(after.shown):
            if place == slot or flavour != view.shown[place]:  # a lost slice is seen as well
                for memory, recall in zip(memories, recalls, strict=True):
                    if flavour is None or chance.random() < recall:
                        memory[place] = flavour
    return child in match.standing.winners


def child_share(games: int, follow: float) -> float:
    return sum(child_wins(seed, follow) for seed in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description="Shows what crumbs do for a small child.")
    parser.add_argument("games", nargs="?", type=int, default=10_000, metavar="GAMES")
    games = parser.parse_args().games
    if games < 1:
        parser.error("GAMES must be 1 or more")
    print(f"no crumbs: the child wins {child_share(games, 0):.1%} of {games} games")
    for follow in (0.25, 0.5, 0.75, 1.0):
        print(f"{follow:.0%} of crumbs heeded: {child_share(games, follow):.1%}")


if __name__ == "__main__":
    main()
