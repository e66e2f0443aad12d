"""Food Fight's table in docs/developers/bots.md: python -m tools.fight_balance [MATCHES] [WORD]

MATCHES are played for each row; with a WORD, only the rows that have it in their name.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from statistics import mean

from game.engine.dice import Dice
from game.engine.floor import Layout
from game.engine.match import Match
from game.engine.real_time import TICK
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.teams import TEAM
from game.modes.fight import bot
from game.modes.fight.feats import FightFeat, count_feats
from game.modes.fight.options import HELPING_HAND, SIDES
from game.modes.fight.rules import FightRules, press
from game.modes.fight.state import FightView, Format
from game.modes.fight.throwing import FULL_WIND_UP
from game.stage.library import SHIPPED, Stages

# Whether the button should change, given the seat, the view, the steps so far and dice.
Habit = Callable[[int, FightView, bot.Steps, Dice], bool]

# Half a second behind, up to 0.3 s early or late on the button, and blind to everything else.
CHILD = bot.Skill(
    reaction_ticks=15, wobble=9, attention=0.8, lead=0, dodges=0, roams=0, early=0, careful=False
)


@dataclass(frozen=True)
class Contender:
    habit: Habit
    helped: bool = False
    head_start: int = 0
    team: int = 0


def masher(seat: int, view: FightView, steps: bot.Steps, dice: Dice) -> bool:
    """Five presses a second on average: each change comes 2 to 4 ticks after the last."""
    beat, tick = divmod(view.ticks, 3)
    return tick == dice.below(2, "mash", beat)


def child(seat: int, view: FightView, steps: bot.Steps, dice: Dice) -> bool:
    """Holds for 0.3 to 1.2 s, whatever the distance."""
    me = view.pitchers[seat]
    if me.aiming:
        return me.wind_up >= FULL_WIND_UP // 2 + dice.below(28, "hold", me.throws)
    return bot.wants_change(CHILD, seat, view, steps, dice)


EASY, NORMAL, HARD = (Contender(partial(bot.wants_change, bot.SKILLS[level])) for level in Level)


@cache
def layout(stage: str) -> Layout:
    return Stages(Path("nowhere")).arena(stage).floor.as_layout()


def play(contenders: Sequence[Contender], stage: str, form: Format, seed: int) -> Match[FightView]:
    players = tuple(
        TEAM.set(
            HELPING_HAND.set(Player(kid, options={"head_start": one.head_start}), one.helped),
            one.team,
        )
        for kid, one in zip(KIDS, contenders, strict=False)
    )
    house = SIDES.set({}, form.value)
    match = Match(FightRules(), Setup("fight", seed, players, house, layout=layout(stage)))
    dice = [Dice(seed, f"bot {seat}") for seat in range(len(players))]
    while not match.view.over:
        for seat, one in enumerate(contenders):
            if one.habit(seat, match.view, match.steps, dice[seat]):
                match.play(press(match.view, seat))
        match.play(TICK)
    return match


def row(
    contenders: Sequence[Contender],
    count: int,
    stages: Sequence[str] = tuple(SHIPPED),
    form: Format = Format.FREE_FOR_ALL,
) -> str:
    """The arenas take turns. A shared win is shared out."""
    wins, hits, waves = [0.0] * len(contenders), [], []
    for seed in range(count):
        match = play(contenders, stages[seed % len(stages)], form, seed)
        winners, sides = match.standing.winners, match.view.terms.sides
        for seat in winners:
            wins[seat] += 1 / len({sides[winner] for winner in winners})
        hits.append(count_feats(match)[0][FightFeat.HIT])
        waves += [match.view.siege.wave - 1] if match.view.siege else []
    shown = wins if len(stages) == 1 else wins[:1]
    shares = ", ".join(f"{won / count:.0%}" for won in shown)
    return f"{shares} | {mean(hits):.1f}" + (f", {mean(waves):.1f} waves" if waves else "")


def rows(count: int) -> Iterator[tuple[str, Callable[[], str]]]:
    for stage in SHIPPED:
        yield f"four normal, {stage}", partial(row, [NORMAL] * 4, count, [stage])
    yield "hard against normal", partial(row, [HARD, NORMAL], count)
    yield "normal against easy", partial(row, [NORMAL, EASY], count)
    for name, one in {
        "hard": HARD,
        "masher": Contender(masher),
        "child": Contender(child),
        "child, helping hand": Contender(child, helped=True),
        "child, head start 2": Contender(child, head_start=2),
    }.items():
        yield f"{name}, against three normal", partial(row, [one, *[NORMAL] * 3], count)
    for few, many in ((1, 2), (2, 3)):
        teams = [replace(NORMAL, team=1)] * few + [replace(NORMAL, team=2)] * many
        yield f"team of {few} against {many}", partial(row, teams, count, form=Format.TEAMS)
    for name, one in {"easy": EASY, "normal": NORMAL, "hard": HARD}.items():
        for size in (1, 4):
            yield f"{size} {name}, Socks", partial(row, [one] * size, count // 4, form=Format.SOCKS)


def main(count: str = "200", word: str = "") -> None:
    print("| players | wins | hits of the first |\n| --- | --- | --- |")
    for name, result in rows(int(count)):
        if word in name:
            print(f"| {name} | {result()} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
