"""What a Cup's rounds and bonus cherries are worth."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated

from game.engine.dice import Dice
from game.engine.feats import Feat
from game.engine.limits import between, entries, one_of
from game.engine.rules import Standing

# What a cherry can be for. Some favour the skilful, and some those whom the evening has pelted.
CHERRY_FEATS = (
    *map(str, (Feat.SPLAT, Feat.ESCAPE, Feat.SOCK, Feat.RECALL, Feat.PRESS, Feat.DARE)),
    *("sprinkle", "near_miss", "treat", "block", "bluff", "just_in_time", "first_out"),
)
_WON_TOGETHER = 0.6  # the share of its rounds that a table of normal bots wins

CherryCount = Annotated[int, between(0, 5)]
_CherryFeat = Annotated[str, one_of(CHERRY_FEATS)]
_Points = Annotated[int, between(0, 100)]


@dataclass(frozen=True)
class Scoring:
    """The defaults are those of format 1. Stored Cups depend on what each number means."""

    beaten: _Points = 1  # for each player that one beats in a round
    level: _Points = 0  # for each who shares one's place, as a team-mate does
    win: _Points = 1  # for the first place
    last_round: Annotated[int, between(1, 10)] = 1  # it counts so many times
    cherries: CherryCount = 0
    cherry_points: _Points = 0
    cherry_feats: Annotated[tuple[_CherryFeat, ...], entries(0, len(CHERRY_FEATS))] = ()


@dataclass(frozen=True)
class Cherry:
    feat: str
    counts: Mapping[str, int]  # by kid

    @property
    def winners(self) -> list[str]:
        most = max(self.counts.values())
        return [kid for kid, count in self.counts.items() if count == most]


def scoring_for(players: int, rounds: int) -> Scoring:
    """A new Cup's. Leads grow with the table and the evening, and so does a cherry."""
    return Scoring(
        beaten=2,
        level=1,
        win=0,
        last_round=2,
        cherries=3,
        cherry_points=(players - 1) * (rounds - 1) // 2,
        cherry_feats=CHERRY_FEATS,
    )


def is_together(standing: Standing) -> bool:
    return standing.teams and len(standing.places) == 1


def earned_places(standing: Standing, stood_in: Collection[int]) -> list[list[int]]:
    """The places without the seats that a bot stood in for."""
    places = ([seat for seat in place if seat not in stood_in] for place in standing.places)
    return [place for place in places if place]


def round_points(standing: Standing, scoring: Scoring, stood_in: Collection[int]) -> list[int]:
    """By seat. A seat that a bot stood in for gets nothing, and counts as beaten by all."""
    seats = len(standing.scores)
    points, behind = [0] * seats, seats
    for rank, place in enumerate(earned_places(standing, stood_in)):
        behind -= len(place)
        if is_together(standing):
            usual = scoring.beaten * (seats - 1) / 2 + scoring.win / seats
            worth = 0 if standing.lost else round(usual / _WON_TOGETHER)
        else:
            worth = scoring.beaten * behind + scoring.level * (len(place) - 1)
            worth += scoring.win * (rank == 0)
        for seat in place:
            points[seat] = worth
    return points


def draw_cherries(
    feats: Mapping[str, Counter[str]], scoring: Scoring, dice: Dice
) -> tuple[Cherry, ...]:
    """Only for things that somebody did, and if it can be helped, not all equally often."""
    drawn = (
        Cherry(feat, {kid: own[feat] for kid, own in feats.items()})
        for feat in dice.shuffled(scoring.cherry_feats, "cherries")
    )
    done = [cherry for cherry in drawn if any(cherry.counts.values())]
    done.sort(key=lambda cherry: len(cherry.winners) == len(feats))
    return tuple(done[: scoring.cherries])
