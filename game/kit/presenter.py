"""A match on its way to the screen: flow, show and context, kept in step."""

from collections.abc import Mapping
from typing import Any

from pygame.math import clamp

from game.engine.feats import Feat
from game.engine.flow import Flow, FlowState, Pilot
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.rules import Move, Standing, Step
from game.graphics.canvas import Canvas
from game.graphics.motion import ScriptPlayer, Scripts
from game.kit.context import ShowContext
from game.kit.show import Show
from game.ui.birthday import draw_bunting

_BRISK_SPEED = 1.3  # of a game with no clock in a Cup; a faster game speed is not added to


class Presenter:
    def __init__(
        self,
        mode: Mode,
        match: Match[Any],
        pilot: Pilot,
        context: ShowContext,
        show: type[Show[Any]],
    ) -> None:
        self.mode = mode
        self.match = match
        self.context = context
        self.flow = Flow(match, pilot)
        self.show = show(context, match.view)
        self.script = ScriptPlayer()  # the one that play waits for
        self._alongside = Scripts()  # those that it does not
        self.cursors: Mapping[int, Move] = {}  # what each person is pointing at
        self._stage_time = 0.0
        self._opened = False
        self._take_off_wiped_cream()

    @property
    def over(self) -> bool:
        return self.flow.phase is FlowState.OVER

    @property
    def revealed(self) -> Standing:
        """As far as the show has got, which the match may be a step ahead of."""
        return self.mode.rules.standing(self.show.view)

    def offer(self, move: Move) -> bool:
        step = self.flow.offer(move)
        if step:
            self._player_for(step).start(self.show.perform(step))
            self._settle()
        return step is not None

    def resume(self) -> None:
        """After a pause."""
        if self.flow.phase is FlowState.CHOOSING and (script := self.show.resumption()):
            self.flow.hold()
            self.script.start(script)

    def aim(self) -> None:
        """Tells the show who may move, and what they are pointing at."""
        choices = {seat: self.flow.moves(seat) for seat in range(len(self.context.seats))}
        self.show.aims = {
            seat: moves[0] if len(moves) == 1 else self.cursors.get(seat)
            for seat, moves in choices.items()
            if moves
        }

    def update(self, dt: float, speed: float = 1) -> None:
        """`dt` is in seconds of play, which pass `speed` times as fast as real ones."""
        if self.context.brisk and not self.mode.real_time:
            haste = clamp(_BRISK_SPEED / speed, 1, _BRISK_SPEED)
            dt, speed = dt * haste, speed * haste
        if not self._opened:
            self._opened = True
            if not self.match.standing.over:
                self.script.start(self.show.opening(fresh=not self.match.steps))
        if self.context.frozen(dt):
            return
        camera_dt, dt = dt, dt * self.context.camera.time_rate
        self._alongside.update(dt)
        self.script.update(dt)
        self._settle()
        self._make_due_moves(dt)
        self.aim()
        self.show.update(dt)
        self.context.update(dt, speed)
        self.context.camera.update(camera_dt)
        if not self.context.settings.reduced_motion:
            self._stage_time += dt

    def draw(self, canvas: Canvas) -> None:
        self.draw_bare(canvas)
        self.context.caption.draw(canvas, self.context.settings.reduced_motion)

    def draw_bare(self, canvas: Canvas) -> None:
        if self.show.hides_stage:
            self.context.stage.paint_ahead(canvas)
        else:
            self.context.camera.film(canvas, self.draw_stage)
        self.context.lens.draw(canvas)
        self.show.draw_hud(canvas)

    def draw_stage(self, canvas: Canvas) -> None:
        if self.show.has_own_set:
            self.show.draw(canvas)
            return
        self.context.stage.draw_back(canvas, self._stage_time)
        if not (canvas.blur or self.mode.arena):
            draw_bunting(canvas, self.context.players)
        self.show.draw(canvas)
        self.context.stage.draw_front(canvas, self._stage_time)

    def _take_off_wiped_cream(self) -> None:
        """A match that is continued brings back all its splats, even those that were wiped off."""
        stats = self.mode.stats
        if not stats.splats_worn:
            return
        for seat, worn in enumerate(stats.splats_worn(self.match)):
            kid = self.context.kids[seat]
            # Cream from a Cup's earlier rounds stays on a face that has not been wiped since.
            if worn < kid.cream.splats and worn < stats.feats(self.match)[seat][Feat.SPLAT]:
                kid.cream.wipe()
                self.context.cast.mess_up(kid.id, worn)

    def _make_due_moves(self, dt: float) -> None:
        """In real time the bots answer each tick, and a fast clock ticks again in the same step."""
        moves = self.flow.due(dt)
        while moves:
            taken = [self.offer(move) for move in moves]
            moves = self.flow.due(0) if self.mode.real_time and any(taken) else []

    def _player_for(self, step: Step[Any]) -> ScriptPlayer | Scripts:
        if not self.mode.real_time or self.show.stops_play(step) or self.match.standing.over:
            return self.script
        return self._alongside

    def _settle(self) -> None:
        if not self.script.busy:
            self.flow.shown()
