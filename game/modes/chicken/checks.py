"""What the tests of every game need to know about this one."""

from random import Random

from game.engine.setup import Setup
from game.engine.thrower import LAST_CLICK
from game.modes.chicken.rules import ROUNDS, AllOut, Fired, Paid

MOMENTS = {"click": Paid, "splat": Fired, "all_out": AllOut}
SCENERY = ("chicken/plate", "chicken/tart")  # the rim of the outermost pile
REVEALS = ("launch", "chicken_peek")


def deal_secrets(setup: Setup, chance: Random) -> dict[str, tuple[int, ...]]:
    highest = (chance.choice((3, 3, LAST_CLICK)) for _round in range(ROUNDS))
    return {"triggers": tuple(chance.randint(1, limit) for limit in highest)}
