"""Films a highlight again, small and unseen, and stores that as a GIF."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from importlib import import_module
from typing import Any

from game.audio.output import Audio
from game.engine.highlights import Highlight
from game.graphics.cpu import offscreen_canvas
from game.graphics.pacing import STEP
from game.scenes.coming_art import ComingArt
from game.scenes.highlights.clip import film
from game.scenes.highlights.signs import Progress
from game.scenes.services import Services
from game.storage.archive import gif_tag
from game.system.threads import Worker

MOST_BYTES = 4_900_000

_SCALE = 1 / 3
_STEPS_A_FRAME = 3
_PICTURES_AHEAD = 4  # of the encoder
_LAST_FRAME_SECONDS = 0.7


class GifSaver:
    def __init__(self, services: Services, highlight: Highlight) -> None:
        self.progress = Progress.UNSAVED
        self._services, self._highlight = services, highlight

    def start(self) -> None:
        """It goes on whatever screens follow. Only after a failure can it be started again."""
        if self.progress is Progress.UNSAVED:
            self.progress = Progress.SAVING
            players = self._highlight.record.setup.players
            self._services.storage.note_who_is_pictured(gif_tag(self._highlight), players)
            self._services.chores.add(self._save())

    def _save(self) -> Iterator[None]:
        services, worker = self._services, Worker("gif")
        # Pillow is slow to import.
        yield from _awaited(worker.submit(import_module, "game.graphics.gif"))
        from game.graphics.gif import GifWriter

        stages = services.stages.with_own_painter()
        unheard = replace(services, audio=Audio(), stages=stages, art=ComingArt())
        clip = yield from film(unheard, self._highlight)
        canvas = offscreen_canvas(_SCALE)
        canvas.loader.restyle(services.style)
        frames = math.ceil(clip.seconds / (_STEPS_A_FRAME * STEP))
        gif = GifWriter(canvas.renderer.screenshot().size, frames, MOST_BYTES)
        encoding: list[Future[None]] = []
        for left in reversed(range(frames)):
            clip.draw(canvas)
            seconds = _STEPS_A_FRAME * STEP if left else _LAST_FRAME_SECONDS
            encoding.append(gif.add(canvas.renderer.screenshot(), seconds))
            for _step in range(_STEPS_A_FRAME):
                clip.update(STEP)
            yield
            while len(encoding) > min(left, _PICTURES_AHEAD):
                yield from _awaited(encoding.pop(0))
        stored = worker.submit(services.storage.archive.add_gif, self._highlight, gif.whole())
        yield from _awaited(stored)
        self.progress = Progress.SAVED if stored.result() else Progress.UNSAVED


def _awaited(job: Future[Any]) -> Iterator[None]:
    while not job.done():
        yield
    job.result()
