"""The players play a little of the game themselves, while the announcer explains."""

import math
from collections.abc import Callable

from game.catalog import practice_match
from game.engine.flow import FlowState
from game.engine.mode import Mode
from game.engine.pilots import Autopilot
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.input.devices import DIRECTIONS, Action, Press
from game.input.seating import Party
from game.kit.parts import controls_of
from game.props.kid.cast import Cast
from game.scenes.match.lesson.base import SECONDS_TO_HEAR, LessonScene
from game.scenes.presenting.presenters import present, start_match_sounds
from game.scenes.services import Services

_PATIENCE, _SCANNER_PATIENCE = 5, 20  # seconds without a press, before a bot makes the move
_TABLE_PATIENCE = 15  # with no press from anybody, bots no longer wait for each in turn
_LAST_TURN_SECONDS = 2.2  # to see how it came out


class PracticeScene(LessonScene):
    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        super().__init__(services, mode, party, then)
        assert mode.lesson
        lesson = self._lesson = mode.lesson
        left_out = party.opponent if lesson.alone else None
        self._chairs = [chair for chair in party.chairs if chair is not left_out]
        if mode.rules.takes_turns:  # its few turns are for people
            self._chairs.sort(key=lambda chair: chair.device is None)
        match = practice_match(mode, tuple(chair.player for chair in self._chairs))
        self._pilot = Autopilot(match, mode.bot, {}, mode.real_time)
        cast = Cast(services.settings)
        self.presenter = present(
            services, match, self._pilot, cast, self._chairs, teaching=True, from_left=party.chairs
        )
        self._controls = controls_of(mode)(self.presenter, self._chairs, services.input)
        self._waited = [0.0] * len(self._chairs)  # for each seat, since its last press
        self._pressed_at = self._since_last_turn = self._heard_at = 0.0
        self._captions = sorted(lesson.prompts.items())  # those still to be said

    def enter(self) -> None:
        start_match_sounds(self.presenter)

    def release(self, press: Press) -> None:
        self._controls.release(press)

    def _skips(self, action: Action) -> bool:
        return action is Action.PAUSE if self._controls.takes_back else super()._skips(action)

    def _play_with(self, press: Press) -> None:
        self._pressed_at = self._time
        steers = press.action in DIRECTIONS or press.at is not None
        for seat, device in enumerate(chair.device for chair in self._chairs):
            if device == press.device or (device and steers and press.device.steers_for(device)):
                self._waited[seat] = 0
        self._controls.press(press)

    def _teach(self, dt: float) -> None:
        presenter = self.presenter
        if not self._is_deserted:  # or a stick at rest would stop the bot that stands in
            self._controls.prepare()
        if self._controls.is_steering:
            self._pressed_at = self._time
        self._seat_bots(dt)
        presenter.update(dt)
        played_out = self._lesson.is_played_out(presenter.revealed.turns, self._time)
        self._since_last_turn += dt * played_out
        if played_out:
            self._make_play_wait()
        self._explain(played_out or presenter.over)
        self._controls.update(dt)
        seen = self._since_last_turn >= _LAST_TURN_SECONDS if played_out else presenter.over
        if seen and self._heard and not self._captions:
            self._finish()

    def _seat_bots(self, dt: float) -> None:
        """Also for anybody whose pad is gone or who does not press, so the rest need not wait."""
        levels = {}
        for seat, chair in enumerate(self._chairs):
            if self.presenter.flow.moves(seat) and not self._mode.real_time:
                self._waited[seat] += dt
            silent = self._is_deserted or self._waited[seat] > (
                _SCANNER_PATIENCE if chair.person.scan else _PATIENCE
            )
            if silent or not (chair.device and self._services.input.connected(chair.device)):
                levels[seat] = self._lesson.bot_level
        self._pilot.levels = levels

    def _explain(self, ended: bool) -> None:
        """Where lines go by progress, the next move waits until its line has begun."""
        progress, presenter = self._lesson.progress, self.presenter
        reached = progress(presenter.show.view) if progress else self._time
        due = self._is_due(math.inf if ended else reached)
        if due and self._heard:
            self._say_next()
        elif due and progress:
            self._make_play_wait()

    def _make_play_wait(self) -> None:
        def wait() -> Script:
            while not self._heard or self._since_last_turn:
                yield 0

        if self.presenter.flow.phase is FlowState.CHOOSING:
            self.presenter.flow.hold()
            self.presenter.script.start(wait())
            self.presenter.aim()

    def _draw_lesson(self, canvas: Canvas) -> None:
        self.presenter.draw(canvas)

    @property
    def _is_deserted(self) -> bool:
        return self._time - self._pressed_at > _TABLE_PATIENCE and not self._party.scans

    @property
    def _heard(self) -> bool:
        return self._time >= self._heard_at

    def _is_due(self, progress: float) -> bool:
        return bool(self._captions) and self._captions[0][0] <= progress

    def _say_next(self) -> None:
        self.presenter.context.caption.say(self._captions.pop(0)[1])
        self._heard_at = self._time + SECONDS_TO_HEAR
