"""A game teaches itself by a very short match, which the players practise."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.engine.rules import Rules
from game.engine.setup import Level, Setup


@dataclass(frozen=True)
class Lesson:
    setup: Setup  # the pupils take its seats
    prompts: Mapping[int, str]  # the announcer's clips, by seconds
    alone: bool = False  # a lone player practises without the bot that they will play against
    turns: int = 0  # it ends after this many; with 0, when the match does
    # From a view, a number for the prompts to go by instead of seconds. Moves then wait for them.
    progress: Callable[[Any], int] | None = None
    arrange: Callable[[Setup], Setup] = lambda setup: setup  # deals for the players that it has
    rules: Rules[Any, Any] | None = None  # for luck that no deal can arrange
    bot_level: Level = Level.HARD
