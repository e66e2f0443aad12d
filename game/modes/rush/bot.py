"""Hands a bot's seat to the bot of the short game that is up, which sees only that game's views."""

from collections.abc import Sequence
from typing import Any

from game.engine.dice import Dice
from game.engine.real_time import HOLD, RELEASE, seen_late
from game.engine.rules import Move, Step
from game.engine.setup import Level
from game.modes.rush.bot_player import SKILLS, BotPlayer, Skill
from game.modes.rush.rules import Phase, RushView


def choose(
    level: Level, seat: int, view: RushView, steps: Sequence[Step[RushView]], dice: Dice
) -> Move | None:
    down = wants_down(SKILLS[level], seat, view, steps, dice)
    return None if down == view.down[seat] else Move(seat, HOLD if down else RELEASE)


def wants_down(
    skill: Skill, seat: int, view: RushView, steps: Sequence[Step[RushView]], dice: Dice
) -> bool:
    if view.phase is not Phase.PLAY or seat not in view.seats:
        return False

    def seen(ticks_ago: int) -> Any:
        return seen_late(view, steps, min(ticks_ago, view.ticks)).inner

    luck = Dice(dice.seed, f"{dice.purpose} {view.number}")
    return view.game.bot(BotPlayer(view.seats.index(seat), skill, luck, view.down[seat], seen))
