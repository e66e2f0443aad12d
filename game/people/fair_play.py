"""Fair play: how a person's balloons of help in one game follow from their results in it."""

from dataclasses import dataclass, replace
from typing import Annotated

from game.engine.limits import between
from game.engine.options import Option
from game.engine.rules import Standing

MOST_BALLOONS, YOUNGEST_STARTS_WITH = 3, 2
# A seat's number, as the games declare it. Among a person's own options, it fixes theirs.
BALLOONS = Option("balloons", default=0)
LAST, BETWEEN, WON = -1, 0, 1


@dataclass(frozen=True)
class Balloons:
    # On top of those that they start with, so that it is never too late to name the youngest.
    gained: Annotated[int, between(-MOST_BALLOONS, MOST_BALLOONS)] = 0
    latest: Annotated[int, between(LAST, WON)] = BETWEEN  # a result that has moved no balloon yet
    shown: Annotated[int, between(0, MOST_BALLOONS)] = 0  # as their last match opened

    def count(self, start: int) -> int:
        return max(0, min(MOST_BALLOONS, start + self.gained))

    def after(self, result: int, start: int) -> "Balloons":
        if result == BETWEEN or result != self.latest:
            return replace(self, latest=result)
        count = max(0, min(MOST_BALLOONS, self.count(start) - result))
        return replace(self, gained=count - start, latest=BETWEEN)


def results_of(standing: Standing) -> dict[int, int]:
    """By seat. There are none if nobody beat anybody, as when all play together or one alone."""
    if len(standing.places) < 2:
        return {}
    first, *between, last = standing.places
    others = {seat: BETWEEN for place in between for seat in place}
    return dict.fromkeys(first, WON) | others | dict.fromkeys(last, LAST)
