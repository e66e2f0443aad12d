"""How a Cup stands. It is worked out afresh from the records, each of which is played once."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.cup_state import Cup
from game.engine.match import Record
from game.engine.mode import Mode
from game.engine.phrase import Phrase
from game.engine.rules import RuleError, Standing
from game.engine.scoring import earned_places, round_points
from game.engine.setup import Player


@dataclass(frozen=True)
class Row:
    """One line of the standings."""

    player: Player
    place: int  # from 1; players who are level share a place
    points: int
    gained: int  # in the round just played


def standings(cup: Cup, modes: Mapping[str, Mode]) -> tuple[Row, ...]:
    """Of those present, best first. The final gives no points, but puts its winner on top."""
    points, gained = _points_from_rounds(cup, modes)
    won = _finals_won(cup, modes)
    merit = {kid: (won[kid], own) for kid, own in points.items()}
    rows = []
    for player in cup.present:
        ahead = sum(other > merit[player.kid] for other in merit.values())
        rows.append(Row(player, ahead + 1, points[player.kid], gained.get(player.kid, 0)))
    return tuple(sorted(rows, key=lambda row: row.place))


def contenders(cup: Cup, modes: Mapping[str, Mode]) -> tuple[Player, ...]:
    """Those who can still win: everybody, until a final leaves only its winners."""
    won = _finals_won(cup, modes)
    most = max(won[player.kid] for player in cup.present)
    return tuple(player for player in cup.present if won[player.kid] == most)


def earned_feats(cup: Cup, modes: Mapping[str, Mode], rounds: int) -> dict[str, Counter[str]]:
    """By kid, in the first so many rounds, without those in which a bot stood in for them."""
    totals: dict[str, Counter[str]] = {player.kid: Counter() for player in cup.everyone}
    # By person, as a kid may have passed from one to another.
    kids = {player.identity: player.kid for player in (*cup.everyone, *cup.present)}
    for number, record in enumerate(cup.records[:rounds], start=1):
        feats = modes[record.setup.mode].feats_of(record)
        for player, own in zip(record.setup.players, feats, strict=True):
            if player.identity in kids and player.kid not in cup.stood_in(number):
                totals[kids[player.identity]].update(own)
    return totals


def _points_from_rounds(
    cup: Cup, modes: Mapping[str, Mode]
) -> tuple[dict[str, int], dict[str, int]]:
    """By kid: in all, and from the latest record."""
    points = {player.kid: 0 for player in cup.players}
    gained: dict[str, int] = {}
    left_with: dict[object, int] = {}
    for number in range(1, cup.round_number + 1):
        for change in (change for change in cup.changes if change.round == number):
            player = change.player
            if change.joined:
                fewest = min(points.values(), default=0)
                points[player.kid] = max(fewest, left_with.get(player.identity, 0))
            else:
                left_with[player.identity] = points.pop(player.kid)
        if number < cup.round_number:
            gained = _gains(cup, number, modes, set(points))
            for kid, gain in gained.items():
                points[kid] += gain
    return points, gained


def _gains(cup: Cup, number: int, modes: Mapping[str, Mode], kids: set[str]) -> dict[str, int]:
    record = cup.records[number - 1]
    seated = [player.kid for player in record.setup.players]
    if not kids.issuperset(seated):
        raise RuleError(Phrase("round {n} of the Cup has a player who is not in the Cup", n=number))
    standing = _standing(record, number, modes)
    if number > cup.length:
        return {}
    return dict(zip(seated, round_points(standing, _stood_in_seats(cup, number)), strict=True))


def _finals_won(cup: Cup, modes: Mapping[str, Mode]) -> Counter[str]:
    """By kid. If bots stood in for all, their result has to count, or the Cup would never end."""
    won: Counter[str] = Counter()
    for number, record in enumerate(cup.records[cup.length :], start=cup.length + 1):
        standing = _standing(record, number, modes)
        places = earned_places(standing, _stood_in_seats(cup, number)) or standing.places
        won.update(record.setup.players[seat].kid for seat in places[0])
    return won


def _stood_in_seats(cup: Cup, number: int) -> list[int]:
    kids, players = cup.stood_in(number), cup.records[number - 1].setup.players
    return [seat for seat, player in enumerate(players) if player.kid in kids]


def _standing(record: Record, number: int, modes: Mapping[str, Mode]) -> Standing:
    game = record.setup.mode
    if game not in modes:
        raise RuleError(
            Phrase("round {n} of the Cup is of an unknown game, {game!r}", n=number, game=game)
        )
    standing = record.played(modes[game].rules).standing
    if not standing.over:
        raise RuleError(Phrase("round {n} of the Cup is not finished", n=number))
    return standing
