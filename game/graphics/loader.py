"""Keeps the sprites of one window size, and rasterises the coming ones on another thread."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait  # noqa: TID251
from itertools import islice
from typing import TypeVar

from game.graphics import art
from game.graphics.collage import Style
from game.graphics.packed import PackedSprites
from game.graphics.picture import Picture, PictureCache, megabytes

SpriteKey = tuple[str, float]  # a drawing's name, and its size
_Result = TypeVar("_Result")

# At 1080p. With too little for a close-up, its sprites push each other out and flicker.
_CACHE_MEGABYTES = 144
_PACKED_SHARE = 6  # the cache is so many times as large
_BIG_PIXELS, _ROUGH = 40_000, 4
_BIG_PACKED_PIXELS = 6 * _BIG_PIXELS  # unpacking is six times as quick
_JOBS_AT_ONCE = 32  # enough to fill the time between two frames


class SpriteLoader:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.cache = PictureCache(megabytes(_CACHE_MEGABYTES, scale))
        self._packed = PackedSprites(megabytes(_CACHE_MEGABYTES, scale) // _PACKED_SHARE)
        self.style = Style()
        self._wanted: dict[SpriteKey, None] = {}  # a queue without repeats
        self._jobs: dict[SpriteKey, Future[Picture]] = {}
        self._sizes: defaultdict[str, set[float]] = defaultdict(set)  # ever made, by drawing
        self._worker = ThreadPoolExecutor(1, "sprites")

    @property
    def idle(self) -> bool:
        return not (self._wanted or self._jobs)

    @property
    def rasterising(self) -> bool:
        return not all(job.done() for job in self._jobs.values())

    def restyle(self, style: Style) -> None:
        if style != self.style:
            wait(self._jobs.values())
            self.style, self._jobs = style, {}
            self.cache.forget_all()
            self._packed.forget_all()

    def want(self, sprite: SpriteKey) -> None:
        if not self.cache.find(sprite) and sprite not in self._jobs:
            self._wanted[sprite] = None

    def stand_in(self, sprite: SpriteKey) -> tuple[Picture, float] | None:
        """The same drawing at the nearest size that is cached, and how much to enlarge that.

        Failing that, a big one is made small, which is five times as quick. None: load it now.
        """
        name, size = sprite
        for other in sorted(self._sizes[name], key=lambda other: abs(other - size)):
            if picture := self.cache.find((name, other)):
                return picture, size / other
        width, height = art.drawing(name)[0].size
        quick_below = _BIG_PACKED_PIXELS if sprite in self._packed else _BIG_PIXELS
        if width * height * (size * self.scale) ** 2 < quick_below:
            return None
        return self.load_now((name, size / _ROUGH)), _ROUGH

    def in_background(self, work: Callable[[], _Result]) -> Future[_Result]:
        return self._worker.submit(work)

    def forget_wanted(self) -> None:
        self._wanted.clear()

    def collect(self, patience: float = 0) -> list[Picture]:
        """Starts on more of what is wanted, and caches what is done within `patience` seconds."""
        for sprite in list(islice(self._wanted, max(0, _JOBS_AT_ONCE - len(self._jobs)))):
            del self._wanted[sprite]
            self._jobs[sprite] = self._worker.submit(self._load, sprite)
        if patience > 0:
            wait(self._jobs.values(), patience)
        done = [sprite for sprite, job in self._jobs.items() if job.done()]
        return [self._keep(sprite, self._jobs.pop(sprite).result()) for sprite in done]

    def load_now(self, sprite: SpriteKey) -> Picture:
        """For a sprite that is not in the cache."""
        self._wanted.pop(sprite, None)
        job = self._jobs.pop(sprite, None)
        if job and not job.cancel():
            return self._keep(sprite, job.result())
        return self._keep(sprite, self._packed.unpack(sprite) or self._rasterise(sprite))

    def _keep(self, sprite: SpriteKey, picture: Picture) -> Picture:
        self._sizes[sprite[0]].add(sprite[1])
        return self.cache.keep(sprite, picture)

    def _load(self, sprite: SpriteKey) -> Picture:
        """On the other thread, which has the time to pack it too."""
        if (picture := self._packed.unpack(sprite)) is None:
            picture = self._rasterise(sprite)
            self._packed.pack(sprite, picture)
        return picture

    def _rasterise(self, sprite: SpriteKey) -> Picture:
        name, size = sprite
        return art.sprite(self.style.applied_to(name), size * self.scale)
