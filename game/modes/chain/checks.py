"""What the tests of every game need to know about this one."""

from random import Random

from game.engine.setup import Setup
from game.engine.thrower import LAST_CLICK

MAY_COVER = (("calls/sprinkle_*", "the face of *"),)  # they are showered on whoever earned them
REVEALS = ("launch", "phew")


def deal_secrets(setup: Setup, chance: Random) -> dict[str, tuple[int, ...]]:
    triggers = tuple(chance.randint(1, chance.choice((4, 4, LAST_CLICK))) for _arm in range(16))
    return {"triggers": triggers}
