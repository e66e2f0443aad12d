"""Cream Cannon on screen. It learns what anybody chose only from the bang."""

from dataclasses import replace
from random import Random
from typing import cast

from game.audio.output import Effect
from game.engine.rules import Step
from game.graphics.camera import WIDE
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ScriptPlayer
from game.kit.context import ShowContext
from game.kit.show import Show
from game.kit.suspense import Suspense
from game.modes.cannon import acting, shots
from game.modes.cannon.counters import PIE, draw_stall, draw_wind_ups, score_spot
from game.modes.cannon.flights import Flight
from game.modes.cannon.gun import Gun, Look
from game.modes.cannon.habits import draw_habits
from game.modes.cannon.hint import draw_hint
from game.modes.cannon.places import bench_for, places_of, stall_of
from game.modes.cannon.rules import BANG, WIND_UP_SECONDS, Bang, CannonView
from game.modes.cannon.sounds import CannonEffect
from game.modes.cannon.volley import Volley
from game.props.kid import Feeling, Gesture, Kid, body
from game.ui.prompt import draw_prompt

_PUMPS = 4  # in a wind-up
_STAR, _STAR_SIZE, _STAR_SECONDS = "icon/star", 0.7, 0.45
_HINT_SECONDS = 3


class CannonShow(Show[CannonView]):
    def __init__(self, context: ShowContext, view: CannonView) -> None:
        super().__init__(context, view)
        self._gun = Gun(context.settings)
        self._volley = Volley(context, self._gun, Random(context.effects_seed))
        self._bench = bench_for(len(view.targets), context.stage.places(2)[0].base.y)
        self._winding = ScriptPlayer()  # it runs beside the clock, and no move reaches it
        self._hidden: tuple[int, ...] = ()  # the seats that are down behind their stalls
        self._hint: tuple[str, float] | None = None  # in a lesson: what holding does, and its size
        self._exposed: tuple[Bang, ...] | None = None
        self._take_places()
        if view.bangs and not view.over:
            self._restore_cream()

    def opening(self, fresh: bool) -> Script:
        if self.view.over:
            return
        if self.context.teaching:
            yield from self._demonstrate()
        elif fresh:
            yield from self._bring_on_gunner()
        yield from self._get_ready(0.8)

    def resumption(self) -> Script:
        """The wind-up starts again, as the clock does."""
        self._winding = ScriptPlayer()
        return self._get_ready(0.8)

    def stops_play(self, step: Step[CannonView]) -> bool:
        return step.move == BANG

    def perform(self, step: Step[CannonView]) -> Script:
        if step.move != BANG:
            self.view = step.after
            return
        self._winding = ScriptPlayer()
        bang = step.after.bangs[-1]
        scored = step.before.after(bang)
        self.view = replace(scored, scores=step.before.scores)
        if bang.fired:
            yield from self._fire(bang, scored)
        else:
            yield from self._volley.puff(bang)
        if step.after.over:
            self._gun.settle()
            self.context.camera.move_to(WIDE, 0.3)
            best = max(scored.scores)
            winners = [seat for seat in scored.seats if scored.scores[seat] == best]
            yield from Suspense(self.context).celebrate(winners)
        elif step.after.turn == scored.turn:
            yield from self._get_ready(0.25)
        else:
            yield from self._change_gunner(step.after)
            yield from self._get_ready(0.9)

    def encore(self) -> Script | None:
        return self._volley.again()

    def expose(self, secrets: object) -> None:
        self.context.camera.move_to(WIDE)
        self._exposed = cast(tuple[Bang, ...], secrets)

    def update(self, dt: float) -> None:
        self._winding.update(dt)
        self._gun.update(dt)
        self._volley.flights.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self._exposed:
            return
        seen = [seat for seat in self.view.seats if self._is_seen(canvas, seat)]
        if self._bench and not self._hidden:
            self._bench.draw(canvas)
        self.context.spray.draw_landed(canvas)
        for kid in body.back_to_front(self.kids[seat] for seat in seen):
            kid.draw(canvas)
        self._gun.draw(canvas)
        self.context.spray.draw_flying(canvas)
        self._volley.flights.draw(canvas)
        for seat in seen:
            draw_stall(canvas, self._stalls[seat], self.view, seat, self.context.seats[seat])
        if canvas.view is None:
            draw_wind_ups(canvas, self.view, self._winding.busy)
        if self._winding.busy or self._hint:
            self._draw_buttons(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        if self._exposed:
            draw_habits(canvas, self.context.seats, self._exposed, self.view.wind_ups)
        elif self._hint:
            draw_hint(canvas, *self._hint, self._time)

    @property
    def _time(self) -> float | None:
        """For things that bob, unless motion is reduced."""
        return None if self.context.settings.reduced_motion else self.context.time

    @property
    def _follows_pies(self) -> bool:
        """Two rows fill the screen as they are, and reduced motion would make many cuts of it."""
        return not (self._bench or self.context.wants_few_cuts or self.context.teaching)

    def _is_seen(self, canvas: Canvas, seat: int) -> bool:
        """A kid and their stall are drawn together, or not at all."""
        return seat not in self._hidden and canvas.sees(self._stalls[seat])

    def _film_everyone(self, seconds: float) -> float:
        calm = self.context.wants_few_cuts
        return self.context.camera.move_to(WIDE if calm else shots.on_everyone(self.view), seconds)

    def _draw_buttons(self, canvas: Canvas) -> None:
        """Of those whose button decides anything."""
        view = self.view
        for number, seat in enumerate(self.context.seats):
            if seat.button and view.left[number] and not view.must_spend(number):
                stall = self._stalls[number]
                draw_prompt(
                    canvas, seat.button, (stall.right - 62, stall.top - 26), 0.6, self._time
                )

    def _take_places(self) -> None:
        places = places_of(self.view)
        self._stalls = [stall_of(place) for place in places]
        for kid, place in zip(self.kids, places, strict=True):
            kid.base, kid.size = place.base, place.size

    def _restore_cream(self) -> None:
        """A match that is continued brings all its cream back, but only this turn's was left."""
        volleys = [bang for bang in self.view.bangs if bang.turn == self.view.turn and bang.fired]
        for seat, kid in enumerate(self.kids):
            kid.cream.wipe()
            self.context.cast.mess_up(kid.id, sum(seat not in bang.spent for bang in volleys))

    def _demonstrate(self) -> Script:
        self._hint = PIE, 1
        self.kids[self.view.gunner].act(Gesture.WAVE)
        yield _HINT_SECONDS
        self._hint = acting.LID, 0.46
        for animation in (acting.RAISE_LID, acting.PEEK):
            for seat in self.view.targets:
                self.kids[seat].perform(animation)
            yield _HINT_SECONDS / 2
        self._hint = None

    def _change_gunner(self, view: CannonView) -> Script:
        """Everyone ducks, and comes up clean."""
        self._gun.settle()
        self.context.audio.play(Effect.WIPE)
        for kid in self.kids:
            kid.perform(acting.DUCK_DOWN)
        yield 0.35
        self.view = view
        self._take_places()
        for kid in self.kids:
            kid.cream.wipe()
        yield from self._bring_on_gunner()

    def _bring_on_gunner(self) -> Script:
        context, gunner = self.context, self.kids[self.view.gunner]
        self._hidden = self.view.targets
        for seat in self._hidden:
            self.kids[seat].perform(acting.DUCK_DOWN)
        context.camera.move_to(shots.ON_GUNNER, 0.35)
        context.say(f"turn_{gunner.id}")
        context.audio.play(Effect.RELOAD)
        gunner.look_at(None)
        gunner.feel(Feeling.DETERMINED)
        gunner.act(Gesture.WAVE)
        self._gun.pump(0)
        yield 1.4
        yield context.camera.move_to(WIDE, 0.3)
        self._hidden = ()
        context.audio.play(Effect.POP)

    def _get_ready(self, seconds: float) -> Script:
        """Ends as the clock starts. A clock that has already run out is waited for once more."""
        view = self.view
        self._gun.settle()
        self._film_everyone(0.3)
        for seat, kid in enumerate(self.kids):
            kid.rest()
            if seat == view.gunner:
                kid.feel(Feeling.DETERMINED)
                kid.look_at(self.kids[view.targets[-1]].face)
                continue
            kid.feel(Feeling.NERVOUS if view.left[seat] else Feeling.DREAD)
            kid.look_at(self._gun.muzzle)
            if view.left[seat]:
                kid.perform(acting.READY)
        yield seconds
        self.context.say()
        self._winding.start(self._wind_up())
        if view.wound:
            yield WIND_UP_SECONDS

    def _wind_up(self) -> Script:
        view, audio = self.view, self.context.audio
        audio.tension(shots.risk(view))
        self._take_cover()
        self.kids[view.gunner].perform(acting.WIND)
        self._gun.light(WIND_UP_SECONDS)
        for pump in range(1, _PUMPS + 1):
            self._gun.pump(pump / _PUMPS)
            audio.play(CannonEffect.SWELL, pan=-0.4)
            audio.play(Effect.CLICK, step=3 * pump - 1, pan=-0.4)
            if pump == _PUMPS - 1:
                self._gun.look = Look.STRAINING
                for seat in view.targets:
                    self.kids[seat].feel(Feeling.WINCE if view.left[seat] else Feeling.DREAD)
            yield WIND_UP_SECONDS / _PUMPS

    def _take_cover(self) -> None:
        """Whoever has no lid left gets behind a neighbour who has, or else shrinks from the gun."""
        view = self.view
        shields: list[Kid] = [self.kids[seat] for seat in view.targets if view.left[seat]]
        targets = [self.kids[seat] for seat in view.targets]
        for kid in (self.kids[seat] for seat in view.targets if not view.left[seat]):
            if near := [other for other in body.neighbours(kid, targets) if other in shields]:
                shields.remove(near[0])
                body.hide_behind(kid, near[0])
            else:
                body.lean_away(kid, self._gun.muzzle)

    def _fire(self, bang: Bang, scored: CannonView) -> Script:
        context, last_pie = self.context, not scored.left[bang.gunner]
        if last_pie:
            context.camera.slow_down(0.45, 0.6)
        if self._follows_pies:
            context.camera.move_to(shots.ON_TARGETS, 0.3)
        yield from self._volley.fire(bang)
        if last_pie:
            if len(bang.blockers) < len(scored.targets):
                body.fall_off_chair(self.kids[bang.gunner], self._gun.muzzle)
            yield 0.4
            yield context.camera.move_to(WIDE, 0.3)
        else:
            self._film_everyone(0.2)
        for seat in scored.targets:
            scorer = seat if seat in bang.blockers else bang.gunner
            start, end = (
                self.kids[seat].face - (0, 200 * self.kids[seat].size),
                score_spot(self._stalls[scorer]),
            )
            self._volley.flights.append(Flight(_STAR, _STAR_SIZE, start, end, _STAR_SECONDS, 120))
        yield _STAR_SECONDS
        self.view = scored
        context.audio.play(Effect.POINT, step=len(scored.targets) - len(bang.blockers))
        yield 0.6 if last_pie else 0.3
