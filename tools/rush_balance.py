"""How fair each short game is: `python -m tools.rush_balance [GAME ...]`, or `--whole` matches.

A match of one game is its three levels. Figures are mean points of six, or shares of matches won.
"""

import argparse
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import mean
from typing import Any

from game.catalog import MODES
from game.engine.dice import Dice
from game.engine.match import Match
from game.engine.real_time import HOLD, RELEASE, TICK, TICKS_A_SECOND
from game.engine.rules import CLOCK, Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.modes.options import BALLOONS
from game.modes.rush.bot import wants_down
from game.modes.rush.bot_player import SKILLS, BotPlayer, Skill
from game.modes.rush.games import GAMES
from game.modes.rush.prizes import Prize, Prizes
from game.modes.rush.rules import RushView
from game.modes.rush.short_game import LEVELS, Button, ShortGame, Terms

_MASHING_TICKS = 4  # from press to press


@dataclass(frozen=True)
class Entrant:
    skill: Skill
    balloons: int = 0
    lag: int = 0  # ticks by which each press and release arrives late
    habit: str = ""  # in place of playing: "mash", "never" or "hold"

    def by_habit(self, ticks: int) -> bool:
        return self.habit == "hold" or (self.habit == "mash" and ticks % _MASHING_TICKS < 2)


EASY, NORMAL, HARD = (Entrant(SKILLS[level]) for level in Level)
SLOW = Entrant(Skill(reaction=15, spread=13, slips=38))  # worse than an easy bot in every way
HELPED = replace(SLOW, balloons=3)
HABITS = tuple(replace(NORMAL, habit=habit) for habit in ("mash", "never", "hold"))
LATE = tuple(replace(entrant, lag=3) for entrant in (HARD, NORMAL, EASY))


@dataclass(frozen=True)
class Played:
    prizes: Prizes
    views: list[Any]  # at the start, and after each tick


def play(game: ShortGame, level: int, table: Sequence[Entrant], seed: int) -> Played:
    """One game, without the match round it, which would take three times as long."""
    rules, dice = game.rules, Dice(seed, f"level {level}")
    state = rules.start(Terms(level, tuple(entrant.balloons for entrant in table)), dice)
    views, buttons = [rules.view(state)], [Button()] * len(table)
    lucks = [Dice(seed, f"level {level} bot {player}") for player in range(len(table))]
    wishes = [deque([False] * (entrant.lag + 1), entrant.lag + 1) for entrant in table]
    seen = partial(_seen, views)
    while True:
        for player, (entrant, own) in enumerate(zip(table, wishes, strict=True)):
            bot = BotPlayer(player, entrant.skill, lucks[player], own[-1], seen)
            own.append(entrant.by_habit(len(views) + seed) if entrant.habit else game.bot(bot))
            down, was = own[0], buttons[player].down
            buttons[player] = Button(down, down and not was, was and not down)
        state = rules.tick(state, buttons, dice)
        views.append(rules.view(state))
        if (prizes := rules.judge(state)) is not None:
            return Played(prizes, views)


def _seen(views: list[Any], ticks_ago: int) -> Any:
    return views[max(0, len(views) - 1 - ticks_ago)]


def scores(game: ShortGame, table: Sequence[Entrant], matches: int) -> list[list[int]]:
    """By match, and then by entrant. They move round a seat after each."""
    found = []
    for seed in range(matches):
        turn = seed % len(table)
        seated = [*table[turn:], *table[:turn]]
        prizes = [play(game, level, seated, seed).prizes for level in LEVELS]
        by_seat = [sum(own) for own in zip(*prizes, strict=True)]
        found.append(by_seat[-turn:] + by_seat[:-turn])
    return found


def means(matches: Sequence[Sequence[int]]) -> list[float]:
    return [round(mean(own), 1) for own in zip(*matches, strict=True)]


def first_wins(matches: Sequence[Sequence[int]]) -> float:
    """Of those that somebody won outright."""
    decided = [match for match in matches if match.count(max(match)) == 1]
    return sum(match[0] == max(match) for match in decided) / max(1, len(decided))


def report(game: ShortGame, matches: int) -> None:
    equal = [[play(game, level, [NORMAL] * 4, seed) for level in LEVELS] for seed in range(matches)]
    games = [played for match in equal for played in match]
    seats = [round(len(LEVELS) * mean(each.prizes[seat] for each in games), 1) for seat in range(4)]
    ticks = [len(each.views) - 1 for each in games]
    live = mean(game.rules.is_live(view, 0) for each in games for view in each.views)
    pies, cherries = (
        mean(prize in each.prizes for each in games) for prize in (Prize.PIE, Prize.CHERRY)
    )
    habits = [
        means(scores(game, (habit, HARD, NORMAL, NORMAL), matches // 4))[:2] for habit in HABITS
    ]
    slow = means(scores(game, (HELPED, SLOW, NORMAL, NORMAL), matches // 2))
    print(
        f"{game.id}: {min(ticks) / TICKS_A_SECOND:.1f} to {max(ticks) / TICKS_A_SECOND:.1f} s,"
        f" live {live:.0%}, a pie in {pies:.0%}, a cherry in {cherries:.0%}\n"
        f"  four normal, by seat {seats}\n"
        f"  hard beats easy {first_wins(scores(game, (HARD, EASY), matches)):.0%}\n"
        f"  mashing, never, holding, each beside hard {habits}\n"
        f"  slow with balloons, slow, normal, normal {slow}\n"
        f"  100 ms late: hard, normal, easy {means(scores(game, LATE, matches // 2))}"
    )


def play_match(table: Sequence[Entrant], seed: int) -> Match[RushView]:
    """A whole one, dealt as for people."""
    players = (
        BALLOONS.set(Player(kid), each.balloons) for kid, each in zip(KIDS, table, strict=False)
    )
    match = Match(MODES["rush"].rules, Setup("rush", seed, tuple(players)))
    lucks = [Dice(seed, f"bot {seat}") for seat in range(len(table))]
    wishes = [deque([False] * (entrant.lag + 1), entrant.lag + 1) for entrant in table]
    while not match.view.over:
        for seat, (entrant, own) in enumerate(zip(table, wishes, strict=True)):
            own.append(wants_down(entrant.skill, seat, match.view, match.steps, lucks[seat]))
            if own[0] != match.view.down[seat]:
                match.play(Move(seat, HOLD if own[0] else RELEASE))
        match.play(TICK)
    return match


def report_whole(matches: int) -> None:
    for name, first in {"hard": HARD, "slow with three balloons": HELPED}.items():
        wins, seconds, live = 0.0, [], []
        for seed in range(matches):
            seat = seed % 4
            match = play_match([first if each == seat else NORMAL for each in range(4)], seed)
            ticks = [step.after for step in match.steps if step.move.seat == CLOCK]
            wins += (seat in match.standing.winners) / len(match.standing.winners)
            seconds.append(len(ticks) / TICKS_A_SECOND)
            live.append(mean(view.is_live((seat + 1) % 4) for view in ticks))
        print(
            f"{name} among three normal wins {wins / matches:.0%}; a match takes"
            f" {mean(seconds):.0f} s, at most {max(seconds):.0f}, and is live for {mean(live):.0%}"
        )


def report_late(matches: int) -> None:
    points = [play_match(LATE, seed).view.scores for seed in range(matches)]
    print(f"100 ms late, points of hard, normal and easy: {means(points)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--matches", type=int, default=48)
    parser.add_argument("--whole", action="store_true")
    asked = parser.parse_args()
    if asked.whole:
        report_whole(asked.matches)
        report_late(asked.matches // 4)
    for game in asked.games or (() if asked.whole else GAMES):
        report(GAMES[game], asked.matches)


if __name__ == "__main__":
    main()
