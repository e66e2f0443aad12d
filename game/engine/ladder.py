"""For one player alone: the eight kids, each at their favourite game, and then the Sock King."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.options import Option
from game.engine.setup import KIDS, QUESTIONS_KEY, Chosen, Level, Player, Setup

MOST_HELP = 3  # steps; the last also brings an easy rival
_LOSSES_WITHOUT_HELP = 1
_HELPS = "balloons", "head_start"  # options; the first that a game has is the ladder's help


@dataclass(frozen=True)
class Rung:
    rival: Player | None  # none: the Sock King, who comes with the last wave of Socks
    mode: str
    stage: str
    house: Chosen = field(default_factory=dict)
    # The lead that two stars need, and three. None: the game gives stars of its own.
    star_marks: tuple[int, ...] = ()
    by_lead: bool = True  # otherwise the marks are for the player's own score
    table_game: bool = False  # its help has to be chosen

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
    Rung(
        Player("billy", Level.EASY), "classic", "kitchen", {"target": 15}, (6, 12), table_game=True
    ),
    Rung(Player("benny", Level.EASY), "contest", "fair", {}, (2, 3), table_game=True),
    Rung(Player("melba", Level.EASY), "chicken", "garden", {"twists": True}, (6, 15)),
    # Its winner always leads by one round, so the stars are for lasting long.
    Rung(
        Player("annie", Level.NORMAL), "chain", "moon", {}, (4, 7), by_lead=False, table_game=True
    ),
    Rung(Player("lenny", Level.EASY), "cannon", "fair", {}, (2, 4)),
    Rung(Player("jerry", Level.NORMAL), "showdown", "kitchen", {}, (1, 2)),
    Rung(Player("greta", Level.NORMAL), "rush", "garden", {}, (3, 7)),
    Rung(Player("kiki", Level.NORMAL), "fight", "moon", {"sides": "knockout"}, (2, 3)),
    Rung(None, "fight", "garden", {"sides": "socks"}),
)
# By place, those of earlier releases. A match on one of them may still be waiting to be continued.
_EARLIER_RUNGS = {
    2: replace(RUNGS[2], house={}),
    6: Rung(Player("greta", Level.HARD), "contest", "garden", {}, (2, 3)),
    7: Rung(Player("kiki", Level.NORMAL), "fight", "moon", {}, (3, 6)),
}


def rung_of(setup: Setup) -> int | None:
    """Known by its set-up alone, so that a match which is continued still counts."""
    found = _find(setup)
    return found[0] if found else None


def help_after(losses: int) -> int:
    """In steps."""
    return min(MOST_HELP, max(0, losses - _LOSSES_WITHOUT_HELP))


def help_option(mode: Mode) -> Option[int]:
    return next(option for name in _HELPS for option in mode.options if option.name == name)


def with_help(setup: Setup, mode: Mode, steps: int) -> Setup:
    """Never less than the player has chosen for themselves."""
    option, (player, *rivals) = help_option(mode), setup.players
    player = option.set(player, max(option.of(player), min(steps, max(option.values))))
    setup = replace(setup, players=(player, *rivals))
    return _with_easy_rival(setup) if steps == MOST_HELP else setup


def stars_won(match: Match[Any], mode: Mode) -> int:
    """None unless it wins a rung. Help costs a star, but never the last."""
    setup, stats = match.setup, mode.stats
    found = _find(setup)
    if not (found and 0 in match.standing.winners and stats.is_whole(match)):
        return 0
    rung = found[1]
    if stats.stars and (name := stats.stars.name(setup.house, setup.stage)):
        stars = stats.best_scores(match)[name]
    else:
        own, rivals = stats.final_scores(match)
        stars = 1 + sum(own - rivals * rung.by_lead >= mark for mark in rung.star_marks)
    return max(1, stars - _is_helped(setup))


def _find(setup: Setup) -> tuple[int, Rung] | None:
    deal = {key: draws for key, draws in setup.deal.items() if key != QUESTIONS_KEY}
    bare = replace(setup, deal=deal, layout={}, first_id="")
    for place, rung in (*enumerate(RUNGS), *_EARLIER_RUNGS.items()):
        expected = rung.setup_for(setup.players[0], setup.seed)
        if bare == expected or (_is_helped(setup) and bare == _with_easy_rival(expected)):
            return place, rung
    return None


def _is_helped(setup: Setup) -> bool:
    return any(setup.players[0].options.get(name) for name in _HELPS)


def _with_easy_rival(setup: Setup) -> Setup:
    player, *rivals = setup.players
    return replace(setup, players=(player, *(replace(each, bot=Level.EASY) for each in rivals)))
