"""The keys that a stored Cup has gained since format 1. Each is left out at its default."""

from collections.abc import Callable
from dataclasses import asdict, fields
from typing import Any

from game.engine.cup_state import LENGTHS, Change, Cup
from game.engine.field import Field, Reader
from game.engine.phrase import Phrase
from game.engine.scoring import CHERRY_FEATS, Scoring
from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Player

MAX_CUP_RECORDS = 50
MAX_CUP_GAMES = 100
MAX_CHANGES = 200
MAX_POINTS = 100  # for any one thing
MAX_TIMES = 10
MAX_CHERRIES = 5

_KEYS = (
    *("games", "scoring", "voting", "votes", "vote_over"),
    *("changes", "stand_ins", "away", "cherries_shown"),
)


def newer_readers(read_player: Callable[[Field], Player]) -> dict[str, Reader]:
    def read_change(field: Field) -> Change:
        readers: dict[str, Reader] = {
            "round": lambda number: number.whole(1, max(LENGTHS)),
            "player": read_player,
            "joined": Field.flag,
        }
        return Change(**field.read(readers, required=readers))

    return {
        "games": lambda ids: tuple(map(Field.text, ids.items(1, MAX_CUP_GAMES))),
        "scoring": _read_scoring,
        "voting": Field.flag,
        "votes": lambda votes: tuple(map(_read_vote, votes.items(0, MAX_PLAYERS))),
        "vote_over": Field.flag,
        "changes": lambda changes: tuple(map(read_change, changes.items(0, MAX_CHANGES))),
        "stand_ins": lambda rows: tuple(
            map(_read_stand_in, rows.items(0, MAX_CUP_RECORDS * MAX_PLAYERS))
        ),
        "away": lambda kids: tuple(kid.choice(KIDS) for kid in kids.items(0, MAX_PLAYERS)),
        "cherries_shown": lambda count: count.whole(0, MAX_CHERRIES),
    }


def newer_values(cup: Cup) -> dict[str, Any]:
    plain = Cup(cup.seed, cup.players)
    return {key: getattr(cup, key) for key in _KEYS if getattr(cup, key) != getattr(plain, key)}


def newer_data(cup: Cup, player_data: Callable[[Player], object]) -> dict[str, Any]:
    data = newer_values(cup)
    if "scoring" in data:
        data["scoring"] = asdict(cup.scoring)
    if "changes" in data:
        data["changes"] = [
            vars(change) | {"player": player_data(change.player)} for change in cup.changes
        ]
    return data


def check_changes(cup: Cup, field: Field) -> None:
    """`field` is where the Cup was read from."""
    kids, number = {player.kid for player in cup.players}, 1
    for index, change in enumerate(cup.changes):
        entry, kid = Field(None, f"{field.place}.changes[{index}]"), change.player.kid
        if not number <= change.round <= min(cup.round_number, cup.length):
            entry.refuse(Phrase("is out of order, or of a round that is still to come"))
        if change.joined == (kid in kids):
            entry.refuse(Phrase("joins a kid who is in the Cup, or removes one who is not"))
        kids, number = kids ^ {kid}, change.round
    if len(kids) < MIN_PLAYERS:
        field.refuse(Phrase("has fewer than two players left"))


def _read_scoring(field: Field) -> Scoring:
    """A rule that this release does not know would end the Cup differently."""
    readers: dict[str, Reader] = {
        rule.name: lambda points: points.whole(0, MAX_POINTS) for rule in fields(Scoring)
    }
    readers["last_round"] = lambda times: times.whole(1, MAX_TIMES)
    readers["cherries"] = lambda count: count.whole(0, MAX_CHERRIES)
    readers["cherry_feats"] = lambda feats: tuple(
        feat.choice(CHERRY_FEATS) for feat in feats.items(0, len(CHERRY_FEATS))
    )
    return Scoring(**field.read(readers, closed=True))


def _read_vote(field: Field) -> tuple[str, str]:
    kid, game = field.items(2, 2)
    return kid.choice(KIDS), game.text()


def _read_stand_in(field: Field) -> tuple[int, str]:
    number, kid = field.items(2, 2)
    return number.whole(1, MAX_CUP_RECORDS + 1), kid.choice(KIDS)
