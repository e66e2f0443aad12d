"""Sound, as the game asks for it. With no device, or after losing it, every call is harmless.

Any call into the mixer may wait for a file or for the device. So the frame only posts requests,
and one thread carries them out in order.
"""

import logging
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from queue import Empty, SimpleQueue

import pygame
from pygame.math import clamp

from game.audio.cues import FOLDER, Effect, Mood
from game.audio.mixer import Mixer
from game.audio.speakers import Speakers
from game.system import threads

__all__ = ["Audio", "Effect", "Mood"]

log = logging.getLogger(__name__)

LONGEST_BACKLOG = 256  # requests; more means that the device has stopped answering
CLOSING_SECONDS = 1.0
WATCH_SECONDS = 1.0  # between looks at the outputs
SEARCH_SECONDS = 3.0  # likewise while there is none, when a look costs more

Request = Callable[[Mixer], None]


class Audio:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.announcer = True
        self._folder = folder
        self._requests: SimpleQueue[Request | None] = SimpleQueue()
        self._thread: threads.Thread | None = None
        self._mixer: Mixer | None = None
        self._speakers = Speakers()
        self._volumes = (1.0, 1.0, 1.0)
        self._music: str | None = None
        self._ambience: str | None = None
        self._tension = 0.0
        self._only: Container[StrEnum] | None = None

    def start(self) -> None:
        """Opens the device. Volumes, music and ambience that were asked for earlier now apply."""
        if self._running:
            return
        self._speakers.open()
        self._requests = SimpleQueue()
        self._thread = threads.start("sound", self._serve, may_hang=True)

    def close(self) -> None:
        if self._thread is None:
            return
        thread, self._thread = self._thread, None
        self._requests.put(None)
        thread.join(CLOSING_SECONDS)
        if not thread.is_alive():
            self._speakers.close()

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
        if self._only is None or effect in self._only:
            self._post(lambda mixer: mixer.play(effect, step, clamp(pan, -1, 1)))

    @contextmanager
    def only(self, effects: Container[StrEnum] | None) -> Iterator[None]:
        """Meanwhile no other effect starts, and nobody speaks. None leaves everything on."""
        self._only = effects
        try:
            yield
        finally:
            self._only = None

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
        if self._only is None:
            self._post(lambda mixer: mixer.babble(kid_id, mood))

    def say(self, *clips: str) -> None:
        """Speaks the announcer's clips in order, in place of whatever was being said."""
        script = clips if self.announcer and self._only is None else ()
        self._post(lambda mixer: mixer.say(script))

    def hush(self) -> None:
        self.say()

    @property
    def _running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def _post(self, request: Request) -> None:
        if self._running and self._requests.qsize() < LONGEST_BACKLOG:
            self._requests.put(request)

    def _serve(self) -> None:
        self._set_up_mixer()
        while self._serve_for(WATCH_SECONDS if self._mixer else SEARCH_SECONDS):
            if self._speakers.need_opening():
                self._mixer = None
                self._speakers.open()
                self._set_up_mixer()
        self._mixer = None

    def _serve_for(self, seconds: float) -> bool:
        """False once it is asked to close."""
        until = time.monotonic() + seconds
        with suppress(Empty):
            while (left := until - time.monotonic()) > 0:
                request = self._requests.get(timeout=left)
                if request is None:
                    return False
                self._carry_out(request)
        return True

    def _carry_out(self, request: Request) -> None:
        try:
            if self._mixer:
                request(self._mixer)
        except pygame.error as error:
            log.info("The sound device is gone: %s", error)
            self._mixer = None

    def _set_up_mixer(self) -> None:
        """With all that lasts: the volumes, the tune, its tension and the ambience."""
        if not self._speakers.opened:
            return
        with suppress(pygame.error):  # gone again already, which the next look will find
            mixer = Mixer(self._folder)
            mixer.set_volumes(*self._volumes)
            mixer.music(self._music)
            mixer.tension(clamp(self._tension, 0, 1))
            mixer.ambience(self._ambience)
            self._mixer = mixer
