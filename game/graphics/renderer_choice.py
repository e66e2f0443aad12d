"""Decides between the graphics card and the processor, and survives a card that is broken."""

import logging
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

import game
from game.graphics.gpu_check import Verdict
from game.graphics.window import Window
from game.storage.settings import Settings
from game.system import GPU_CHECK_VARIABLE, sdl
from game.system.language import _

if TYPE_CHECKING:
    from subprocess import Popen

NOTE_NAME = "graphics-card.txt"

_CHECK_SECONDS = 15
_TRIAL_SECONDS = 2  # a game that dies this soon after taking the card is blamed on the card
_REFUSAL_LASTS = 7 * 24 * 3600  # seconds; by then a driver may have been installed
_DRIVER_VARIABLES = ("LIBGL_", "GALLIUM_", "MESA_", "__GLX_", "SDL_RENDER_")
_ACCEPTED = {
    "auto": {Verdict.GOOD},
    "gpu": {Verdict.GOOD, Verdict.EMULATED, Verdict.DRAWS_WRONGLY},
}

_log = logging.getLogger(__name__)


class RendererChoice:
    """The card is tried before every use. Only a refusal is remembered for the next launch."""

    def __init__(self, settings: Settings, folder: Path, override: str | None = None) -> None:
        """`override` is from the command line, and holds until the option is changed."""
        self.notices: list[str] = []
        self._settings, self._option = settings, settings.renderer
        self._wanted = override or settings.renderer
        self._note = folder / NOTE_NAME
        self._heeds_note = override != "gpu"
        self.decided = False
        self._check: Popen[bytes] | None = None
        self._check_ends = 0.0
        self._trial_ends: float | None = None

    def before_first_picture(self, window: Window) -> None:
        """Only someone who has asked for the card waits for it."""
        while self._wanted == "gpu" and not self.decided:
            self.update(window)
            time.sleep(0.005)

    def update(self, window: Window) -> None:
        if self._option != self._settings.renderer:
            self._wanted = self._option = self._settings.renderer
            self.decided = self._heeds_note = False
            self.close()
        if self._trial_ends and time.monotonic() > self._trial_ends:
            self._end_trial()
        if self.decided:
            return
        if self._wanted == "cpu":
            self.decided = True
            window.use_gpu(False)
        elif verdict := self._verdict():
            self.decided = True
            self._obey(verdict, window)

    def give_up(self, window: Window, error: Exception) -> None:
        """The card has failed in mid-game."""
        _log.warning("the graphics card failed: %s", error)
        self._trial_ends = None
        self._obey(Verdict.CRASHED, window)

    def close(self) -> None:
        if self._check:
            self._check.kill()
            self._check.wait()
            self._check = None
        if self._trial_ends:
            self._end_trial()

    def _verdict(self) -> Verdict | None:
        """None while the check is under way."""
        if self._check is None:
            return self._known_verdict() or self._start_check()
        status = self._check.poll()
        if status is None and time.monotonic() < self._check_ends:
            return None
        self.close()
        verdict = Verdict(status) if status in list(Verdict) else Verdict.CRASHED
        self._write_note(verdict)
        return verdict

    def _known_verdict(self) -> Verdict | None:
        if pygame.display.get_driver() == "dummy":
            return Verdict.NO_DRIVER
        with suppress(OSError, ValueError, KeyError):
            name, system = self._note.read_text("utf-8").split("\n", 1)
            fresh = 0 <= time.time() - self._note.stat().st_mtime < _REFUSAL_LASTS
            refused = Verdict[name] not in _ACCEPTED[self._wanted]
            if self._heeds_note and fresh and refused and system == _this_system():
                return Verdict[name]
        return None

    def _start_check(self) -> Verdict | None:
        from game.system.second_process import start_second_process  # slow to import

        try:
            self._check = start_second_process({GPU_CHECK_VARIABLE: "1"})
        except OSError:
            return Verdict.NO_DRIVER
        self._check_ends = time.monotonic() + _CHECK_SECONDS
        return None

    def _obey(self, verdict: Verdict, window: Window) -> None:
        if verdict in _ACCEPTED[self._wanted]:
            self._write_note(Verdict.CRASHED)  # this is what the next launch finds if it is true
            self._trial_ends = time.monotonic() + _TRIAL_SECONDS
        window.use_gpu(verdict in _ACCEPTED[self._wanted])
        drawer = "graphics card" if window.on_gpu else "processor"
        _log.info("Drawing with the %s; the card's check: %s", drawer, verdict.name.lower())
        if self._wanted == "gpu" and not window.on_gpu:
            self.notices.append(_("The graphics card cannot be used, so the processor draws."))

    def _end_trial(self) -> None:
        self._trial_ends = None
        with suppress(OSError):
            self._note.unlink()

    def _write_note(self, verdict: Verdict) -> None:
        with suppress(OSError):
            self._note.write_text(f"{verdict.name}\n{_this_system()}", "utf-8")


def _this_system() -> str:
    """What a verdict depends on, as far as it can be seen without starting a driver."""
    variables = sorted(item for item in os.environ.items() if item[0].startswith(_DRIVER_VARIABLES))
    return ascii((game.__version__, pygame.display.get_driver(), sdl.display_names(), variables))
