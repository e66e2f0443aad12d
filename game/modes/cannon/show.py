"""Cream Cannon on screen. It learns what anybody chose only from the bang."""

from dataclasses import replace
from typing import cast

from game.audio.output import Effect
from game.engine.by_seat import places_by
from game.engine.rules import Step
from game.graphics.camera import WIDE
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ScriptPlayer
from game.kit.balloons import TiedBalloons
from game.kit.celebration import celebrate
from game.kit.context import ShowContext
from game.kit.lineup import Lineup
from game.kit.plate import shelf_of
from game.kit.scoreboard import STAR
from game.kit.show import Show
from game.kit.world import Depth
from game.modes.cannon import acting, shots
from game.modes.cannon.counters import PIE, draw_shelf, draw_wind_ups
from game.modes.cannon.gun import BAGS, Gun, Look
from game.modes.cannon.habits import draw_habits
from game.modes.cannon.hint import draw_hint
from game.modes.cannon.places import bench_for, spots_of
from game.modes.cannon.rules import BANG, WIND_UP_SECONDS, Bang, CannonView
from game.modes.cannon.sounds import CannonEffect
from game.modes.cannon.volley import Volley
from game.props.kid import Feeling, Gesture, Kid, body

_PUMPS = 4  # in a wind-up
_ABOVE_A_FACE = 200  # where a star sets off, at size 1
_HINT_SECONDS = 3
_IN_THE_HAIR = 105, -120  # where balloons are tied: the heads of a crowd touch


class CannonShow(Show[CannonView]):
    made_art = tuple(BAGS.values())

    def __init__(self, context: ShowContext, view: CannonView) -> None:
        super().__init__(context, view)
        world = self.world
        # The lower row stands in front of the cream on the table.
        self._lineup = Lineup(world, self._is_asked, view.scores, spots_of(view), Depth.FRONT)
        self.scoreboard = self._lineup.scoreboard
        self._gun = world.add(Gun(world), Depth.FRONT)
        self._volley = Volley(world, self._gun)
        self._bench = bench_for(len(view.targets), context.stage.places(2)[0].base.y)
        self._winding = ScriptPlayer()  # it runs beside the clock, and no move reaches it
        self._hint: tuple[str, float] | None = None  # in a lesson: what holding does, and its size
        world.each_step(lambda dt: self._winding.update(dt))
        world.add(self._draw_bench, Depth.BACK)
        world.add(TiedBalloons(world, self._balloons_in_sight, _IN_THE_HAIR), Depth.SIGNS)
        world.add(self._draw_counters, Depth.SIGNS)
        world.add(self._draw_hint, Depth.HUD)

    def opening(self, fresh: bool) -> Script:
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
        self.view = replace(scored, scores=step.before.scores, balloons=step.before.balloons)
        if bang.fired:
            yield from self._fire(bang, scored)
        else:
            yield from self._volley.puff(bang)
        if step.after.over:
            self._gun.settle()
            self.context.camera.move_to(WIDE, 0.3)
            yield from celebrate(self.context, places_by(scored.scores)[0])
        elif step.after.turn == scored.turn:
            yield from self._get_ready(0.25)
        else:
            yield from self._change_gunner(step.after)
            yield from self._get_ready(0.4 if self.context.brisk else 0.9)

    def encore(self) -> Script | None:
        return self._volley.again()

    def expose(self, secrets: object) -> None:
        seats, bangs = self.context.seats, cast(tuple[Bang, ...], secrets)
        wind_ups = self.view.wind_ups
        self.world.clear()
        self.world.add(lambda canvas: draw_habits(canvas, seats, bangs, wind_ups), Depth.HUD)

    def _is_asked(self, seat: int) -> bool:
        """Of people, those whose button decides anything."""
        decides = self.view.left[seat] > 0 and not self.view.must_spend(seat)
        listening = self._winding.busy or self._hint is not None
        return decides and listening and self.context.seats[seat].button is not None

    def _balloons_in_sight(self, seat: int) -> int:
        return 0 if seat in self._lineup.hidden else self.view.balloons[seat]

    def _draw_bench(self, canvas: Canvas) -> None:
        if self._bench and not self._lineup.hidden:
            self._bench.draw(canvas)

    def _draw_counters(self, canvas: Canvas) -> None:
        for seat in self._lineup.in_sight:
            draw_shelf(canvas, shelf_of(self.scoreboard.plate(seat)), self.view, seat)
        if canvas.view is None:
            draw_wind_ups(canvas, self.view, self._winding.busy)

    def _draw_hint(self, canvas: Canvas) -> None:
        if self._hint:
            draw_hint(canvas, *self._hint, lift=max(0, self.world.wave(_HINT_SECONDS)))

    def _film_everyone(self, seconds: float) -> None:
        self.world.film(shots.on_everyone(self.view), seconds)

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
        self._lineup.arrange(spots_of(view))
        for kid in self.kids:
            kid.cream.wipe()
        yield from self._bring_on_gunner()

    def _bring_on_gunner(self) -> Script:
        context, gunner = self.context, self.kids[self.view.gunner]
        self._lineup.hidden = self.view.targets
        for seat in self._lineup.hidden:
            self.kids[seat].perform(acting.DUCK_DOWN)
        context.camera.move_to(shots.ON_GUNNER, 0.35)
        context.say(f"turn_{gunner.id}")
        context.audio.play(Effect.RELOAD)
        gunner.look_at(None)
        gunner.feel(Feeling.DETERMINED)
        gunner.act(Gesture.WAVE)
        self._gun.pump(0)
        yield 0.9 if context.brisk else 1.4
        yield context.camera.move_to(WIDE, 0.3)
        self._lineup.hidden = ()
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
        if not self._bench:  # two rows fill the screen as they are
            self.world.film(shots.ON_TARGETS, 0.3)
        yield from self._volley.fire(bang)
        self.view = replace(self.view, balloons=scored.balloons)
        if last_pie:
            if len(bang.blockers) < len(scored.targets):
                body.fall_off_chair(self.kids[bang.gunner], self._gun.muzzle)
            if not context.brisk:
                yield 0.4
            yield context.camera.move_to(WIDE, 0.3)
        else:
            self._film_everyone(0.2)
        for seat in (seat for seat in scored.targets if seat not in bang.lifted):
            scorer = seat if seat in bang.blockers else bang.gunner
            kid = self.kids[seat]
            self.scoreboard.award(scorer, 1, kid.face - (0, _ABOVE_A_FACE * kid.size))
        yield STAR.seconds
        self.view = scored
        context.audio.play(Effect.POINT, step=len(scored.targets) - len(bang.blockers))
        yield 0.1 if context.brisk else 0.6 if last_pie else 0.3
