"""One round, in which bots go gently."""

from game.engine.lesson import Lesson
from game.engine.match import Record
from game.engine.setup import Level, Player, Setup

LESSON = Lesson(
    Record(Setup("showdown", seed=0, players=(Player("billy"), Player("annie")))),
    {3 * number: f"lesson_showdown_{number + 1}" for number in range(4)},
    practice=True,
    turns=1,
    bot_level=Level.EASY,
)
