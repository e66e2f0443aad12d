"""All that is stored of a Pie Cup. Seats change from round to round, so a player is their kid."""

from dataclasses import dataclass, field, replace

from game.engine.match import Record
from game.engine.scoring import Scoring
from game.engine.setup import HOME_STAGE, House, Player

LENGTHS = (3, 5, 7)
# Those of a Cup that does not name its own. Stored Cups depend on this order.
FIRST_GAMES = ("classic", "contest", "chain", "showdown")


@dataclass(frozen=True)
class Change:
    """Somebody joined or left."""

    round: int  # before this one, from 1
    player: Player
    joined: bool


@dataclass(frozen=True)
class Cup:
    """The defaults give a Cup of the first release."""

    seed: int
    players: tuple[Player, ...]  # those who began it
    house: House = field(default_factory=House)
    length: int = 3
    stages: tuple[str, ...] = (HOME_STAGE,)
    records: tuple[Record, ...] = ()  # of the finished rounds, and then of any play-offs
    games: tuple[str, ...] = FIRST_GAMES  # its own, so that adding a game changes no Cup under way
    scoring: Scoring = field(default_factory=Scoring)
    voting: bool = False  # otherwise the games come in an order that the dice give
    votes: tuple[tuple[str, str], ...] = ()  # a kid and a game, for the coming round
    vote_over: bool = False
    changes: tuple[Change, ...] = ()
    stand_ins: tuple[tuple[int, str], ...] = ()  # a round, and a kid for whom a bot moved in it
    away: tuple[str, ...] = ()  # the kids for whom a bot is standing in now
    cherries_shown: int = 0

    @property
    def round_number(self) -> int:
        """Of the round to be played next, from 1."""
        return len(self.records) + 1

    @property
    def past_last_round(self) -> bool:
        """Any round that is still to come is a play-off."""
        return len(self.records) >= self.length

    @property
    def everyone(self) -> tuple[Player, ...]:
        """All who have been in it, in their order on screen."""
        players = (*self.players, *(change.player for change in self.changes))
        return tuple({player.kid: player for player in players}.values())

    @property
    def present(self) -> tuple[Player, ...]:
        is_in = {change.player.kid: change.joined for change in self.changes}
        return tuple(player for player in self.everyone if is_in.get(player.kid, True))

    def stood_in(self, number: int) -> set[str]:
        """The kids for whom a bot moved in that round."""
        return {kid for played, kid in self.stand_ins if played == number}

    def after(self, record: Record) -> "Cup":
        return replace(self, records=(*self.records, record), votes=(), vote_over=False)

    def with_vote(self, kid: str, game: str) -> "Cup":
        return replace(self, votes=tuple((dict(self.votes) | {kid: game}).items()))

    def with_player(self, player: Player) -> "Cup":
        return self._changed(Change(self.round_number, player, joined=True))

    def without_player(self, player: Player) -> "Cup":
        votes = tuple(vote for vote in self.votes if vote[0] != player.kid)
        return replace(self._changed(Change(self.round_number, player, joined=False)), votes=votes)

    def _changed(self, change: Change) -> "Cup":
        """To leave and come straight back is to stay: whoever is last cannot gain by it."""
        opposite = replace(change, joined=not change.joined)
        own = [each for each in self.changes if each.player.kid == change.player.kid]
        if own[-1:] == [opposite]:
            return replace(self, changes=tuple(c for c in self.changes if c is not own[-1]))
        return replace(self, changes=(*self.changes, change))
