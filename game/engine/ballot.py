"""The vote before a round of a Cup."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.dice import Dice
from game.engine.mode import GameKind
from game.engine.setup import Level

GAMES_ON_BALLOT = 3
VOTES_OF_THE_LAST = 2

_LEAST_LUCK_FIRST = GameKind.SKILL, GameKind.NERVE, GameKind.MEMORY, GameKind.LUCK


@dataclass(frozen=True)
class Ballot:
    games: tuple[str, ...]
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


def weigh(points: Mapping[str, int]) -> dict[str, int]:
    """While all are level, nobody is last."""
    fewest, most = min(points.values()), max(points.values())
    return {kid: VOTES_OF_THE_LAST if own == fewest < most else 1 for kid, own in points.items()}


def bot_vote(level: Level, kinds: Mapping[str, GameKind], dice: Dice) -> str:
    """Like a person who is good at games, a hard bot votes for the one with the least luck."""
    games = dice.shuffled(tuple(kinds))
    if level is Level.HARD:
        return min(games, key=lambda game: _LEAST_LUCK_FIRST.index(kinds[game]))
    return games[0]
