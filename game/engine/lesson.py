"""A game teaches itself by about ten seconds of a match, which the players practise."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine.rules import Rules
from game.engine.setup import Chosen, Level, Setup

BLURB_LINE = "lesson_blurb"  # among every game's lines: the blurb from its card in the picker


@dataclass(frozen=True)
class Lesson:
    prompts: Mapping[int, str]  # the announcer's lines, by seconds
    # From a view, a number for the prompts to go by instead of seconds. Moves then wait for them.
    progress: Callable[[Any], int] | None = None

    # It ends when the match does, or sooner at either of these.
    turns: int | None = None
    seconds: float | None = None

    house: Chosen = field(default_factory=dict)
    arrange: Callable[[Setup], Setup] = lambda setup: setup  # such as by dealing for its players
    rules: Rules[Any, Any] | None = None  # for luck that no deal can arrange
    bot_level: Level = Level.HARD
    alone: bool = False  # a lone player practises without the bot that they will play against

    def is_played_out(self, turns: int, seconds: float) -> bool:
        limits = (turns, self.turns), (seconds, self.seconds)
        return any(limit is not None and reached >= limit for reached, limit in limits)


PLAIN_LESSON = Lesson({0: BLURB_LINE}, seconds=9, bot_level=Level.EASY)


def prompts_every(seconds: int, *lines: str) -> dict[int, str]:
    return {seconds * number: line for number, line in enumerate(lines)}
