"""The vote before a round of a Cup, or before its final."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.engine.cup_state import Cup
from game.engine.dice import Dice
from game.engine.entries import Entry, entries
from game.engine.goals import drawn_aims
from game.engine.mode import GameKind, Mode
from game.engine.setup import Level
from game.engine.standings import standings

GAMES_ON_BALLOT = 3
VOTES_OF_THE_LAST = 2

_LEAST_LUCK_FIRST = GameKind.SKILL, GameKind.NERVE, GameKind.MEMORY, GameKind.LUCK


@dataclass(frozen=True)
class Ballot:
    games: tuple[str, ...]  # the ids of entries
    weights: Mapping[str, int]  # by kid: how many votes each has
    votes: Mapping[str, str]  # by kid, of those who have voted
    tie_order: tuple[str, ...]  # of tied games, the earliest here wins

    def count(self, game: str) -> int:
        return sum(self.weights[kid] for kid, vote in self.votes.items() if vote == game)

    @property
    def favourites(self) -> list[str]:
        most = max(map(self.count, self.games))
        return [game for game in self.games if self.count(game) == most]

    @property
    def winner(self) -> str:
        return max(self.tie_order, key=self.count)


def ballot(cup: Cup, modes: Mapping[str, Mode]) -> Ballot:
    """With the bots' votes and those that people have cast so far."""
    # A final that is played again has the same ballot.
    dice = Dice(cup.seed, f"ballot {min(cup.round_number, cup.length + 1)}")
    weights = _weigh({row.player.kid: row.points for row in standings(cup, modes)})
    offered = _finals(modes) if cup.past_last_round else _rounds(cup, modes, dice)
    games, kinds = tuple(offered), {game: entry.mode.kind for game, entry in offered.items()}
    votes = {kid: game for kid, game in cup.votes if game in games and kid in weights}
    for player in cup.present:
        if player.bot:
            own_dice = replace(dice, purpose=f"{dice.purpose} {player.kid}")
            votes[player.kid] = _bot_vote(player.bot, kinds, own_dice)
    return Ballot(games, weights, votes, dice.shuffled(games, "tie"))


def _finals(modes: Mapping[str, Mode]) -> dict[str, Entry]:
    return {game: entry for game, entry in entries(modes).items() if entry.is_final}


def _rounds(cup: Cup, modes: Mapping[str, Mode], dice: Dice) -> dict[str, Entry]:
    """Those played least, and one that counts towards a goal if no round has done so yet."""
    allowed = _allowed(cup, modes)

    def times_played(game: str) -> int:
        return sum(allowed[game].is_played_in(record.setup) for record in cup.records)

    games = sorted(allowed, key=lambda game: (times_played(game), dice.fraction(game)))
    counted = (aim for each in cup.records for aim in modes[each.setup.mode].cup_terms.aims)
    awaited = set(drawn_aims(cup, modes)).difference(counted)
    wanted = [game for game in games if awaited.intersection(allowed[game].mode.cup_terms.aims)]
    games.sort(key=lambda game: game not in wanted[:1])
    with_turns = [game for game in games if allowed[game].mode.rules.takes_turns]
    games = [game for game in games if game not in with_turns[1:]]
    return {game: allowed[game] for game in dice.shuffled(games[:GAMES_ON_BALLOT], "order")}


def _allowed(cup: Cup, modes: Mapping[str, Mode]) -> dict[str, Entry]:
    """A Cup that has no game that suits this round makes do with the games that it has."""
    own = {game: modes[game] for game in cup.games} or modes
    suited = {
        game: mode
        for game, mode in own.items()
        if len(cup.present) <= mode.cup_terms.most_players
        and not (mode.cup_terms.first_round_only and cup.records)
    }
    return {game: entry for game, entry in entries(suited or own).items() if not entry.is_final}


def _weigh(points: Mapping[str, int]) -> dict[str, int]:
    """While all are level, nobody is last."""
    fewest, most = min(points.values()), max(points.values())
    return {kid: VOTES_OF_THE_LAST if own == fewest < most else 1 for kid, own in points.items()}


def _bot_vote(level: Level, kinds: Mapping[str, GameKind], dice: Dice) -> str:
    """Like a person who is good at games, a hard bot votes for the one with the least luck."""
    games = dice.shuffled(tuple(kinds))
    if level is Level.HARD:
        return min(games, key=lambda game: _LEAST_LUCK_FIRST.index(kinds[game]))
    return games[0]
