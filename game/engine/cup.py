"""The Pie Cup: an evening of rounds, and what is played next."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from game.engine.ballot import GAMES_ON_BALLOT, Ballot, bot_vote, weigh
from game.engine.cup_state import FIRST_GAMES, LENGTHS, Cup, Length
from game.engine.dice import Dice
from game.engine.mode import Mode
from game.engine.options import Option
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.scoring import scoring_for
from game.engine.setup import Chosen, Player, Setup
from game.engine.standings import Row, standings

__all__ = [
    "FIRST_GAMES",
    "LENGTHS",
    "Cup",
    "Row",
    "ballot",
    "champion",
    "game_of",
    "hosts_of",
    "new_cup",
    "next_setup",
    "standings",
]

_FINISH_ROUND = Option[bool]("finish_round")


def new_cup(
    seed: int,
    players: tuple[Player, ...],
    house: Chosen,
    length: Length,
    stages: tuple[str, ...],
    modes: Mapping[str, Mode],
) -> Cup:
    """With today's games and scoring, which it keeps."""
    games, scoring = tuple(hosts_of(modes)), scoring_for(len(players), length)
    return Cup(seed, players, house, length, stages, games=games, scoring=scoring, voting=True)


def champion(cup: Cup, modes: Mapping[str, Mode]) -> Player | None:
    """None until the Cup is decided."""
    if not cup.past_last_round:
        return None
    leaders = _leaders(cup, modes)
    return leaders[0] if len(leaders) == 1 else None


def ballot(cup: Cup, modes: Mapping[str, Mode]) -> Ballot:
    """For the coming round, with the bots' votes and those that people have cast so far."""
    dice, hosts = Dice(cup.seed, f"ballot {cup.round_number}"), hosts_of(modes)
    games = _candidates(cup, modes, dice)[:GAMES_ON_BALLOT]
    kinds = {game: hosts[game].kind for game in games}
    weights = weigh({row.player.kid: row.points for row in standings(cup, modes)})
    votes = {kid: game for kid, game in cup.votes if game in games and kid in weights}
    for player in cup.present:
        if player.bot:
            own_dice = replace(dice, purpose=f"{dice.purpose} {player.kid}")
            votes[player.kid] = bot_vote(player.bot, kinds, own_dice)
    return Ballot(games, weights, votes, dice.shuffled(games, "tie"))


def next_setup(cup: Cup, modes: Mapping[str, Mode]) -> Setup | None:
    """The next round as the votes stand, or a play-off, or None once there is a champion."""
    _check(cup, modes)
    players, house = cup.present, cup.house
    if cup.past_last_round:
        # Finishing the round could leave the same players level again and again.
        players, house = _leaders(cup, modes), _FINISH_ROUND.set(house, False)
        if len(players) == 1:
            return None

    dice, played = Dice(cup.seed, "cup"), len(cup.records)
    game = _next_game(cup, modes, dice)
    host = hosts_of(modes)[game]
    if host.rules.takes_turns or not cup.voting:  # format 1 moved the seats for every game
        starter = played % len(players)
        players = players[starter:] + players[:starter]
    stage = dice.shuffled(cup.stages, "stages")[played % len(cup.stages)]
    seed = dice.below(2**31, "seed", played)
    setup = host.with_own_options(Setup(host.id, seed, players, house, stage), in_cup=True)
    if game != host.id:
        setup = replace(setup, house=Option[bool](game).set(setup.house, True))
    return host.variant_for(setup.house).for_cup(setup)


def hosts_of(modes: Mapping[str, Mode]) -> dict[str, Mode]:
    """All that a Cup can draw, variants too, each with the game whose rules play it."""
    return {**modes, **{variant.id: mode for mode in modes.values() for variant in mode.variants}}


def game_of(setup: Setup, modes: Mapping[str, Mode]) -> str:
    """By the name that it has among a Cup's games."""
    return modes[setup.mode].variant_for(setup.house).id


def _check(cup: Cup, modes: Mapping[str, Mode]) -> None:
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


def _next_game(cup: Cup, modes: Mapping[str, Mode], dice: Dice) -> str:
    if cup.voting and not cup.past_last_round:
        return ballot(cup, modes).winner
    games = _competitive_games(cup, modes) if cup.past_last_round else cup.games
    return dice.shuffled(games, "games")[len(cup.records) % len(games)]


def _candidates(cup: Cup, modes: Mapping[str, Mode], dice: Dice) -> tuple[str, ...]:
    """Those played least come first. Barring one game leaves the order of the others as it is."""
    games = _competitive_games(cup, modes) if cup.round_number == cup.length else cup.games
    played = Counter(game_of(record.setup, modes) for record in cup.records)
    return tuple(sorted(set(games), key=lambda game: (played[game], dice.fraction(game))))


def _competitive_games(cup: Cup, modes: Mapping[str, Mode]) -> tuple[str, ...]:
    """Not the variants, which are played together: in those, nobody overtakes anybody."""
    return tuple(game for game in cup.games if game in modes) or FIRST_GAMES


def _leaders(cup: Cup, modes: Mapping[str, Mode]) -> tuple[Player, ...]:
    return tuple(row.player for row in standings(cup, modes) if row.place == 1)
