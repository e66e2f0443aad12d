"""Rasterises sprites on other threads: one large drawing takes as long as a whole frame."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import islice

from game.graphics import art
from game.graphics.art import Picture

SpriteKey = tuple[str, float]  # a drawing's name, and its size

_JOBS_AT_ONCE = 64  # enough to fill the time between two frames


class SpriteLoader:
    """Only `collect` and `rush` start work, so a picture never depends on a thread's luck."""

    def __init__(self, scale: float) -> None:
        self.wanted: dict[SpriteKey, None] = {}  # a queue without repeats
        self._scale = scale
        self._jobs: dict[SpriteKey, Future[Picture]] = {}
        self._ahead = ThreadPoolExecutor(1, "sprites")
        self._urgent = ThreadPoolExecutor(1, "urgent sprites")
        self._rushed: SpriteKey | None = None

    @property
    def idle(self) -> bool:
        return not (self.wanted or self._jobs)

    def want(self, sprite: SpriteKey) -> None:
        if sprite not in self._jobs:
            self.wanted[sprite] = None

    def collect(self, patience: float = 0) -> dict[SpriteKey, Picture]:
        """Starts on more of what is wanted, and hands over what is done within `patience`."""
        for sprite in list(islice(self.wanted, max(0, _JOBS_AT_ONCE - len(self._jobs)))):
            del self.wanted[sprite]
            self._jobs[sprite] = self._ahead.submit(self._rasterise, sprite)
        if patience > 0:
            wait(self._jobs.values(), patience)
        done = [sprite for sprite, job in self._jobs.items() if job.done()]
        return {sprite: self._jobs.pop(sprite).result() for sprite in done}

    def rush(self, sprite: SpriteKey) -> Future[Picture]:
        """Has it jump the queue."""
        if sprite != self._rushed or sprite not in self._jobs:
            self._rushed = sprite
            self._jobs[sprite] = self._begun(sprite) or self._urgent.submit(self._rasterise, sprite)
        return self._jobs[sprite]

    def take(self, sprite: SpriteKey) -> Picture:
        """Now, by the quickest way."""
        job = self._begun(sprite)
        return job.result() if job else self._rasterise(sprite)

    def _begun(self, sprite: SpriteKey) -> Future[Picture] | None:
        """Takes the sprite out of the queue, and gives its job if that is under way or done."""
        self.wanted.pop(sprite, None)
        job = self._jobs.pop(sprite, None)
        return job if job and not job.cancel() else None

    def _rasterise(self, sprite: SpriteKey) -> Picture:
        name, size = sprite
        return art.rasterise(*art.drawing(name), size * self._scale)
