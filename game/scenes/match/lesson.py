"""How to play: ten seconds of the game, with the players' own kids and buttons. Nothing counts."""

import math
from collections.abc import Callable

from game.catalog import practice_match
from game.engine.flow import FlowState
from game.engine.mode import Mode
from game.engine.pilots import Autopilot
from game.graphics.canvas import Canvas
from game.graphics.motion import Script
from game.graphics.palette import GOLD, INK, PAPER
from game.input.devices import DIRECTIONS, Action, Kind, Press
from game.input.seating import Party
from game.kit.parts import controls_of
from game.props.kid.cast import Cast
from game.scenes.presenting.presenters import present, start_match_sounds
from game.scenes.seating.latecomers import Latecomers
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.layout import TOP_LEFT, TOP_RIGHT

_SECONDS_TO_HEAR = 3  # one sentence is not cut off by the next
_UNSKIPPABLE = 0.7  # the press that opened the lesson may come twice
_PATIENCE, _SCANNER_PATIENCE = 5, 20  # seconds without a press, before a bot makes the move
_LAST_TURN_SECONDS = 1  # to see how it came out
_BADGE, _SKIP = TOP_LEFT, TOP_RIGHT


class LessonScene(Scene):
    """Only Esc, Start or a click on the sign skips it: any other press may be part of the game."""

    shared_keyboard = True

    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        assert mode.lesson
        self._services, self._mode, self._lesson, self._then = services, mode, mode.lesson, then
        left_out = party.opponent if mode.lesson.alone else None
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
        self._latecomers = Latecomers(services, party)
        self._skip_key = "Start" if party.first_device.kind is Kind.PAD else "Esc"
        self._waited = [0.0] * len(self._chairs)  # for each seat, since its last press
        self._time = self._since_last_turn = self._heard_at = 0.0
        self._captions = sorted(mode.lesson.prompts.items())  # those still to be said

    def enter(self) -> None:
        start_match_sounds(self.presenter)

    def press(self, press: Press) -> None:
        if self._latecomers.take(press):
            return
        clicked = press.action is Action.GO and press.at and _SKIP.collidepoint(press.at)
        if press.action is not Action.PAUSE and not clicked:
            self._play_with(press)
        elif self._time > _UNSKIPPABLE:  # that may have been a slip, so it will be offered again
            self._services.audio.hush()
            self._then()

    def release(self, press: Press) -> None:
        self._controls.release(press)

    def update(self, dt: float) -> None:
        presenter = self.presenter
        self._time += dt
        self._latecomers.update(dt)
        self._controls.prepare()
        self._seat_bots(dt)
        presenter.update(dt)
        played_out = self._lesson.is_played_out(presenter.revealed.turns, self._time)
        self._since_last_turn += dt * played_out
        if played_out:
            self._make_play_wait()
        self._explain(played_out or presenter.over)
        self._controls.update(dt)
        seen = presenter.over or self._since_last_turn >= _LAST_TURN_SECONDS
        if seen and self._heard and not self._captions:
            self._finish()

    def draw(self, canvas: Canvas) -> None:
        self.presenter.draw(canvas)
        canvas.panel(_BADGE, GOLD, INK, radius=42)
        canvas.sprite("icon/tap", (_BADGE.left + 56, _BADGE.centery), 0.5)
        canvas.text(_("Try it!"), (_BADGE.centerx + 36, _BADGE.centery), 40, width=190)
        canvas.panel(_SKIP, PAPER, INK, radius=42)
        canvas.text(self._skip_key, (_SKIP.centerx - 36, _SKIP.centery), 40, width=190)
        canvas.sprite("icon/next", (_SKIP.right - 56, _SKIP.centery), 0.5)
        self._latecomers.draw(canvas)

    def _play_with(self, press: Press) -> None:
        steers = press.action in DIRECTIONS or press.at is not None
        for seat, device in enumerate(chair.device for chair in self._chairs):
            if device == press.device or (device and steers and press.device.steers_for(device)):
                self._waited[seat] = 0
        self._controls.press(press)

    def _seat_bots(self, dt: float) -> None:
        """Also for anybody whose pad is gone or who does not press, so the rest need not wait."""
        levels = {}
        for seat, chair in enumerate(self._chairs):
            if self.presenter.flow.moves(seat) and not self._mode.real_time:
                self._waited[seat] += dt
            silent = self._waited[seat] > (_SCANNER_PATIENCE if chair.person.scan else _PATIENCE)
            if silent or not (chair.device and self._services.input.connected(chair.device)):
                levels[seat] = self._lesson.bot_level
        self._pilot.levels = levels

    def _explain(self, ended: bool) -> None:
        """Where lines go by progress, the next move waits until its line has begun."""
        progress, presenter = self._lesson.progress, self.presenter
        reached = progress(presenter.show.view) if progress else self._time
        due = self._captions and self._captions[0][0] <= (math.inf if ended else reached)
        if due and self._heard:
            presenter.context.caption.say(self._captions.pop(0)[1])
            self._heard_at = self._time + _SECONDS_TO_HEAR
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

    @property
    def _heard(self) -> bool:
        return self._time >= self._heard_at

    def _finish(self) -> None:
        seen = self._services.settings.lessons_seen
        if self._mode.id not in seen:
            seen.append(self._mode.id)
            self._services.save()
        self._then()
