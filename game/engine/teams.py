"""Two teams that the players pick, and keep from match to match."""

from collections.abc import Sequence

from game.engine.options import Option
from game.engine.setup import Player

TEAM_NAMES = ("sun", "moon")
# 0 until a player has picked; then 1 for the first of the names, or 2.
TEAM = Option("team", values={0: "", 1: "", 2: ""}, default=0, per_seat=True, for_bots=True)


def teams_of(players: Sequence[Player]) -> tuple[int, ...]:
    """0 or 1 by seat. Whoever has not picked joins the smaller; if all pick alike, none counts."""
    picks = [TEAM.of(player) - 1 for player in players]
    if len(set(picks)) == 1:
        picks = [-1] * len(picks)
    for seat, pick in enumerate(picks):
        if pick < 0:
            picks[seat] = int(picks.count(1) < picks.count(0))
    return tuple(picks)
