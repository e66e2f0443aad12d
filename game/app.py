"""The services, and the loop that feeds events, time and a canvas to the scenes."""

import logging
import time

import pygame

from game.audio.output import Audio
from game.events import EventRouter
from game.graphics.canvas import HEIGHT, Canvas
from game.graphics.gpu_display import GPU_ERRORS
from game.graphics.memory import give_back_holes
from game.graphics.pacing import LONG_GAP, STEP, Governor, RefreshWatch, Stepper
from game.graphics.renderer_choice import RendererChoice
from game.graphics.window import Window
from game.input.reader import InputReader
from game.scenes.services import Services
from game.stage import Stages
from game.storage.folder import Storage
from game.system import sdl, threads, tuning
from game.system.video import start_video
from game.ui.curtain import draw_logo_sheet
from game.ui.notice import NoticeBoard

LARGER_TEXT = 1.25
_RESTING_RATE = 20
_REST_AFTER = 0.7  # seconds without an event, after which a still screen is not redrawn

_log = logging.getLogger(__name__)


class App:
    def __init__(self, storage: Storage, speed: float = 1, renderer: str | None = None) -> None:
        """`renderer` overrides the option of that name."""
        tuning.before_threads()
        storage.tidy()
        settings = storage.settings
        start_video()
        self._renderer = RendererChoice(settings, storage.folder, renderer)
        window = Window(settings, self._renderer.opens_on_gpu())
        reader = InputReader(settings, window.to_layout)
        self.services = Services(storage, settings, window, reader, Audio(), Stages(storage.folder))
        self.services.apply_settings()
        self.stack = self.services.stack
        self.board = NoticeBoard()
        self.governor = Governor()
        self._refreshes = RefreshWatch()
        self._resolution = 1.0
        self._curtain_was_closing = False
        self._stepper = Stepper(speed)
        self._events = EventRouter(self.services)
        self._quiet_for = 0.0
        pygame.key.stop_text_input()  # or a held letter would open the system's accent picker
        pygame.display.set_allow_screensaver(False)

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    def show_logo(self) -> None:
        """Fills the new window while the first screen is being loaded."""
        display = self.services.window.display
        draw_logo_sheet(display.canvas(1))
        display.compose()
        display.flip()

    def start_devices(self) -> None:
        """Apart from the rest, since the first picture need not wait for them."""
        self.services.input.pads.start()
        self.services.audio.start()

    def run(self) -> None:
        last = due = time.perf_counter()
        last_by_calendar = time.time()
        while self.running:
            now, now_by_calendar = time.perf_counter(), time.time()
            away = now_by_calendar - last_by_calendar  # only this clock runs while a laptop sleeps
            self.advance(away if away > LONG_GAP else now - last)
            last, last_by_calendar = now, now_by_calendar
            if self.running and not self._resting:
                waited = self.show()
                self._note_pace(time.perf_counter() - due, waited)
            self._choose_renderer()
            rate = _RESTING_RATE if not self.running or self._resting else self.stack.frame_rate
            due = max(due + 1 / rate, time.perf_counter())
            time.sleep(max(0, due - time.perf_counter()))

    def advance(self, elapsed: float) -> None:
        """Input, then as many fixed steps as the time that has passed calls for."""
        services, was_away = self.services, elapsed > LONG_GAP
        elapsed = 0 if was_away else elapsed
        self._quiet_for = 0 if self._events.route(elapsed) else self._quiet_for + elapsed
        if was_away and self.running:
            self._quiet_for = 0
            self._events.interrupt()  # after the press that woke it, which must not end the pause
        if self._events.minimised:
            elapsed = 0
        for _step in range(self._stepper.steps(elapsed)):
            if self.running:
                self.stack.update(STEP)
        if self.running:
            services.chores.update()
        services.audio.update(elapsed)
        services.storage.update(elapsed)
        for notices in (services.notices, services.storage.notices, self._renderer.notices):
            self.board.post(notices)
        if self.board.waiting:
            self._quiet_for = 0
        self.board.update(elapsed)

    def show(self) -> float:
        """Puts the picture on the screen. Returns how many seconds it waited for the screen."""
        window = self.services.window
        try:
            canvas = self.draw()
            window.display.compose()
            began = time.perf_counter()
            window.display.flip()
            waited = time.perf_counter() - began
            self._fetch_art(canvas)
            self._collect_garbage_behind_the_curtain()
        except GPU_ERRORS as error:
            if not window.on_gpu:
                raise
            self._renderer.give_up(window, error)
            return 0
        self._follow_resolution()
        return waited

    def draw(self) -> Canvas:
        services = self.services
        canvas = services.window.display.canvas(self._resolution)
        canvas.loader.restyle(services.style)
        canvas.detail = self.governor.detail
        canvas.text_scale = LARGER_TEXT if services.settings.large_text else 1
        self.stack.draw(canvas, services.settings.reduced_motion)
        self.board.draw(canvas)
        return canvas

    def close(self) -> None:
        self.services.chores.finish()
        self.services.storage.close()
        self._renderer.close()
        self.services.audio.close()
        threads.stop_all()  # after the saves, and before the window, whose pixels they may be using
        self.services.input.pads.close()
        self.services.window.close()

    def _fetch_art(self, canvas: Canvas) -> None:
        art = self.services.art
        canvas.loader.fetch(art.sprites, canvas.renderer)
        if art.stage:
            art.stage.paint_ahead(canvas)
            art.stage = None
        if art.awaited and not canvas.loader.idle:
            self.stack.curtain.hold()

    def _collect_garbage_behind_the_curtain(self) -> None:
        """The screens that are gone, in the frame in which the new one is first drawn."""
        closing = self.stack.curtain.closing
        if self._curtain_was_closing and not closing:
            tuning.collect_garbage()
            give_back_holes()
        self._curtain_was_closing = closing

    @property
    def _resting(self) -> bool:
        return self._events.minimised or (self.stack.top.still and self._quiet_for > _REST_AFTER)

    def _choose_renderer(self) -> None:
        window = self.services.window
        display = window.display
        self._renderer.update(window)
        if window.display is not display:
            self._quiet_for = 0  # a new window has no picture yet

    def _note_pace(self, seconds: float, waited: float) -> None:
        """`seconds` count from when the frame was due; some were `waited` for the screen."""
        if self.stack.changing:
            return
        self.governor.note(seconds - waited)
        window = self.services.window
        if window.on_gpu:
            rate = self.stack.frame_rate
            self._refreshes.note(seconds, 1 / min(rate, sdl.refresh_rate(window.native) or rate))

    def _follow_resolution(self) -> None:
        window = self.services.window
        wanted = (self._refreshes if window.on_gpu else self.governor).resolution
        if wanted != self._resolution:
            self._resolution = wanted
            height = window.display.canvas(wanted).scale * HEIGHT
            _log.info("The picture is now drawn %d pixels high", height)
