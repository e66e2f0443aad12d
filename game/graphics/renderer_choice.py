"""Decides between the graphics card and the processor, and survives a card that is broken."""

import logging
import time
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.graphics.card_note import CardNote, forget_note, read_note, this_system
from game.graphics.gpu_check import Verdict
from game.graphics.window import Window
from game.storage.settings import Settings
from game.system import GPU_CHECK_VARIABLE
from game.system.language import _

if TYPE_CHECKING:
    from subprocess import Popen

_CHECK_SECONDS = 15
_TRIAL_SECONDS = 2  # a game that dies this soon after taking the card is blamed on the card
_ACCEPTED = {
    "auto": {Verdict.GOOD},
    "gpu": {Verdict.GOOD, Verdict.EMULATED, Verdict.DRAWS_WRONGLY},
    "cpu": set(),
}

_log = logging.getLogger(__name__)


class RendererChoice:
    """A card that is not known is first tried by another process. The verdict is remembered."""

    def __init__(self, settings: Settings, folder: Path, override: str | None = None) -> None:
        """`override` is from the command line, and holds until the option is changed."""
        self.notices: list[str] = []
        self.decided = False
        self._settings, self._option = settings, settings.renderer
        self._wanted = override or settings.renderer
        self._folder = folder
        self._note = read_note(folder)
        if override == "gpu" and not self._card_is_known:
            self._note = None  # asking for it by name gives it another chance
        self._checked: Verdict | None = None  # since the launch, or since the option was changed
        self._check: Popen[bytes] | None = None
        self._check_ends = 0.0
        self._trial_ends: float | None = None

    def opens_on_gpu(self) -> bool:
        """Asked before there is a window. Only someone who wants the card waits for its check."""
        takes_card = self._card_is_known
        if self._wanted == "gpu" and not takes_card:
            while not (verdict := self._verdict(on_gpu=False)):
                time.sleep(0.005)
            takes_card = verdict in _ACCEPTED["gpu"]
        if takes_card:
            self._begin_trial()
        return takes_card

    def update(self, window: Window) -> None:
        if self._option != self._settings.renderer:
            self.close()
            self._wanted = self._option = self._settings.renderer
            self.decided, self._note, self._checked = False, None, None
        if not self.decided:
            self._decide(window)
        elif self._trial_ends and time.monotonic() > self._trial_ends:
            self._end_trial()

    def give_up(self, window: Window, error: Exception) -> None:
        """The card has failed in mid-game. If its trial was over, it is checked next time."""
        _log.warning("the graphics card failed: %s", error)
        self._stop_check()
        if not self._trial_ends:
            forget_note(self._folder)
        self.decided, self._trial_ends = True, None
        window.use_gpu(False)
        self._report(window, Verdict.CRASHED)

    def close(self) -> None:
        self._stop_check()
        if self._trial_ends:
            self._end_trial()

    @property
    def _card_is_known(self) -> bool:
        """It was accepted last time. If that is long ago, it is used while it is checked again."""
        return self._note is not None and self._note.verdict in _ACCEPTED[self._wanted]

    def _decide(self, window: Window) -> None:
        if self._wanted == "cpu":
            self.decided = True
            window.use_gpu(False)
        elif verdict := self._verdict(window.on_gpu):
            self.decided = True
            takes_card = verdict in _ACCEPTED[self._wanted]
            if takes_card:
                self._begin_trial()
            window.use_gpu(takes_card)
            if self._checked:
                self._note = CardNote(verdict, this_system(window.on_gpu))
            if not window.on_gpu:
                self._end_trial()
            self._report(window, verdict)

    def _verdict(self, on_gpu: bool) -> Verdict | None:
        """None while the check is under way."""
        if pygame.display.get_driver() == "dummy":
            return Verdict.NO_DRIVER
        if self._check:
            self._checked = self._result_of(self._check)
        elif not self._checked:
            if self._note and self._note.holds_for(this_system(on_gpu)):
                return self._note.verdict
            self._start_check()
        return self._checked

    def _start_check(self) -> None:
        from game.system.second_process import start_second_process  # slow to import

        try:
            self._check = start_second_process({GPU_CHECK_VARIABLE: "1"})
        except OSError:
            self._checked = Verdict.NO_DRIVER
        self._check_ends = time.monotonic() + _CHECK_SECONDS

    def _result_of(self, check: "Popen[bytes]") -> Verdict | None:
        status = check.poll()
        if status is None and time.monotonic() < self._check_ends:
            return None
        self._stop_check()
        return Verdict(status) if status in list(Verdict) else Verdict.CRASHED

    def _stop_check(self) -> None:
        if self._check:
            self._check.kill()
            self._check.wait()
            self._check = None

    def _begin_trial(self) -> None:
        """The next launch finds this note only if the game dies before the trial ends."""
        CardNote(Verdict.CRASHED, this_system(on_gpu=False)).write(self._folder)
        self._trial_ends = time.monotonic() + _TRIAL_SECONDS

    def _end_trial(self) -> None:
        self._trial_ends = None
        self._note.write(self._folder) if self._note else forget_note(self._folder)

    def _report(self, window: Window, verdict: Verdict) -> None:
        drawer = window.display.description
        _log.info("Drawing with the %s; the card's check: %s", drawer, verdict.name.lower())
        if self._wanted == "gpu" and not window.on_gpu:
            self.notices.append(_("The graphics card cannot be used, so the processor draws."))
