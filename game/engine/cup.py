"""The Pie Cup: an evening of rounds, a final, and what is played next."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from game.engine.ballot import Ballot, ballot
from game.engine.cup_state import LENGTHS, Cup, Length
from game.engine.dice import Dice
from game.engine.entries import Entry, entries
from game.engine.goals import Goal, goals
from game.engine.mode import Mode
from game.engine.options import LIDS
from game.engine.phrase import Phrase
from game.engine.rules import RuleError
from game.engine.scoring import lids_for
from game.engine.setup import Chosen, Player, Setup
from game.engine.standings import Row, contenders, standings

__all__ = [
    "LENGTHS",
    "Ballot",
    "Cup",
    "Entry",
    "Goal",
    "Row",
    "ballot",
    "champion",
    "entries",
    "game_of",
    "goals",
    "hosts_of",
    "lids",
    "new_cup",
    "next_setup",
    "standings",
]


def new_cup(
    seed: int,
    players: tuple[Player, ...],
    house: Chosen,
    length: Length,
    stages: tuple[str, ...],
    modes: Mapping[str, Mode],
) -> Cup:
    """With today's games, which it keeps."""
    return Cup(seed, players, house, length, stages, games=tuple(modes))


def champion(cup: Cup, modes: Mapping[str, Mode]) -> Player | None:
    """None until a final has been won outright."""
    first, *others = contenders(cup, modes)
    return None if others else first


def lids(cup: Cup, modes: Mapping[str, Mode]) -> dict[str, int]:
    """By kid: what each would take into the final, as the Cup stands."""
    won = Counter(kid for goal in goals(cup, modes) for kid in goal.winners)
    for_points = lids_for({row.player.kid: row.points for row in standings(cup, modes)})
    return {kid: own + won[kid] for kid, own in for_points.items()}


def next_setup(cup: Cup, modes: Mapping[str, Mode]) -> Setup | None:
    """The next round or the final, as the votes stand. None once there is a champion."""
    _check(cup, modes)
    if champion(cup, modes):
        return None
    entry, players = entries(modes)[ballot(cup, modes).winner], contenders(cup, modes)
    mode, dice, played = entry.mode, Dice(cup.seed, "cup"), len(cup.records)
    if mode.rules.takes_turns:
        starter = played % len(players)
        players = players[starter:] + players[:starter]
    stage = dice.shuffled(cup.stages, "stages")[played % len(cup.stages)]
    seed = dice.below(2**31, "seed", played)
    setup = mode.with_own_options(Setup(mode.id, seed, players, cup.house, stage), in_cup=True)
    setup = replace(setup, house={**setup.house, **entry.house})
    if not entry.is_final:
        return mode.for_cup(setup)
    held = lids(cup, modes)
    return replace(setup, players=tuple(LIDS.set(each, held[each.kid]) for each in setup.players))


def hosts_of(modes: Mapping[str, Mode]) -> dict[str, Mode]:
    """All games, variants too, each with the game whose rules play it."""
    return {**modes, **{variant.id: mode for mode in modes.values() for variant in mode.variants}}


def game_of(setup: Setup, modes: Mapping[str, Mode]) -> str:
    """The id of its variant, or else of its game."""
    return modes[setup.mode].variant_for(setup.house).id


def _check(cup: Cup, modes: Mapping[str, Mode]) -> None:
    if cup.length not in LENGTHS:
        raise RuleError(f"a Cup has 3, 5 or 7 rounds, not {cup.length}")
    if not cup.stages:
        raise RuleError("a Cup needs at least one stage")
    for game in cup.games:
        if game not in modes:
            raise RuleError(Phrase("the Cup has an unknown game, {game!r}", game=game))
