"""What the tests of every game need to know about this one."""

from random import Random

from game.engine.setup import FLAVOURS, KIDS, Setup
from game.modes.contest.rules import MOUTHFUL, ORIGINAL_KIDS, SOCK
from game.modes.options import HEAD_START

SCENERY = ("pie/tray",)
# A slice sticks out of a mouth, and the winner aims at a face.
MAY_COVER = (
    ("pie/bitten_*", "the face of *"),
    ("together/sights", "the face of *"),
)
REVEALS = ("flavour_",)


def deal_secrets(setup: Setup, chance: Random) -> dict[str, tuple[str, ...]]:
    """A head start shows where slices were, so those flavours stay in their slots."""
    seated = [player.kid for player in setup.players]
    kids = list(dict.fromkeys([*seated, *KIDS]))[: max(len(ORIGINAL_KIDS), len(seated))]
    pie = [*[FLAVOURS[kid] for kid in kids] * MOUTHFUL, SOCK]
    shown = {FLAVOURS[player.kid] for player in setup.players if HEAD_START.of(player)}
    hidden = [flavour for flavour in pie if flavour not in shown]
    chance.shuffle(hidden)
    return {"pie": tuple(flavour if flavour in shown else hidden.pop() for flavour in pie)}
