"""How to play: the players try a few moves, with their own kids and buttons. Nothing counts."""

from collections.abc import Callable

from game.engine.mode import Mode
from game.input.seating import Party
from game.scenes.match.lesson.base import LessonScene
from game.scenes.match.lesson.practice import PracticeScene
from game.scenes.match.lesson.roll_call import RollCallScene
from game.scenes.services import Services

__all__ = ["LessonScene", "lesson_scene"]


def lesson_scene(
    services: Services, mode: Mode, party: Party, then: Callable[[], None]
) -> LessonScene:
    turns = mode.lesson and mode.lesson.turns
    if mode.rules.takes_turns and turns and turns < len(party.people):
        return RollCallScene(services, mode, party, then)
    return PracticeScene(services, mode, party, then)
