"""For one player alone: the eight kids, each at their favourite game, and then the Sock King."""

from dataclasses import dataclass, field, replace

from game.engine.setup import KIDS, House, Level, Player, Setup


@dataclass(frozen=True)
class Rung:
    rival: Player | None  # none: the Sock King, who comes with the last wave of Socks
    mode: str
    stage: str
    house: House = field(default_factory=House)

    def setup_for(self, player: Player, seed: int) -> Setup:
        """The player goes first, and gives up their flavour if it is the rival's."""
        if self.rival is None:
            return Setup(self.mode, seed, (player,), self.house, self.stage)
        if player.kid == self.rival.kid:
            player = replace(player, kid=next(kid for kid in KIDS if kid != player.kid))
        return Setup(self.mode, seed, (player, self.rival), self.house, self.stage)


# Histories count rungs by their place here.
RUNGS = (
    Rung(Player("billy", Level.EASY), "classic", "kitchen", House(target=15)),
    Rung(Player("benny", Level.EASY), "contest", "fair"),
    Rung(Player("melba", Level.EASY), "chicken", "garden"),
    Rung(Player("annie", Level.NORMAL), "chain", "moon"),
    Rung(Player("lenny", Level.EASY), "cannon", "fair"),
    Rung(Player("jerry", Level.NORMAL), "showdown", "kitchen"),
    Rung(Player("greta", Level.HARD), "contest", "garden"),
    Rung(Player("kiki", Level.NORMAL), "fight", "moon"),
    Rung(None, "fight", "garden", House(options=(("sides", "socks"),))),
)


def rung_of(setup: Setup) -> int | None:
    """Known by its set-up alone, so that a match which is continued still counts."""
    for place, rung in enumerate(RUNGS):
        expected = rung.setup_for(setup.players[0], setup.seed)
        if replace(setup, layout={}) == expected:
            return place
    return None
