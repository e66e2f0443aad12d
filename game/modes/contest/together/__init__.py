"""Beat the Sock, as a variant of the Pie-Eating Contest."""

from dataclasses import replace

from game.engine.lesson import Lesson, prompts_every
from game.engine.mode import Mode, Sounds
from game.modes.contest.together.options import TOGETHER
from game.modes.contest.together.sounds import TogetherEffect
from game.modes.options import PRACTICE
from game.system.language import translatable

_LESSON = Lesson(
    prompts_every(3, "lesson_together_1", "lesson_together_2", "lesson_together_3"),
    seconds=9,
    house=PRACTICE.set(TOGETHER.set({}, True), True),
)


def variant_of(contest: Mode) -> Mode:
    return replace(
        contest,
        id="together",
        package=__name__,
        title=translatable("Beat the Sock"),
        blurb=translatable("Feed everyone before the Sock gets here!"),
        art=(*contest.art, "together", "siege/sock"),
        sounds=Sounds(tune="together", lines=contest.sounds.lines, effects=tuple(TogetherEffect)),
        lesson=_LESSON,
    )
