"""One round, in which bots go gently."""

from game.engine.lesson import Lesson
from game.engine.setup import Level, Player, Setup

LESSON = Lesson(
    Setup("showdown", 0, (Player("billy"), Player("annie"))),
    prompts={3 * number: f"lesson_showdown_{number + 1}" for number in range(4)},
    turns=1,
    bot_level=Level.EASY,
)
