"""Bots play whole matches, with no window."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.engine.dice import Dice
from game.engine.floor import Floor
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.rules import RuleError
from game.engine.setup import KIDS, MAX_PLAYERS, MIN_PLAYERS, Chosen, Level, Player, Setup


@dataclass(frozen=True)
class Tally:
    games: int
    wins: tuple[int, ...]  # by seat; every member of a winning team has one
    mean_turns: float


def play_out(mode: Mode, setup: Setup) -> Match[Any]:
    """A finished match. A seat without a bot is played at the normal level."""
    match = Match(mode.rules, setup)
    levels = [player.bot or Level.NORMAL for player in setup.players]
    while True:
        played = len(match.steps)
        for seat, level in enumerate(levels):
            if move := match.ask(mode.bot, level, seat):
                match.play(move)
        if mode.real_time or len(match.steps) == played:
            deadline = match.deadline
            if deadline is None:
                return match
            for move in deadline.moves:
                match.play(move)


def simulate(
    mode: Mode, levels: Sequence[Level], games: int, seed: int, house: Chosen | None = None
) -> Tally:
    if not MIN_PLAYERS <= len(levels) <= MAX_PLAYERS:
        raise RuleError(f"a match needs {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(levels)}")
    players = tuple(Player(kid, level) for kid, level in zip(KIDS, levels, strict=False))
    setup = mode.lay_out(Setup(mode.id, seed, players, house or {}), lambda stage: Floor())
    return simulate_setup(mode, setup, games)


def simulate_setup(mode: Mode, setup: Setup, games: int) -> Tally:
    """Plays one set-up many times, each with a seed drawn from its own."""
    if games < 1:
        raise RuleError(f"a simulation needs at least one game, not {games}")
    seeds = Dice(setup.seed, "simulate")
    wins, turns = [0] * len(setup.players), 0
    for game in range(games):
        standing = play_out(mode, replace(setup, seed=seeds.below(2**53, game))).standing
        turns += standing.turns
        for seat in standing.winners:
            wins[seat] += 1
    return Tally(games, tuple(wins), turns / games)
