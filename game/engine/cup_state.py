"""All that is stored of a Pie Cup. Seats change from round to round, so a player is their kid."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, get_args

from game.engine.limits import Id, Word, between, entries
from game.engine.match import Record
from game.engine.setup import HOME_STAGE, MAX_PLAYERS, MIN_PLAYERS, Chosen, KidId, Player, id_of

Length = Literal[3, 5, 7]
LENGTHS: tuple[Length, ...] = get_args(Length)
MAX_CUP_RECORDS = 50

_Round = Annotated[int, between(1, MAX_CUP_RECORDS + 1)]
_Votes = Annotated[tuple[tuple[KidId, Word], ...], entries(0, MAX_PLAYERS)]
_StandIns = Annotated[tuple[tuple[_Round, KidId], ...], entries(0, MAX_CUP_RECORDS * MAX_PLAYERS)]


@dataclass(frozen=True)
class Change:
    """Somebody joined or left."""

    round: _Round  # before this one, from 1
    player: Player
    joined: bool


@dataclass(frozen=True)
class Cup:
    seed: int
    players: Annotated[tuple[Player, ...], entries(MIN_PLAYERS, MAX_PLAYERS)]  # those who began it
    house: Chosen = field(default_factory=dict)
    length: Length = 3
    stages: Annotated[tuple[str, ...], entries(1, 1000)] = (HOME_STAGE,)
    records: tuple[Record, ...] = ()  # of the finished rounds, and then of the finals
    # The games that its rounds may be of. None: any.
    games: Annotated[tuple[Word, ...], entries(0, 100)] = ()
    votes: _Votes = ()  # a kid and an entry, for the coming round
    vote_over: bool = False
    changes: Annotated[tuple[Change, ...], entries(0, 200)] = ()
    stand_ins: _StandIns = ()  # a round, and a kid for whom a bot moved in it
    away: Annotated[tuple[KidId, ...], entries(0, MAX_PLAYERS)] = ()  # a bot stands in for them now
    first_id: Id = ""  # kept from before a name in it was changed

    @property
    def id(self) -> str:
        return self.first_id or id_of(self.players, self.seed, self.length)

    @property
    def round_number(self) -> int:
        """Of the round to be played next, from 1."""
        return len(self.records) + 1

    @property
    def past_last_round(self) -> bool:
        """The final is next, or has been played."""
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
        """The vote for the final stands, in case it has to be played again."""
        cup = replace(self, records=(*self.records, record))
        return cup if self.past_last_round else replace(cup, votes=(), vote_over=False)

    def with_vote(self, kid: str, game: str) -> "Cup":
        return replace(self, votes=tuple((dict(self.votes) | {kid: game}).items()))

    def with_player(self, player: Player) -> "Cup":
        return self._changed(Change(self.round_number, player, joined=True))

    def without_player(self, player: Player) -> "Cup":
        votes = tuple(vote for vote in self.votes if vote[0] != player.kid)
        return replace(self._changed(Change(self.round_number, player, joined=False)), votes=votes)

    def with_players(self, change: Callable[[Player], Player]) -> "Cup":
        """For a new name or look. The Cup itself, if that changes nothing."""
        changed = replace(
            self,
            players=tuple(map(change, self.players)),
            records=tuple(record.with_players(change) for record in self.records),
            changes=tuple(replace(each, player=change(each.player)) for each in self.changes),
        )
        return self if changed == self else replace(changed, first_id=self.id)

    def _changed(self, change: Change) -> "Cup":
        """To leave and come straight back is to stay: whoever is last cannot gain by it."""
        own = [each for each in self.changes if each.player.kid == change.player.kid]
        if own and (own[-1].round, own[-1].player.identity) == (
            change.round,
            change.player.identity,
        ):
            return replace(self, changes=tuple(c for c in self.changes if c is not own[-1]))
        return replace(self, changes=(*self.changes, change))
