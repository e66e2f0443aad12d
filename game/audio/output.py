"""Sound, as the game asks for it. With no device, or after losing it, every call is harmless.

SDL holds its audio lock while it decodes a file, and any call into the mixer would wait for that.
So the frame only posts requests, and one thread carries them out in order.
"""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import pygame
from pygame.math import clamp

from game.audio.cues import FOLDER, RATE, Effect, Mood
from game.audio.mixer import Mixer

__all__ = ["Audio", "Effect", "Mood"]

log = logging.getLogger(__name__)

BUFFER = 512  # samples: 16 ms, about one frame
LONGEST_BACKLOG = 256  # requests; more means that the device has stopped answering
CLOSING_SECONDS = 1.0
STDERR = 2

Request = Callable[[Mixer], None]


class Audio:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.announcer = True
        self._folder = folder
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._mixer: Mixer | None = None
        self._speech_begun = Event()
        self._speech_begun.set()
        self._volumes = (1.0, 1.0, 1.0)
        self._music: str | None = None
        self._ambience: str | None = None
        self._tension = 0.0

    def start(self) -> None:
        """Opens the device. Volumes, music and ambience that were asked for earlier now apply."""
        if self._running:
            return
        try:
            with _alsa_quietened():
                pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            log.info("Playing without sound: %s", error)
            return
        self._requests = SimpleQueue()
        self._thread = Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()
        self.set_volumes(*self._volumes)
        self.music(self._music)
        self.ambience(self._ambience)

    def close(self) -> None:
        if self._thread is None:
            return
        thread, self._thread = self._thread, None
        self._requests.put(None)
        thread.join(CLOSING_SECONDS)
        if not thread.is_alive():
            pygame.mixer.quit()

    def update(self, dt: float) -> None:
        if (playing := self._mixer) and not playing.settled:
            self._post(lambda mixer: mixer.update(dt))

    def set_volumes(self, music: float, effects: float, voice: float) -> None:
        volumes = self._volumes = (clamp(music, 0, 1), clamp(effects, 0, 1), clamp(voice, 0, 1))
        self._post(lambda mixer: mixer.set_volumes(*volumes))

    def prepare_splat(self, *kid_ids: str) -> None:
        """Decodes its sounds now: they must start at once, in the busiest frames there are."""
        self._post(lambda mixer: mixer.prepare_splat(kid_ids))

    def play(self, effect: StrEnum, step: int = 0, pan: float = 0.0) -> None:
        """`step` (0 to 11) raises CLICK and POINT; `pan` runs from -1, left, to 1."""
        self._post(lambda mixer: mixer.play(effect, step, clamp(pan, -1, 1)))

    def music(self, name: str | None) -> None:
        """Fades to a tune, which starts with no tension. The same name keeps playing."""
        if name != self._music:
            self._tension = 0.0
        self._music = name
        self._post(lambda mixer: mixer.music(name))

    def tension(self, amount: float) -> None:
        if amount != self._tension:
            self._tension = amount
            self._post(lambda mixer: mixer.tension(clamp(amount, 0, 1)))

    def ambience(self, name: str | None) -> None:
        self._ambience = name
        self._post(lambda mixer: mixer.ambience(name))

    def babble(self, kid_id: str, mood: Mood) -> None:
        self._post(lambda mixer: mixer.babble(kid_id, mood))

    def say(self, *clips: str) -> None:
        """Speaks the announcer's clips in order, in place of whatever was being said."""
        script = clips if self.announcer else ()
        begun = Event()

        def speak(mixer: Mixer) -> None:
            mixer.say(script)
            begun.set()

        if self._post(speak) and script:
            self._speech_begun = begun

    def hush(self) -> None:
        self.say()

    @property
    def speaking(self) -> bool:
        if not self._running:
            return False
        return not self._speech_begun.is_set() or bool((mixer := self._mixer) and mixer.speaking)

    @property
    def _running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def _post(self, request: Request) -> bool:
        accepted = self._running and self._requests.qsize() < LONGEST_BACKLOG
        if accepted:
            self._requests.put(request)
        return accepted

    def _serve(self) -> None:
        try:
            self._mixer = mixer = Mixer(self._folder)
            for request in iter(self._requests.get, None):
                request(mixer)
        except pygame.error as error:
            log.info("The sound device is gone: %s", error)
        finally:
            self._mixer = None
            self._speech_begun.set()


@contextmanager
def _alsa_quietened() -> Iterator[None]:
    """Hides ALSA's complaints about missing cards.

    An error handler written in Python would deadlock: SDL's hotplug thread calls it while
    `mixer.init`, which holds the GIL, waits for that thread.
    """
    with ExitStack() as undo:
        if sys.platform == "linux":
            with suppress(OSError):
                stderr = os.dup(STDERR)
                undo.callback(os.close, stderr)
                undo.callback(os.dup2, stderr, STDERR)
                with Path(os.devnull).open("wb") as nowhere:
                    os.dup2(nowhere.fileno(), STDERR)
        yield
