"""Food Fight's table in docs/developers/bots.md: python -m tools.fight_balance [MATCHES] [WORD]

MATCHES are played for each row; with a WORD, only the rows that have it in their name.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from statistics import mean

from game.engine.dice import Dice
from game.engine.floor import Floor
from game.engine.match import Match
from game.engine.real_time import TICK
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.modes.fight import bot
from game.modes.fight.bots.senses import Senses
from game.modes.fight.bots.skills import SKILLS, Skill
from game.modes.fight.feats import FightFeat, count_feats
from game.modes.fight.layouts import lay_out
from game.modes.fight.options import SIDES
from game.modes.fight.play.moves import STEER, press
from game.modes.fight.play.state import FightView, Format
from game.modes.fight.play.wind_up import FULL_WIND_UP
from game.modes.fight.rules import FightRules
from game.modes.fight.sieges import SIEGES
from game.modes.options import BALLOONS
from game.stage.library import Stages

ARENAS = tuple(SIEGES)

# Half a second behind, up to 0.3 s early or late on the button, and blind to everything else.
_SLOW = replace(
    SKILLS[Level.EASY], reaction_ticks=15, wobble=9, attention=0.8, dodges=0, roams=0, passes=0
)


@dataclass(frozen=True)
class Contender:
    skill: Skill = _SLOW
    habit: Callable[[Senses], Move | None] = bot.play
    stick: bool | None = None  # none: as the dice say, like a bot
    balloons: int = 0


def presses_at_random(me: Senses, every: int) -> Move | None:
    """The button goes down or comes up so many ticks apart, on average."""
    return None if me.dice.below(every, "press", me.view.ticks) else press(me.view, me.seat)


def holds_any_time(me: Senses) -> Move | None:
    """For 0.3 to 1.2 s, whatever the distance."""
    if not me.pitcher.aiming:
        return bot.play(me)
    enough = FULL_WIND_UP // 2 + me.dice.below(28, "hold", me.pitcher.throws)
    return press(me.view, me.seat) if me.pitcher.wind_up >= enough else None


EASY, NORMAL, HARD = (Contender(SKILLS[level]) for level in Level)
BUTTON, STICK = replace(NORMAL, stick=False), replace(NORMAL, stick=True)
MASHER, RANDOM = (
    Contender(habit=partial(presses_at_random, every=ticks), stick=False) for ticks in (3, 18)
)
CHILD = Contender(habit=holds_any_time, stick=False)


@cache
def floor_of(stage: str) -> Floor:
    return Stages(Path("nowhere")).arena(stage).floor


def play(contenders: Sequence[Contender], stage: str, form: Format, seed: int) -> Match[FightView]:
    players = tuple(
        BALLOONS.set(Player(kid, Level.NORMAL), one.balloons)
        for kid, one in zip(KIDS, contenders, strict=False)
    )
    setup = Setup("fight", seed, players, SIDES.set({}, form.value), stage)
    match = Match(FightRules(), lay_out(setup, floor_of))
    dice = [Dice(seed, f"bot {seat}") for seat in range(len(players))]
    for seat, one in enumerate(contenders):
        if dice[seat].below(2, "stick") if one.stick is None else one.stick:
            match.play(Move(seat, STEER, 0))
    while not match.view.over:
        for seat, one in enumerate(contenders if match.view.round_ticks >= 0 else ()):
            if move := one.habit(Senses(one.skill, seat, match.view, match.steps, dice[seat])):
                match.play(move)
        match.play(TICK)
    return match


@dataclass(frozen=True)
class Row:
    name: str
    contenders: Sequence[Contender]
    form: Format = Format.FREE_FOR_ALL
    stages: Sequence[str] = ARENAS  # they take turns


def outcome(row: Row, seed: int) -> tuple[list[float], list[int], int]:
    """By seat, the share of the win and the hits; and the seconds that it took."""
    match = play(row.contenders, row.stages[seed % len(row.stages)], row.form, seed)
    winners, sides = match.standing.winners, match.view.terms.sides
    share = 1 / (len({sides[winner] for winner in winners}) or 1)
    wins = [share * (seat in winners) for seat in range(len(sides))]
    return wins, [own[FightFeat.HIT] for own in count_feats(match)], match.standing.turns


def rows() -> Iterator[Row]:
    for stage in ARENAS:
        yield Row(f"four `normal`, {stage}", [NORMAL] * 4, stages=[stage])
    for form in (Format.FREE_FOR_ALL, Format.KNOCKOUT):
        yield Row(f"one button against a stick, {form}", [BUTTON, STICK], form)
        yield Row(f"two on one button against two sticks, {form}", [BUTTON, STICK] * 2, form)
        yield Row(f"`hard` against `normal`, {form}", [HARD, NORMAL], form)
        yield Row(f"`normal` against `easy`, {form}", [NORMAL, EASY], form)
    for name, one in {"pressing at random": RANDOM, "mashing": MASHER}.items():
        yield Row(f"{name}, against aiming on one button", [one, BUTTON])
        yield Row(f"{name}, among three `normal`", [one, *[NORMAL] * 3])
    for form in (Format.FREE_FOR_ALL, Format.KNOCKOUT):
        for balloons in range(4):
            table = [replace(CHILD, balloons=balloons), *[NORMAL] * 3]
            yield Row(f"slow, {balloons} balloons, among three `normal`, {form}", table, form)
    for stage in ARENAS:
        yield Row(f"the Socks, two `normal`, {stage}", [NORMAL] * 2, Format.SOCKS, [stage])


def main(count: str = "200", word: str = "") -> None:
    print("| players | wins | hits | seconds |\n| --- | --- | --- | --- |")
    with ProcessPoolExecutor() as pool:
        for row in (row for row in rows() if word in row.name):
            results = pool.map(partial(outcome, row), range(int(count)), chunksize=5)
            wins, hits, seconds = zip(*results, strict=True)
            shares = ", ".join(f"{mean(own):.0%}" for own in zip(*wins, strict=True))
            landed = ", ".join(f"{mean(own):.1f}" for own in zip(*hits, strict=True))
            print(f"| {row.name} | {shares} | {landed} | {mean(seconds):.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
