"""Beat the Sock on screen: the Contest, with the Sock's track at one end of the table."""

import math
from typing import cast

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.rules import Step
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.kit import onlookers
from game.kit.context import ShowContext, pan_at
from game.kit.world import Depth
from game.modes.contest import signs
from game.modes.contest.rules import ContestView, PutBack
from game.modes.contest.show import ContestShow
from game.modes.contest.together.pointers import Pointers
from game.modes.contest.together.rules import Crept, TogetherView
from game.modes.contest.together.sounds import TogetherEffect
from game.modes.contest.together.track import SockTrack
from game.props.kid import Feeling, Gesture, body

_CLOSE = 2  # steps left: from here the kids are afraid
_TERROR = 0.85  # as a risk, for those who watch
_SOCK_AS_A_KID = 0.43  # its size


class TogetherShow(ContestShow):
    title_clip = "game_together"

    def __init__(self, context: ShowContext, view: TogetherView) -> None:
        super().__init__(context, view)
        self.track = SockTrack(self.world, view.track, view.steps_left)
        self.pointers = Pointers(self.table)
        self.track.splatted = view.over and view.steps_left > 0
        self.track.has_pies = not view.over
        self.world.animate(self.pointers)
        self.world.add(self._draw_track, Depth.HUD)

    def perform(self, step: Step[ContestView]) -> Script:
        for seat in range(len(self.kids)):
            self.pointers.withdraw(seat)
        yield from super().perform(step)

    def _draw_track(self, canvas: Canvas) -> None:
        if not self._exposed:
            self.track.draw(canvas)
            self.pointers.draw(canvas)

    def _wish_area(self) -> FRect:
        """The track has the other end."""
        return signs.LEFT_END

    def _fright(self, seat: int) -> float:
        view = cast(TogetherView, self.view)
        return _TERROR / math.sqrt(view.steps_left)

    @property
    def _sock(self) -> Vector2:
        return self.table.framing.on_stage(self.track.face)

    @property
    def _pies(self) -> Vector2:
        return self.table.framing.on_stage(self.track.pies)

    def _bring_in_the_pie(self) -> Script:
        yield from super()._bring_in_the_pie()
        if not self.context.teaching:
            self.context.say("together_creeps")
            self.diners.watch(self._sock)
            self.diners.feel(Feeling.SHOCK)
            self._cackle()
            yield 1.3

    def _begin_turn(self) -> None:
        super()._begin_turn()
        view = cast(TogetherView, self.view)
        self.pointers.withdraw(view.seat)
        self.context.audio.tension(1 - (view.steps_left - 1) / view.track)
        afraid = view.steps_left <= _CLOSE < view.track or view.steps_left == 1
        for kid in self.diners.others(view.seat):
            kid.feel(Feeling.NERVOUS if afraid else Feeling.HOPEFUL)

    def _after_pick(self, step: Step[ContestView]) -> Script:
        after = cast(TogetherView, step.after)
        if isinstance(step.events[-1], Crept):
            yield from self._creep(after.steps_left, seen=isinstance(step.events[1], PutBack))
        elif after.is_full(step.move.seat) and not after.over:
            self.context.say("together_full")
            self.context.audio.play(Effect.CHEER)
            self._cheer(after)
            yield 1
        elif after.scores != step.before.scores:
            self._cheer(after)
        self.view = after
        if not after.over:
            self._begin_turn()
            return
        self.diners.stand_out(None)
        self.tray.hints = after.crumbs
        self.context.audio.tension(0)
        yield from self._win() if after.steps_left else self._lose()

    def _cheer(self, view: TogetherView) -> None:
        for seat, kid in enumerate(self.kids):
            if view.is_full(seat):
                kid.act(Gesture.CHEER)

    def _creep(self, steps_left: int, seen: bool) -> Script:
        context = self.context
        context.say("together_seen" if seen else "together_creeps")
        self.diners.watch(self._sock)
        self.diners.feel(Feeling.DREAD if steps_left < _CLOSE else Feeling.NERVOUS)
        context.audio.play(TogetherEffect.CREEP, pan=pan_at(self.track.foot))
        yield from self.track.creep()
        yield 0.4
        if steps_left < _CLOSE:
            context.say("together_last_step" if steps_left else "together_lost")
            yield from self._loom()

    def _loom(self) -> Script:
        """It leaves its track for a moment, to leer at whoever brought it so near."""
        table, seat = self.table, self.view.seat
        table.make_room_beside(seat)
        onlookers.watch(self.diners.others(seat), table.perch, _TERROR)
        body.lean_away(self.kids[seat], table.perch)
        yield 0.2
        self.track.away = True
        self._cackle()
        yield table.stink.pop_out(table.perch)
        yield 1.1
        yield table.stink.hide()
        self.track.away = False
        self.diners.come_up()
        onlookers.relax(self.diners.kids)

    def _cackle(self) -> None:
        self.context.audio.play(TogetherEffect.CACKLE, pan=pan_at(self.track.foot))
        self.track.gloat()

    def _lose(self) -> Script:
        self.track.has_pies = False
        self.track.gloat()
        yield from self.table.throw_pies(self._pies, range(len(self.kids)))
        self.context.say("splat")
        yield 0.9
        self._cackle()
        self.diners.feel(Feeling.LAUGH)
        self.context.audio.babble(self.kids[self.view.seat].id, Mood.LAUGH)
        yield 1.6

    def _win(self) -> Script:
        context = self.context
        self.track.has_pies = False
        self.diners.watch(self._sock)
        yield from self.table.fly_pies(self._pies, [self._sock])
        self.track.splatted = True
        self.world.splat_at(self._sock, _SOCK_AS_A_KID)
        yield 0.5
        context.say("together_won")
        context.audio.play(Effect.CHEER)
        self.diners.feel(Feeling.TRIUMPH)
        for kid in self.kids:
            kid.act(Gesture.VICTORY)
        yield 2
