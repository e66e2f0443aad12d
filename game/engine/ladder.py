"""For one player alone: the eight kids, each at their favourite game, and then the Sock King."""

from dataclasses import dataclass, field, replace

from game.engine.setup import KIDS, Chosen, Level, Player, Setup


@dataclass(frozen=True)
class Rung:
    rival: Player | None  # none: the Sock King, who comes with the last wave of Socks
    mode: str
    stage: str
    house: Chosen = field(default_factory=dict)

    def rival_of(self, player: Player) -> Player | None:
        """A rival whose kid the player has is played by another."""
        if self.rival is None or self.rival.kid != player.kid:
            return self.rival
        # Boys and girls alternate, and the rival's lines say "he" or "she".
        return replace(self.rival, kid=KIDS[(KIDS.index(player.kid) + 2) % len(KIDS)])

    def setup_for(self, player: Player, seed: int) -> Setup:
        rival = self.rival_of(player)
        return Setup(
            self.mode, seed, (player, rival) if rival else (player,), self.house, self.stage
        )


# Histories count rungs by their place here.
RUNGS = (
    Rung(Player("billy", Level.EASY), "classic", "kitchen", {"target": 15}),
    Rung(Player("benny", Level.EASY), "contest", "fair"),
    Rung(Player("melba", Level.EASY), "chicken", "garden"),
    Rung(Player("annie", Level.NORMAL), "chain", "moon"),
    Rung(Player("lenny", Level.EASY), "cannon", "fair"),
    Rung(Player("jerry", Level.NORMAL), "showdown", "kitchen"),
    Rung(Player("greta", Level.HARD), "contest", "garden"),
    Rung(Player("kiki", Level.NORMAL), "fight", "moon"),
    Rung(None, "fight", "garden", {"sides": "socks"}),
)


def rung_of(setup: Setup) -> int | None:
    """Known by its set-up alone, so that a match which is continued still counts."""
    for place, rung in enumerate(RUNGS):
        expected = rung.setup_for(setup.players[0], setup.seed)
        if replace(setup, layout={}, first_id="") == expected:
            return place
    return None
