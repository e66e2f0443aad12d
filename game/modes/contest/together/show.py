"""Beat the Sock on screen: the Contest, with the pie moved over to make room for the Sock."""

from typing import cast

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.engine.rules import Step
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.modes.contest import signs
from game.modes.contest.rules import ContestView, PutBack
from game.modes.contest.show import ContestShow
from game.modes.contest.together.pointers import Pointers
from game.modes.contest.together.rules import Crept, TogetherView
from game.modes.contest.together.sounds import TogetherEffect
from game.modes.contest.together.track import SockTrack
from game.props.kid import Feeling, Gesture
from game.shows.context import ShowContext, pan_at
from game.shows.impact import make_impact

_ON_THE_SOCK = Shot((1400, 630), 1.3, blur=1)
_CLOSE = 2  # steps left: from here the camera goes in on the Sock, and the kids are afraid
_PLATES = Vector2(148, 56)
_ABOVE_THE_CROWN = 690  # from a kid's base, at size 1
_HIGHEST_PLATES = 176


class TogetherShow(ContestShow):
    title_clip = "game_together"
    pie_x = 570

    def __init__(self, context: ShowContext, view: TogetherView) -> None:
        super().__init__(context, view)
        self.track = SockTrack(view.track, view.steps_left, context.settings)
        self.pointers = Pointers(self.kids, self.tray)
        self.track.splatted = view.over and view.steps_left > 0
        self.track.has_pies = not view.over

    def prepare(self, canvas: Canvas) -> None:
        super().prepare(canvas)
        self.track.prepare(canvas)

    def perform(self, step: Step[ContestView]) -> Script:
        for seat in range(len(self.kids)):
            self.pointers.withdraw(seat)
        yield from super().perform(step)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.track.update(dt)
        self.pointers.update(dt)

    def draw_hud(self, canvas: Canvas) -> None:
        """The track has the cards' place, and each kid's plates are over their head."""

    def _draw_table(self, canvas: Canvas) -> None:
        super()._draw_table(canvas)
        if self._exposed:
            return
        self.track.draw(canvas)
        if not self.view.over:
            for seat, area in enumerate(self._cards):
                signs.draw_plates(canvas, area, self.view.flavour(seat), self.diners.eaten[seat])
            self.pointers.draw(canvas)

    def _card_areas(self) -> list[FRect]:
        crowns = (kid.base - (0, _ABOVE_THE_CROWN * kid.size) for kid in self.kids)
        return [
            FRect((0, 0), _PLATES).move_to(center=(x, max(y, _HIGHEST_PLATES))) for x, y in crowns
        ]

    def _bring_in_the_pie(self) -> Script:
        yield from super()._bring_in_the_pie()
        if not self.context.teaching:
            self.context.say("together_creeps")
            self.diners.watch(self.track.face)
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
        self._active, self.tray.hints = None, after.crumbs
        self.context.audio.tension(0)
        yield from self._win() if after.steps_left else self._lose()

    def _cheer(self, view: TogetherView) -> None:
        for seat, kid in enumerate(self.kids):
            if view.is_full(seat):
                kid.act(Gesture.CHEER)

    def _creep(self, steps_left: int, seen: bool) -> Script:
        context, close = self.context, steps_left < _CLOSE
        context.say("together_seen" if seen else "together_creeps")
        self.diners.watch(self.track.face)
        self.diners.feel(Feeling.DREAD if close else Feeling.NERVOUS)
        if close:
            yield context.camera.move_to(_ON_THE_SOCK, 0.5)
        context.audio.play(TogetherEffect.CREEP, pan=pan_at(self.track.foot))
        yield from self.track.creep()
        yield 0.4
        if close:
            context.say("together_last_step" if steps_left else "together_lost")
            self._cackle()
            yield 1.1
            yield context.camera.move_to(WIDE, 0.4)

    def _cackle(self) -> None:
        self.context.audio.play(TogetherEffect.CACKLE, pan=pan_at(self.track.foot))
        self.track.gloat()

    def _lose(self) -> Script:
        self.track.has_pies = False
        self.track.gloat()
        yield from self.table.throw_pies(self.track.pies, range(len(self.kids)))
        self.context.say("splat")
        yield 0.9
        self._cackle()
        self.diners.feel(Feeling.LAUGH)
        self.context.audio.babble(self.kids[self.view.seat].id, Mood.LAUGH)
        yield 1.6

    def _win(self) -> Script:
        context = self.context
        self.track.has_pies = False
        self.diners.watch(self.track.face)
        yield from self.table.fly_pies(self.track.pies, [self.track.face])
        self.track.splatted = True
        context.spray.burst(self.track.face, 0.6, context.effects_seed, context.settings.sponge)
        make_impact(context, pan_at(self.track.foot))
        yield 0.5
        context.say("together_won")
        context.audio.play(Effect.CHEER)
        self.diners.feel(Feeling.TRIUMPH)
        for kid in self.kids:
            kid.act(Gesture.VICTORY)
        yield 2
