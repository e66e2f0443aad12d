"""Keeps the mixer on the system's default output, as outputs come and go.

While it plays, the system itself moves it to a new default. Reopening would restart the tune.
"""

import ctypes
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame

from game.audio.cues import RATE
from game.system import sdl

BUFFER = 512  # samples: 16 ms, about one frame

_TRIES = 5  # no more, since each one holds up a frame
_STDERR = 2
_AUDIO = 0x10  # SDL_INIT_AUDIO
_PLAYING = 1  # SDL_AUDIO_PLAYING
_DEVICE_IDS = range(1, 17)  # all that SDL hands out; the mixer does not tell its own

_log = logging.getLogger(__name__)


class Speakers:
    """Asks SDL, instead of waiting for its events: it sends none while nothing is open."""

    def __init__(self) -> None:
        self._outputs: list[bytes] | None = None  # as they were at the last opening
        self._failures = 0  # to open one of those
        self.opened = False

    def open(self) -> None:
        """The default output of this moment, in place of any that is open."""
        self.close()
        try:
            with _alsa_quietened():
                pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            _log.info("Playing without sound: %s", error)
        else:
            self.opened = True
        before, self._outputs = self._outputs, _outputs()
        again = self._failures if before == self._outputs else 0
        self._failures = 0 if self.opened else again + 1

    def close(self) -> None:
        if self.opened:
            pygame.mixer.quit()
        self.opened = False

    def need_opening(self) -> bool:
        """The one in use has stopped; or there was none, and one has come or may be ready now."""
        if self.opened:
            return _PLAYING not in map(sdl.library().SDL_GetAudioDeviceStatus, _DEVICE_IDS)
        if self._outputs and 0 < self._failures < _TRIES:
            return True
        return _outputs() != self._outputs


def _outputs() -> list[bytes] | None:
    """None if the system has no sound at all."""
    library = sdl.library()
    if library.SDL_WasInit(_AUDIO):
        return _listed()
    with _alsa_quietened():
        if library.SDL_InitSubSystem(_AUDIO) < 0:
            return None
        names = _listed()
        library.SDL_QuitSubSystem(_AUDIO)  # or pygame would take its mixer to be open
    return names


def _listed() -> list[bytes]:
    library = sdl.library()
    library.SDL_GetAudioDeviceName.restype = ctypes.c_char_p
    indexes = range(library.SDL_GetNumAudioDevices(False))
    return sorted(library.SDL_GetAudioDeviceName(index, False) or b"" for index in indexes)


@contextmanager
def _alsa_quietened() -> Iterator[None]:
    """Hides ALSA's complaints about missing cards.

    An error handler written in Python would deadlock: SDL's hotplug thread calls it while
    `mixer.init`, which holds the GIL, waits for that thread.
    """
    with ExitStack() as undo:
        if sys.platform == "linux":
            with suppress(OSError):
                stderr = os.dup(_STDERR)
                undo.callback(os.close, stderr)
                undo.callback(os.dup2, stderr, _STDERR)
                with Path(os.devnull).open("wb") as nowhere:
                    os.dup2(nowhere.fileno(), _STDERR)
        yield
