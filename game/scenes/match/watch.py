"""A finished match, played again, with pause and speed."""

from collections.abc import Callable

from pygame import FRect

from game.engine.match import Record
from game.graphics.canvas import Canvas
from game.scenes.match.presenting import play_back, start_match_sounds
from game.scenes.menus.base import MenuScene
from game.scenes.services import Services
from game.system.language import decimal
from game.ui.menu import Item

_SPEEDS = (1.0, 2.0, 4.0, 0.5)
_LINGER = 2.5


class WatchScene(MenuScene):
    def __init__(self, services: Services, record: Record, then: Callable[[], None]) -> None:
        super().__init__(services)
        self.presenter, self._playback = play_back(services, record)
        self._then = then
        self._paused = False
        self._speed = _SPEEDS[0]
        self._lingered = 0.0

    def enter(self) -> None:
        super().enter()
        start_match_sounds(self.presenter)

    def items(self) -> list[Item]:
        speed = f"{decimal(self._speed)}\N{MULTIPLICATION SIGN}"
        return [
            Item(
                "pause", FRect(110, 58, 110, 84), self._toggle, "play" if self._paused else "pause"
            ),
            Item("speed", FRect(110, 160, 110, 84), self._change_speed, label=speed),
            Item("back", FRect(1704, 58, 110, 84), self.back, "back"),
        ]

    def back(self) -> None:
        self._then()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._paused:
            return
        for _step in range(max(1, round(self._speed))):
            self.presenter.update(dt * min(1, self._speed), self._speed)
        if self._playback.finished and not self.presenter.script.busy:
            self._lingered += dt
            if self._lingered > _LINGER:
                self._then()

    def prepare(self, canvas: Canvas) -> None:
        self.presenter.prepare(canvas)

    def load_ahead(self, canvas: Canvas) -> None:
        self.presenter.load_ahead(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        self.presenter.draw(canvas)

    def _toggle(self) -> None:
        self._paused = not self._paused

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
