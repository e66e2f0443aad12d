"""Fair play's table in docs/developers/bots.md: `python -m tools.fair_play_balance [GAME ...]`.

A slow, inexact child who is the youngest meets a `normal` adult again and again, and the balloons
of both move by the rule. Matches are slow to play, so each pair of numbers has a pool of them,
from which many families draw.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean
from typing import Any

from game.catalog import MODES
from game.engine.history import Deeds
from game.engine.match import Match
from game.engine.rules import Standing
from game.engine.setup import KIDS, Level, Player, Setup
from game.modes.fight.play.state import Format
from game.modes.options import BALLOONS
from game.people.fair_play import results_of
from game.people.person import Person
from tools import fight_balance, rush_balance

CHILD, ADULT = 0, 1  # their seats
_FAMILIES, _MATCHES, _FIRST_COUNTED = 500, 12, 4
_COMMON = 0.05  # of the matches: a rarer pair is counted, but not listed

Pair = tuple[int, int]  # of balloons, by seat


def _fight(balloons: Pair, seed: int) -> Match[Any]:
    table = zip((fight_balance.CHILD, fight_balance.NORMAL), balloons, strict=True)
    contenders = [replace(one, balloons=count) for one, count in table]
    arena = fight_balance.ARENAS[seed % len(fight_balance.ARENAS)]
    return fight_balance.play(contenders, arena, Format.FREE_FOR_ALL, seed)


def _rush(balloons: Pair, seed: int) -> Match[Any]:
    table = zip((rush_balance.SLOW, rush_balance.NORMAL), balloons, strict=True)
    return rush_balance.play_match([replace(one, balloons=count) for one, count in table], seed)


def _as_an_easy_bot(game: str) -> Callable[[Pair, int], Match[Any]]:
    """It presses at half an adult's rate, pulls out at any click, and fires by habit."""
    mode, levels = MODES[game], (Level.EASY, Level.NORMAL)

    def play(balloons: Pair, seed: int) -> Match[Any]:
        players = tuple(map(BALLOONS.set, map(Player, KIDS), balloons))
        setup = Setup(game, seed, players, mode.new_house)
        match = Match(mode.rules, setup)
        while not match.standing.over:
            for seat, level in enumerate(levels):
                if move := match.ask(mode.bot, level, seat):
                    match.play(move)
            if deadline := match.deadline:
                match.play(deadline.moves[0])
        return match

    return play


GAMES = {"fight": _fight, "rush": _rush} | {
    game: _as_an_easy_bot(game) for game in ("showdown", "chicken", "cannon")
}


@cache
def standing(game: str, balloons: Pair, seed: int) -> Standing:
    return GAMES[game](balloons, seed).standing


def family(game: str, pool: int, luck: Random) -> list[tuple[Pair, bool]]:
    """The balloons in each match, and whether the child won it outright."""
    people, matches = (Person(youngest=True), Person()), []
    for _match in range(_MATCHES):
        balloons = people[CHILD].balloons_in(game), people[ADULT].balloons_in(game)
        end = standing(game, balloons, luck.randrange(pool))
        for seat, result in results_of(end).items():
            people[seat].add(Deeds(results={game: result}), {})
        matches.append((balloons, end.winners == (CHILD,)))
    return matches


def later_matches(game: str, pool: int) -> list[tuple[Pair, bool]]:
    luck = Random(0)
    families = (family(game, pool, luck) for _family in range(_FAMILIES))
    return [match for matches in families for match in matches[_FIRST_COUNTED - 1 :]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--matches", type=int, default=100, help="for each pair of numbers")
    asked = parser.parse_args()
    print("| game | the child wins | by the balloons of child and adult |\n| --- | --- | --- |")
    for game in asked.games or GAMES:
        matches = later_matches(game, asked.matches)
        met = Counter(pair for pair, _won in matches)
        by_pair = ", ".join(
            f"{pair[CHILD]} to {pair[ADULT]}: {mean(w for p, w in matches if p == pair):.0%}"
            for pair in sorted(met)
            if met[pair] >= _COMMON * len(matches)
        )
        print(f"| {game} | {mean(won for _pair, won in matches):.0%} | {by_pair} |", flush=True)


if __name__ == "__main__":
    main()
