"""What is heard as a clock runs down: the last seconds of a match, or those before the custard."""

from game.engine.real_time import TICKS_A_SECOND
from game.kit.world import World
from game.modes.fight.drawing.call_outs import call_out
from game.modes.fight.drawing.hud import HURRY_SECONDS, Scorebar, seconds_left
from game.modes.fight.drawing.knockout.custard import WARNS
from game.modes.fight.drawing.knockout.rounds_bar import seconds_to_custard
from game.modes.fight.play.knockout import wins_needed
from game.modes.fight.play.state import FightView, Format
from game.modes.fight.sounds import FightEffect

_CUSTARD_COUNT = 3  # seconds


class Announcements:
    def __init__(self, world: World, scorebar: Scorebar) -> None:
        self._world, self._audio, self._scorebar = world, world.context.audio, scorebar

    def tick(self, before: FightView, after: FightView) -> None:
        if after.over or after.siege or after.terms.format is Format.PRACTICE:
            return
        if not after.rounds:
            self._count_to_the_end(before, after)
        elif after.round_ticks >= 0:
            self._count_to_the_custard(before, after)

    def _count_to_the_end(self, before: FightView, after: FightView) -> None:
        if after.tied and not before.tied:
            self._audio.play(FightEffect.WHISTLE)
            call_out(self._world, "fight_tie_break")
        elif seconds_left(before) != (seconds := seconds_left(after)) <= HURRY_SECONDS:
            self._count()
            self._audio.tension(1)
            if seconds == HURRY_SECONDS:
                self._audio.say("fight_ten_seconds")

    def _count_to_the_custard(self, before: FightView, after: FightView) -> None:
        if after.round_ticks == WARNS:
            self._audio.play(FightEffect.CUSTARD)
            call_out(self._world, "fight_custard")
        if seconds_to_custard(before) != seconds_to_custard(after) <= _CUSTARD_COUNT:
            self._count()
        if not after.round_ticks % TICKS_A_SECOND:
            self._audio.tension(float(after.round_ticks >= WARNS or _may_decide_the_match(after)))

    def _count(self) -> None:
        self._scorebar.bounce_middle()
        self._audio.play(FightEffect.LAST_SECONDS)


def _may_decide_the_match(view: FightView) -> bool:
    """Two are left, and one of them needs only this round."""
    left = [won for won, driver in zip(view.points, view.drivers, strict=True) if not driver.out]
    needed = wins_needed(len(view.points))
    return len(left) == 2 and (view.terms.is_final or max(left) == needed - 1)
