"""What the tests of every game need to know about this one."""

from game.modes.rush.games import GAMES
from game.modes.rush.rules import Called, Judged, Started

MOMENTS = {"play": Started, "result": Judged, "call": Called}
# A short game's drawing says by its name that it may be cropped, or may lie on somebody.
SCENERY = tuple(f"rush/{game}/edge_" for game in GAMES)
MAY_COVER = (("rush/*/worn_*", "the face of *"), ("rush/*", "cream/dollop"))
HAS_MANY_MOVES = True
