"""Who sits at the title's table, and what they have to beat tonight."""

from dataclasses import dataclass, replace
from itertools import combinations

from game.engine.feats import Feat
from game.engine.setup import MAX_PLAYERS, Player
from game.people.household import Household
from game.people.person import Person

CROWN = "crown"
_OPEN_ENDED = "rush", "chicken", "fight", "chain"  # the games in which a score can always be beaten


@dataclass(frozen=True)
class Rivalry:
    players: tuple[Player, Player]
    pies: tuple[int, int]  # that each has landed on the other


@dataclass(frozen=True)
class BestScore:
    holder: Player
    game: str
    score: int


Challenge = Rivalry | BestScore


def family_of(household: Household) -> list[Person]:
    """As many as fit: the champion, those who played last, and then those who play most."""
    known = [person for person in household.people if person.is_distinct or person.counts]
    chosen = sorted(
        known,
        key=lambda p: (
            p.id != household.champion,
            p.id not in household.table,
            -p.times(Feat.MATCH),
        ),
    )[:MAX_PLAYERS]
    return [person for person in known if person in chosen]


def dressed(person: Person, is_champion: bool) -> Player:
    """Here only the champion has a crown, though it is also a hat that can be earned."""
    player = person.snapshot()
    if is_champion:
        return replace(player, hat=CROWN)
    return replace(player, hat="") if player.hat == CROWN else player


def challenge_for(family: list[Person], day: int) -> Challenge | None:
    """Each has its day in turn."""
    challenges: list[Challenge] = [*_rivalries(family), *_best_scores(family)]
    return challenges[day % len(challenges)] if challenges else None


def _rivalries(family: list[Person]) -> list[Rivalry]:
    """Only close ones, and none in which the youngest is behind."""
    rivalries = []
    for one, other in combinations(family, 2):
        pies = one.pied.get(other.id, 0), other.pied.get(one.id, 0)
        is_close = 0 < max(pies) <= 2 * min(pies)
        behind = one if pies[0] < pies[1] else other if pies[1] < pies[0] else None
        if is_close and not (behind and behind.youngest):
            rivalries.append(Rivalry((one.snapshot(), other.snapshot()), pies))
    return rivalries


def _best_scores(family: list[Person]) -> list[BestScore]:
    """The youngest holds any that they share."""
    scores = []
    for game in _OPEN_ENDED:
        if holders := [person for person in family if person.bests.get(game)]:
            holder = max(holders, key=lambda person: (person.bests[game], person.youngest))
            scores.append(BestScore(holder.snapshot(), game, holder.bests[game]))
    return scores
