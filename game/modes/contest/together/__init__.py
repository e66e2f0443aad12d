"""Beat the Sock, as a variant of the Pie-Eating Contest."""

from dataclasses import replace
from typing import Any

from game.engine.lesson import Lesson
from game.engine.mode import Mode
from game.engine.setup import Player, Setup
from game.modes.contest.rules import ORIGINAL_KIDS
from game.modes.contest.together.options import TOGETHER, TRACK, Track
from game.modes.contest.together.sounds import TogetherEffect
from game.modes.options import PRACTICE
from game.system.language import translatable

_PRACTICE = Setup(
    "contest", 0, (Player("billy"), Player("annie")), PRACTICE.set(TOGETHER.set({}, True), True)
)
_PROMPTS = {0: "lesson_together_1", 4: "lesson_together_2", 8: "lesson_together_3"}


def variant_of(contest: Mode) -> Mode:
    def for_cup(setup: Setup) -> Setup:
        """A big table starts with a slice more, so the short track is its fair one."""
        track = Track.SHORT if len(setup.players) > len(ORIGINAL_KIDS) else Track.MEDIUM
        return replace(contest.for_cup(setup), house=TRACK.set(setup.house, track.value))

    return replace(
        contest,
        id="together",
        title=translatable("Beat the Sock"),
        blurb=translatable("Feed everyone before the Sock gets here!"),
        lesson=Lesson(_PRACTICE, prompts=_PROMPTS),
        show=_show,
        art=(*contest.art, "together", "fight/sock"),
        preview=_preview,
        controls=_controls,
        effects=tuple(TogetherEffect),
        for_cup=for_cup,
    )


def _show() -> Any:
    from game.modes.contest.together.show import TogetherShow

    return TogetherShow


def _preview() -> Any:
    from game.modes.contest.together.preview import draw_preview

    return draw_preview


def _controls() -> Any:
    from game.modes.contest.together.controls import PointingControls

    return PointingControls
