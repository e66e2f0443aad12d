"""What every part of a lesson has: its badge, and a hold that skips it all."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.engine.mode import Mode
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK
from game.input.devices import Action, Press
from game.input.seating import Party
from game.people.person import Crank
from game.scenes.seating.latecomers import Latecomers
from game.scenes.services import Services
from game.scenes.stack import Scene
from game.system.language import _
from game.ui.layout import TOP_LEFT, TOP_RIGHT
from game.ui.long_press import LongPress

SECONDS_TO_HEAR = 3  # one sentence is not cut off by the next

_UNSKIPPABLE = 0.7  # the press that opened the lesson may come twice
_HOLD_SECONDS = 2
_LONGER_HOLD_SECONDS = 4  # where holding may be a way of playing
_BADGE, _SKIP = TOP_LEFT, TOP_RIGHT


class LessonScene(Scene, ABC):
    shared_keyboard = True

    def __init__(
        self, services: Services, mode: Mode, party: Party, then: Callable[[], None]
    ) -> None:
        self._services, self._mode, self._party, self._then = services, mode, party, then
        self._latecomers = Latecomers(services, party)
        holds = mode.real_time or any(chair.person.crank is Crank.HOLD for chair in party.people)
        self._hold = LongPress(services.input, _LONGER_HOLD_SECONDS if holds else _HOLD_SECONDS)
        self._button = services.input.button(party.first_device)
        self._time = 0.0

    def _play_with(self, press: Press) -> None:
        """Any press that neither skips nor is a latecomer's."""

    def _skips(self, action: Action) -> bool:
        return action in (Action.BACK, Action.PAUSE)

    @abstractmethod
    def _teach(self, dt: float) -> None: ...

    @abstractmethod
    def _draw_lesson(self, canvas: Canvas) -> None: ...

    def press(self, press: Press) -> None:
        if self._latecomers.take(press):
            return
        clicked = press.action is Action.GO and press.at and _SKIP.collidepoint(press.at)
        if not (self._skips(press.action) or clicked):
            self._hold.press(press)
            self._play_with(press)
        elif self._time > _UNSKIPPABLE:  # that may have been a slip, so it will be offered again
            self._services.audio.hush()
            self._then()

    def update(self, dt: float) -> None:
        self._time += dt
        self._latecomers.update(dt)
        if self._hold.completed():
            self._services.audio.hush()
            self._finish()
        else:
            self._teach(dt)

    def draw(self, canvas: Canvas) -> None:
        self._draw_lesson(canvas)
        canvas.panel(_BADGE, GOLD, INK, radius=42)
        canvas.sprite("icon/tap", (_BADGE.left + 56, _BADGE.centery), 0.5)
        canvas.text(_("Try it!"), (_BADGE.centerx + 36, _BADGE.centery), 40, width=190)
        self._hold.draw(canvas, _SKIP, self._button)
        self._latecomers.draw(canvas)

    def _finish(self) -> None:
        seen = self._services.settings.lessons_seen
        if self._mode.id not in seen:
            seen.append(self._mode.id)
            self._services.save()
        self._then()
