"""How to play: the game itself plays a few moves, with a finger on the button."""

from collections.abc import Callable
from itertools import cycle

from game.engine.flow import FlowState
from game.engine.mode import Mode
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK
from game.input.devices import Action, Device, Kind, Press
from game.input.seating import Chair, Party
from game.scenes.match.presenting import play_back, start_match_sounds
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.layout import TOP_LEFT, TOP_RIGHT

_UNSKIPPABLE = 0.7  # the press that opened the lesson may come twice
_SECONDS_TO_HEAR = 3.2  # one sentence is not cut off by the next
_BADGE, _SKIP = TOP_LEFT, TOP_RIGHT


class LessonScene(Scene):
    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        self._services, self._then = services, then
        record = mode.lesson.record
        devices = [chair.device for chair in party.chairs if chair.device] or [Device(Kind.KEY)]
        pupils = list(map(Chair, record.setup.players, cycle(devices)))
        self.presenter, self._playback = play_back(services, record, pupils)
        self._captions = sorted(mode.lesson.captions.items())
        self._time, self._said_at = 0.0, -_SECONDS_TO_HEAR

    def enter(self) -> None:
        start_match_sounds(self.presenter)

    def press(self, press: Press) -> None:
        if press.action in (Action.GO, Action.BACK, Action.PAUSE) and self._time > _UNSKIPPABLE:
            self._services.audio.hush()
            self._then()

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

    def prepare(self, canvas: Canvas) -> None:
        self.presenter.prepare(canvas)

    def load_ahead(self, canvas: Canvas) -> None:
        self.presenter.load_ahead(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.presenter.draw(canvas)
        canvas.panel(_BADGE, GOLD, INK, radius=42)
        canvas.sprite("icon/eye", (_BADGE.left + 56, _BADGE.centery), 0.5)
        canvas.text(_("Watch!"), (_BADGE.centerx + 36, _BADGE.centery), 40, width=190)
        canvas.panel(_SKIP, radius=42)
        canvas.sprite("icon/next", (_SKIP.right - 56, _SKIP.centery), 0.5)
        canvas.text(_("Skip"), (_SKIP.centerx - 36, _SKIP.centery), 40, width=190)

    def _finish(self) -> None:
        seen = self._services.settings.lessons_seen
        if self.presenter.mode.id not in seen:
            seen.append(self.presenter.mode.id)
            self._services.save_settings()
        self._then()
