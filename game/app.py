"""The services, and the loop that feeds events, time and a canvas to the scenes."""

import sys
import time

import pygame

from game.audio.output import Audio
from game.events import EventRouter
from game.graphics.canvas import Canvas
from game.graphics.pacing import STEP, Governor, Stepper
from game.graphics.window import Window
from game.input.reader import InputReader
from game.scenes.services import Services
from game.stage import Stages
from game.storage.folder import Storage
from game.system import memory
from game.ui.notice import NoticeBoard

_LARGER_TEXT = 1.25
_THREAD_TURN = 0.0005  # seconds for which one thread can keep another waiting; usually 0.005
_RESTING_RATE = 20
_REST_AFTER = 0.7  # seconds without an event, after which a still screen is not redrawn


class App:
    def __init__(self, storage: Storage, speed: float = 1) -> None:
        sys.setswitchinterval(_THREAD_TURN)
        memory.share_one_heap()
        settings = storage.load_settings()
        window = Window(settings)
        reader = InputReader(settings, window.to_layout)
        self.services = Services(storage, settings, window, reader, Audio(), Stages(storage.folder))
        self.services.apply_settings()
        self.stack = self.services.stack
        self.board = NoticeBoard()
        self.governor = Governor()
        self._stepper = Stepper(speed)
        self._resolution = 1.0  # follows the governor's, once its pictures are ready
        self._events = EventRouter(self.services)
        self._quiet_for = 0.0
        pygame.key.stop_text_input()  # or a held letter would open the system's accent picker
        pygame.display.set_allow_screensaver(False)

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    def start_devices(self) -> None:
        """Apart from the rest, since the first picture need not wait for them."""
        self.services.input.pads.start()
        self.services.audio.start()

    def run(self) -> None:
        last = due = time.perf_counter()
        while self.running:
            now = time.perf_counter()
            self.advance(now - last)
            last = now
            if self.running and not self._resting:
                self.show()
                if not self.stack.changing:
                    self.governor.note(time.perf_counter() - due)
            rate = _RESTING_RATE if not self.running or self._resting else self.stack.frame_rate
            due = max(due + 1 / rate, time.perf_counter())
            time.sleep(max(0, due - time.perf_counter()))

    def advance(self, elapsed: float) -> None:
        """Input, then as many fixed steps as the time that has passed calls for."""
        services = self.services
        self._quiet_for = 0 if self._events.route(elapsed) else self._quiet_for + elapsed
        for _step in range(self._stepper.steps(elapsed)):
            if self.running:
                self.stack.update(STEP)
        services.audio.update(elapsed)
        services.storage.update(elapsed)
        for notices in (services.notices, services.storage.notices):
            self.board.post(notices)
        if self.board.waiting:
            self._quiet_for = 0
        self.board.update(elapsed)

    def show(self) -> None:
        """Puts the picture on the screen, and then turns to what later frames will need."""
        canvas, window = self.draw(), self.services.window
        window.present()
        self.stack.get_ready(canvas)
        wanted = self.governor.resolution
        if wanted != self._resolution and self.stack.rehearse(window.understudy(wanted)):
            self._resolution = wanted

    def draw(self) -> Canvas:
        settings = self.services.settings
        canvas = self.services.window.canvas(self._resolution)
        canvas.supplies.detail = self.governor.detail
        canvas.supplies.text_scale = _LARGER_TEXT if settings.large_text else 1
        canvas.supplies.written.clear()
        self.stack.draw(canvas, settings.reduced_motion)
        self.board.draw(canvas)
        return canvas

    def close(self) -> None:
        self.services.storage.close()
        self.services.audio.close()
        self.services.input.pads.close()
        self.services.window.close()

    @property
    def _resting(self) -> bool:
        return self._events.minimised or (self.stack.top.still and self._quiet_for > _REST_AFTER)
