"""Puts on one skit after another, and adds what they share: the call, the prizes and the scores."""

from typing import Any

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.engine.real_time import HOLD, TICKS_A_SECOND
from game.engine.rules import CLOCK, Move, Step
from game.graphics.camera import WIDE, Shot
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, overshoot
from game.graphics.palette import INK, PAPER
from game.kit.celebration import celebrate, end_final
from game.kit.context import ShowContext
from game.kit.countdown import USUAL
from game.kit.lid_giving import give_lids
from game.kit.show import Show
from game.kit.world import Depth
from game.modes.rush import MODE, call_card, hud
from game.modes.rush.feats import best_score
from game.modes.rush.prizes import Prize
from game.modes.rush.rules import Called, Judged, Phase, Result, RushView, Started
from game.modes.rush.short_game import ShortGame
from game.modes.rush.skit import Cue, Skit
from game.modes.rush.skits import SKITS
from game.props.cream import Spray
from game.props.kid import Feeling, Gesture
from game.system.language import _

_TITLE_SECONDS = 1.2
_PRIZES_AFTER, _WIPE_AFTER = 0.9, 0.7  # seconds into a result, and into the next call
_COUNTDOWN_AT = 960, 150
_OVER_THE_HEAD, _CHERRY_SIZE = Vector2(0, -400), 1.9  # for a kid of size 1
_POINTS_LIFT, _POINTS_INSET = 62, 36  # from the middle of a plate's right end
_POINTS_SIZES = 40, 52, 64  # by prize
_HIGHEST_CHERRY = 130
_CLOSE_UP, _CLOSING_SECONDS = 1.7, 0.5


class RushShow(Show[RushView]):
    has_own_set = True

    def __init__(self, context: ShowContext, view: RushView) -> None:
        super().__init__(context, view)
        self.world.clear()  # each skit's world has the cream
        self._plates = hud.Plates(self.world, lambda: self.view)
        record = best_score(view)
        self._best = context.settings.bests.get(record[0], 0) if record else 0
        self._prizes = self.world.tween(view.phase is Phase.RESULT)  # how far they have popped up
        self._has_pressed: set[int] = set()  # in this game
        self._ticks_on = 0.0  # since the last tick, up to 1
        self._is_opening = True
        self.skit = self._new_skit()

    @property
    def coming_art(self) -> tuple[str, ...]:
        games = (self.view.programme.game(self.view.number + ahead) for ahead in (0, 1))
        return tuple(name for game in games for name in _art_of(game))

    @property
    def tune(self) -> str:
        return (MODE.sounds.tune, *MODE.sounds.faster_tunes)[self.view.level - 1]

    def opening(self, fresh: bool) -> Script:
        if fresh and self.view.final:
            plates, trophy = self._plates, (WIDTH / 2, type(self.skit).card_y)
            spots = [plates.scoreboard.plate(seat).center for seat in self.view.seats]
            yield from give_lids(self.world, self.view.final.lids, trophy, spots, plates.show_lids)
        elif fresh:
            self.context.say("game_rush", text="")
            yield _TITLE_SECONDS
        self._is_opening = False
        if self.view.phase is Phase.CALL:
            self._call()
        yield from self.resumption() or ()

    def resumption(self) -> Script | None:
        """After a pause, hands need time to find their buttons."""
        if self.view.phase is not Phase.PLAY:
            return None
        return self.world.countdown.run(_COUNTDOWN_AT, USUAL)

    def perform(self, step: Step[RushView]) -> Script:
        self.view = step.after
        if step.move.seat != CLOCK:
            self._show_button(step.move)
            return
        self._ticks_on = max(0, self._ticks_on - 1)
        skit = self.skit
        skit.before = skit.view
        if step.before.phase is Phase.PLAY:
            skit.view = step.after.inner
            skit.on_tick()
        for event in step.events:
            match event:
                case Called():
                    yield from self._change_set(step.before)
                case Started():
                    self.context.audio.play(Effect.GO)
                    skit.on_start()
                case Judged(result):
                    skit.is_judged = True
                    skit.guards.raised.update(result.lidded)
                    skit.world.play(skit.punchline(result.prizes))
                    skit.world.play(self._give_prizes(result))
        if step.after.over:
            yield from self._finish()

    def update(self, dt: float) -> None:
        self._ticks_on = self.skit.between = min(1, self._ticks_on + dt * TICKS_A_SECOND)
        self.skit.world.update(dt)
        super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        canvas.painted_set(f"rush/{self.view.game.id}/set")
        self.skit.world.draw(canvas)

    def draw_hud(self, canvas: Canvas) -> None:
        view = self.view
        if view.over and self.context.camera.shot != WIDE:
            return  # the plates would stand under the wrong players
        self.skit.world.draw_hud(canvas)
        for seat, pressed in zip(view.seats, self.skit.down, strict=True):
            self._plates.draw(canvas, seat, pressed)
            if self._needs_prompt(seat):
                self._plates.draw_prompt(canvas, seat)
        if view.phase is Phase.RESULT and self._prizes.value and not view.final:
            self._draw_points(canvas, view.results[-1])
        hud.draw_progress(canvas, view, self._best)
        if view.phase is Phase.CALL:
            self._draw_call(canvas)
        elif not view.over:
            time_left = self.skit.time_left if view.phase is Phase.PLAY else None
            hud.draw_reminder(canvas, view, time_left)
        super().draw_hud(canvas)

    def _new_skit(self) -> Skit[Any]:
        context, view = self.context, self.view
        context.spray = Spray(())  # what has landed goes with the old set
        context.cast.compose()
        skit = SKITS[view.game.id](Cue(context, view.seats, view.inner))
        skit.is_judged = view.phase is Phase.RESULT
        skit.world.add(self._draw_cherries, Depth.SIGNS)
        return skit

    def _change_set(self, before: RushView) -> Script:
        self._prizes.set(0)
        self._plates.show(self.view)
        self._has_pressed.clear()
        self.skit = self._new_skit()
        self.context.fetch_art(self.coming_art)
        self.context.audio.play(Effect.DING if self.view.level > before.level else Effect.WHOOSH)
        self._call()
        yield _WIPE_AFTER
        splatted = () if before.final else before.results[-1].splatted  # who is out keeps it on
        creamy = [self.kids[seat] for seat in splatted]
        for kid in creamy:
            kid.act(Gesture.WIPE)
        if creamy:
            self.context.audio.play(Effect.WIPE)

    def _call(self) -> None:
        self.context.audio.music(self.tune)
        if final := self.view.final:
            self.context.audio.tension(float(final.may_end))
        self.context.say(*["tie"] * self.view.is_play_off, self.view.game.clip, text="")

    def _show_button(self, move: Move) -> None:
        view, seat, down = self.view, move.seat, move.verb == HOLD
        if seat not in view.seats:
            return
        if view.game.has_secret_choice and view.phase is Phase.PLAY:
            if down:
                self.context.rumble(seat, 0.4, 0.08)  # which only its holder feels
            return
        player = view.seats.index(seat)
        self.skit.down[player] = down and not view.game.has_secret_choice
        if view.is_live(seat):
            self._has_pressed.update([seat] * down)
            (self.skit.on_press if down else self.skit.on_release)(player)

    def _needs_prompt(self, seat: int) -> bool:
        view = self.view
        if not self.context.seats[seat].button:
            return False
        return view.phase is Phase.CALL or (view.is_live(seat) and seat not in self._has_pressed)

    def _give_prizes(self, result: Result) -> Script:
        """Cream that was only a mishap on the way comes off, so that it always means a pie."""
        for seat in self.view.final.left if self.view.final else result.seats:
            if seat not in result.splatted:
                self.kids[seat].cream.wipe()
        yield _PRIZES_AFTER
        self._prizes.to(1, self.world.glide(0.2), overshoot)
        self._plates.show(self.view)
        if self.view.final and Prize.PIE not in result.prizes:
            self.context.say("tie", text="")
        winners = [self.kids[seat] for seat in result.seats_getting(Prize.CHERRY)]
        for kid in winners:
            kid.feel(Feeling.TRIUMPH)
            if not kid.acting:
                kid.act(Gesture.CHEER)
        for seat in result.seats_getting(Prize.CLEAN):
            self.kids[seat].feel(Feeling.RELIEF)
        if winners:
            self.context.audio.play(Effect.POINT, step=min(self.view.number, 11))
            self.context.audio.babble(winners[0].id, Mood.CHEER)

    def _finish(self) -> Script:
        winners = MODE.rules.standing(self.view).winners
        if self.view.final:
            yield from self._end_final(winners)
            return
        celebration = celebrate(self.context, winners)
        seconds = next(celebration)
        if record := best_score(self.view):
            self.context.say("rush_new_best" if record[1] > self._best else "rush_well_played")
        yield seconds

    def _end_final(self, winners: tuple[int, ...]) -> Script:
        """A close-up picks the last clean face out of the row."""
        if len(winners) == 1:
            x, y = self.kids[winners[0]].upright_face
            yield self.world.film(Shot((x, y), _CLOSE_UP), _CLOSING_SECONDS)
        yield from end_final(self.context, winners)

    def _draw_call(self, canvas: Canvas) -> None:
        if self._is_opening:
            call_card.draw_word(canvas, _(MODE.title))
            return
        time = (self.view.ticks + self._ticks_on) / TICKS_A_SECOND
        call_card.draw_card(canvas, type(self.skit), self.view, time, self.world.calm)
        call_card.draw_word(canvas, _(self.view.game.word))

    def _draw_cherries(self, canvas: Canvas) -> None:
        if self.view.phase is not Phase.RESULT or not self._prizes.value:
            return
        for seat in self.view.results[-1].seats_getting(Prize.CHERRY):
            kid = self.kids[seat]
            at = kid.upright_face + _OVER_THE_HEAD * kid.size
            at.y = max(at.y, _HIGHEST_CHERRY)
            size, swell = min(1, round(_CHERRY_SIZE * kid.size, 2)), round(self._prizes.value, 1)
            canvas.sprite("rush/shared/worn_cherry", at, size, stretch=max(0.1, swell))

    def _draw_points(self, canvas: Canvas, result: Result) -> None:
        for seat, prize in zip(result.seats, result.prizes, strict=True):
            plate = self._plates.scoreboard.plate(seat)
            at = plate.right - _POINTS_INSET, plate.centery - _POINTS_LIFT
            canvas.text(f"+{prize.value}", at, _POINTS_SIZES[prize], colour=PAPER, outline=INK)


def _art_of(game: ShortGame) -> tuple[str, ...]:
    return f"rush/{game.id}/", *SKITS[game.id].art
