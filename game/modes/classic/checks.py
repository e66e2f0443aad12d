"""What the tests of every game need to know about this one."""

from random import Random

from game.engine.setup import Setup
from game.engine.thrower import LAST_CLICK

SCENERY = ("spinner/wheel",)  # its foot
REVEALS = ("launch", "phew")


def deal_secrets(setup: Setup, chance: Random) -> dict[str, tuple[int, ...]]:
    """A spinner shows its secret little by little, so every deal has the same spins."""
    triggers = tuple(chance.randint(1, chance.choice((4, 4, LAST_CLICK))) for _arm in range(16))
    return {"triggers": triggers, "spins": (5, 4, 3, 5, 4, 3)}
