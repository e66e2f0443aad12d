"""Solves two-player Classic for the hard bot: `python -m tools.solve_classic`."""

import struct
from itertools import product

from game.engine.thrower import LAST_CLICK
from game.modes.classic.duel import MOST_NEEDED, SIZE, STORED_STYLES, TABLE, Duel, Position, Role

SETTLED = 1e-10


def solve(most_needed: int = MOST_NEEDED) -> Duel:
    """Works back from the end. Only a hit can repeat a position, with a freshly loaded arm."""
    chances = [0.5] * SIZE
    duel = Duel(chances)

    def revise(at: Position) -> float:
        old, chances[at.place] = chances[at.place], duel.look_ahead(at)
        return abs(chances[at.place] - old)

    for larger in range(1, most_needed + 1):
        for smaller, style in product(range(1, larger + 1), STORED_STYLES):
            both_ways = ((larger, smaller), (smaller, larger))
            fresh = [Position(style, role, *needs, 0) for role in Role for needs in both_ways]
            while max(map(revise, fresh)) > SETTLED:
                pass
            for at, clicks in product(fresh, range(1, LAST_CLICK)):
                revise(at._replace(clicks=clicks))
    return duel


def main() -> None:
    chances = solve().chances
    TABLE.parent.mkdir(exist_ok=True)
    TABLE.write_bytes(struct.pack(f"<{len(chances)}f", *chances))
    print(f"{len(chances)} positions written to {TABLE.name}")


if __name__ == "__main__":
    main()
