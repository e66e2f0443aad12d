"""The Pie Cup: an evening of rounds. All that follows from its records is worked out afresh.

Seats change from round to round, so a player is known here by their kid.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.engine.dice import Dice
from game.engine.match import Record
from game.engine.mode import Mode
from game.engine.options import Option
from game.engine.phrase import Phrase
from game.engine.rules import RuleError, Standing
from game.engine.setup import HOME_STAGE, House, Player, Setup

LENGTHS = (3, 5, 7)
# Those of a Cup that does not name its own. Stored Cups depend on this order.
FIRST_GAMES = ("classic", "contest", "chain", "showdown")
_WON_TOGETHER = 0.6  # the share of its rounds that a table of normal bots wins


@dataclass(frozen=True)
class Cup:
    seed: int
    players: tuple[Player, ...]
    house: House = field(default_factory=House)
    length: int = 3
    stages: tuple[str, ...] = (HOME_STAGE,)
    records: tuple[Record, ...] = ()  # of the finished rounds, and then of any play-offs
    games: tuple[str, ...] = FIRST_GAMES  # its own, so that adding a game changes no Cup under way

    @property
    def round_number(self) -> int:
        """Of the round to be played next, from 1."""
        return len(self.records) + 1

    @property
    def past_last_round(self) -> bool:
        """Any round that is still to come is a play-off."""
        return len(self.records) >= self.length

    def after(self, record: Record) -> "Cup":
        return replace(self, records=(*self.records, record))


@dataclass(frozen=True)
class Row:
    """One line of the standings."""

    player: Player
    place: int  # from 1; players who are level share a place
    points: int
    gained: int  # in the round just played


def standings(cup: Cup, modes: Mapping[str, Mode]) -> tuple[Row, ...]:
    """Best first. A round gives a point for each player beaten, and one more for winning it.

    A round played together gives everybody the same: nothing if it is lost, and on average as
    much as any other round. A play-off gives no points: it only parts the leaders.
    """
    kids = [player.kid for player in cup.players]
    points, gained, play_offs_won = (dict.fromkeys(kids, 0) for _ in range(3))
    for number, record in enumerate(cup.records, start=1):
        standing = _standing(record, number, kids, modes)
        places = [[record.setup.players[seat].kid for seat in place] for place in standing.places]
        gained = dict.fromkeys(kids, 0)
        if number > cup.length:
            for kid in places[0]:
                play_offs_won[kid] += 1
            continue
        for rank, place in enumerate(places):
            for kid in place:
                gained[kid] = _points(standing, rank)
                points[kid] += gained[kid]
    merit = {kid: (points[kid], play_offs_won[kid]) for kid in kids}
    rows = (
        Row(player, 1 + sum(merit[other] > merit[kid] for other in kids), points[kid], gained[kid])
        for player, kid in zip(cup.players, kids, strict=True)
    )
    return tuple(sorted(rows, key=lambda row: row.place))


def champion(cup: Cup, modes: Mapping[str, Mode]) -> Player | None:
    """None until the Cup is decided."""
    if not cup.past_last_round:
        return None
    leaders = _leaders(cup, modes)
    return leaders[0] if len(leaders) == 1 else None


def next_setup(cup: Cup, modes: Mapping[str, Mode]) -> Setup | None:
    """The next round or play-off, or None once there is a champion."""
    if cup.length not in LENGTHS:
        raise RuleError(f"a Cup has 3, 5 or 7 rounds, not {cup.length}")
    if not cup.stages:
        raise RuleError("a Cup needs at least one stage")
    if not cup.games:
        raise RuleError("a Cup needs at least one game")
    hosts = hosts_of(modes)
    for game in cup.games:
        if game not in hosts:
            raise RuleError(Phrase("the Cup has an unknown game, {game!r}", game=game))
    players, house, games = cup.players, cup.house, cup.games
    if cup.past_last_round:
        # Finishing the round could leave the same players level again and again.
        players, house = _leaders(cup, modes), replace(house, finish_round=False)
        games = tuple(game for game in games if game in modes) or FIRST_GAMES  # nothing together
        if len(players) == 1:
            return None

    dice, played = Dice(cup.seed, "cup"), len(cup.records)
    starter = played % len(players)
    players = players[starter:] + players[:starter]
    stage = dice.shuffled(cup.stages, "stages")[played % len(cup.stages)]
    seed = dice.below(2**31, "seed", played)
    game = dice.shuffled(games, "games")[played % len(games)]
    host = hosts[game]
    setup = host.tailored(Setup(host.id, seed, players, house, stage), in_cup=True)
    if game != host.id:
        setup = replace(setup, house=Option[bool](game).set(setup.house, True))
    return host.as_played(setup.house).for_cup(setup)


def hosts_of(modes: Mapping[str, Mode]) -> dict[str, Mode]:
    """All that a Cup can draw, variants too, each with the game whose rules play it."""
    return {**modes, **{variant.id: mode for mode in modes.values() for variant in mode.variants}}


def _points(standing: Standing, rank: int) -> int:
    if standing.teams and len(standing.places) == 1:
        seats = len(standing.scores)
        usual = (seats - 1) / 2 + 1 / seats
        return 0 if standing.lost else round(usual / _WON_TOGETHER)
    return sum(map(len, standing.places[rank + 1 :])) + (rank == 0)


def _leaders(cup: Cup, modes: Mapping[str, Mode]) -> tuple[Player, ...]:
    return tuple(row.player for row in standings(cup, modes) if row.place == 1)


def _standing(record: Record, number: int, kids: list[str], modes: Mapping[str, Mode]) -> Standing:
    setup = record.setup
    if setup.mode not in modes:
        raise RuleError(
            Phrase(
                "round {n} of the Cup is of an unknown game, {game!r}", n=number, game=setup.mode
            )
        )
    if any(player.kid not in kids for player in setup.players):
        raise RuleError(Phrase("round {n} of the Cup has a player who is not in the Cup", n=number))
    standing = record.played(modes[setup.mode].rules).standing
    if not standing.over:
        raise RuleError(Phrase("round {n} of the Cup is not finished", n=number))
    return standing
