"""How to play: the game plays a few moves itself, with a finger on the button, or all practise."""

from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from typing import ClassVar

from game.engine.flow import FlowState
from game.engine.match import Match
from game.engine.mode import Mode
from game.engine.pilots import Autopilot
from game.engine.setup import Level
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK
from game.input.devices import Action, Device, Kind, Press
from game.input.seating import Chair, Party
from game.props.kid.cast import Cast
from game.scenes.match.presenting import play_back, present, start_match_sounds
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.shows.controls import Controls
from game.shows.presenter import Presenter
from game.shows.turn_controls import TurnControls
from game.system.language import _, later
from game.ui.layout import TOP_LEFT, TOP_RIGHT

_UNSKIPPABLE = 0.7  # the press that opened the lesson may come twice
_SECONDS_TO_HEAR = 3.2  # one sentence is not cut off by the next
_BADGE, _SKIP = TOP_LEFT, TOP_RIGHT


def lesson_scene(
    services: Services, mode: Mode, party: Party, then: Callable[[], None]
) -> "LessonScene":
    return (_Practice if mode.lesson.practice else _Demonstration)(services, mode, party, then)


class LessonScene(Scene):
    badge: ClassVar[tuple[str, str]]  # an icon, and a word in English

    def __init__(self, services: Services, presenter: Presenter, then: Callable[[], None]) -> None:
        self.presenter = presenter
        self._services, self._then = services, then
        self._captions = sorted(presenter.mode.lesson.captions.items())
        self._time = 0.0

    def enter(self) -> None:
        start_match_sounds(self.presenter)

    def prepare(self, canvas: Canvas) -> None:
        self.presenter.prepare(canvas)

    def load_ahead(self, canvas: Canvas) -> None:
        self.presenter.load_ahead(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.presenter.draw(canvas)
        canvas.panel(_BADGE, GOLD, INK, radius=42)
        canvas.sprite(self.badge[0], (_BADGE.left + 56, _BADGE.centery), 0.5)
        canvas.text(_(self.badge[1]), (_BADGE.centerx + 36, _BADGE.centery), 40, width=190)
        canvas.panel(_SKIP, radius=42)
        canvas.sprite("icon/next", (_SKIP.right - 56, _SKIP.centery), 0.5)
        canvas.text(_("Skip"), (_SKIP.centerx - 36, _SKIP.centery), 40, width=190)

    def _skip(self) -> None:
        if self._time > _UNSKIPPABLE:
            self._services.audio.hush()
            self._then()

    def _finish(self) -> None:
        seen = self._services.settings.lessons_seen
        if self.presenter.mode.id not in seen:
            seen.append(self.presenter.mode.id)
            self._services.save_settings()
        self._then()


class _Demonstration(LessonScene):
    badge = "icon/eye", later("Watch!")

    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        record = mode.lesson.record
        devices = [chair.device for chair in party.chairs if chair.device] or [Device(Kind.KEY)]
        pupils = list(map(Chair, record.setup.players, cycle(devices)))
        presenter, self._playback = play_back(services, record, pupils)
        super().__init__(services, presenter, then)
        self._said_at = -_SECONDS_TO_HEAR

    def press(self, press: Press) -> None:
        if press.action in (Action.GO, Action.BACK, Action.PAUSE):
            self._skip()

    def update(self, dt: float) -> None:
        self._time += dt
        presenter = self.presenter
        heard = self._time - self._said_at >= _SECONDS_TO_HEAR
        played = len(presenter.match.steps)
        next_is_due = bool(self._captions) and self._captions[0][0] <= played
        if next_is_due and heard and (not played or presenter.flow.phase is not FlowState.SHOWING):
            presenter.context.caption.say(self._captions.pop(0)[1])
            self._said_at = self._time
            return
        self._playback.held = next_is_due
        presenter.update(dt)
        if self._playback.finished and heard and not (self._captions or presenter.script.busy):
            self._finish()


class _Practice(LessonScene):
    """The button plays, so only Back, Pause or a click on the sign skips it."""

    badge = "icon/finger", later("Try it!")

    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        left_out = party.opponent if mode.lesson.alone else None
        self._chairs = [chair for chair in party.chairs if chair is not left_out]
        players = tuple(chair.player for chair in self._chairs)
        match = Match(mode.rules, mode.tailored(replace(mode.lesson.record.setup, players=players)))
        self._pilot = Autopilot(match, mode.bot, {}, mode.real_time)
        cast = Cast(services.settings)
        presenter = present(services, match, self._pilot, cast, self._chairs, teaching=True)
        super().__init__(services, presenter, then)
        controls: type[Controls] = mode.controls() if mode.controls else TurnControls
        self._controls = controls(presenter, self._chairs, services.input)

    def press(self, press: Press) -> None:
        clicked = press.action is Action.GO and press.at and _SKIP.collidepoint(press.at)
        if press.action in (Action.BACK, Action.PAUSE) or clicked:
            self._skip()
        else:
            self._controls.press(press)

    def release(self, press: Press) -> None:
        self._controls.release(press)

    def update(self, dt: float) -> None:
        """A bot practises for anybody whose pad is gone, so that the rest need not wait."""
        self._time += dt
        presenter, connected = self.presenter, self._services.input.connected
        self._pilot.levels = {
            seat: Level.HARD
            for seat, chair in enumerate(self._chairs)
            if not (chair.device and connected(chair.device))
        }
        if self._captions and self._captions[0][0] <= self._time:
            presenter.context.caption.say(self._captions.pop(0)[1])
        presenter.update(dt)
        self._controls.update(dt)
        if presenter.over:
            self._finish()
