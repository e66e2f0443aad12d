"""Gives every sprite at any size, and rasterises those that are coming on other threads.

A drawing is rasterised only at a few steps of sharpness, each half of the one above. The renderer
shrinks the next step up to the size that is shown. So a sprite looks the same whether or not it
was fetched ahead, and nobody has to say at which sizes it will be seen.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from itertools import cycle, islice

from game.graphics import art
from game.graphics.collage import Bitmap, Style
from game.graphics.picture import Picture, PictureCache, megabytes
from game.graphics.renderer import Renderer
from game.system.threads import Worker

_Steps = dict[float, Picture]  # of one drawing, by sharpness: pixels to a unit

_CLOSE_UP = 1.42  # the largest size of what stands on a stage, with the camera's zoom
_NEVER_CLOSE = "album/", "button/", "game/", "icon/", "menu/"
_FILMED_WIDE = ("rush/",)  # only a highlight goes closer
_SHARPEST = 2  # so that a close-up at 4K is enlarged a little, and takes half the memory
_MOST_ENLARGED = 1.25  # beyond the top step, before a sharper one is made
_MOST_LATE_PIXELS = 80_000
_STEPS_FETCHED = 3  # those below are quick to make when they are first drawn
_JOBS_AT_ONCE = 32  # enough to fill the time between two frames
_CACHE_MEGABYTES = 32  # at 1080p

_workers = cycle((Worker("sprites"), Worker("sprites")))


class SpriteLoader:
    def __init__(self, scale: float) -> None:
        """`scale` is the window's. Call `forget_all` before dropping it, to end its jobs."""
        self.scale = scale
        self.style = Style()
        self._cache = PictureCache(megabytes(_CACHE_MEGABYTES, scale))
        self._named: Sequence[str] = ()
        self._fetched: dict[str, _Steps] = {}
        self._waiting: dict[str, None] = {}  # a queue without repeats
        self._jobs: dict[str, Future[_Steps]] = {}

    @property
    def idle(self) -> bool:
        return not (self._waiting or self._jobs)

    def sprite(self, name: str, sharpness: float, renderer: Renderer) -> Picture:
        key = name, sharpness
        return self._cache.find(key) or self._make_sprite(name, sharpness, renderer)

    def remember(self, key: Hashable, make: Callable[[], Picture], renderer: Renderer) -> Picture:
        return self._cache.find(key) or self._cache.keep(key, renderer.take_over(make()))

    def fetch(self, names: Sequence[str], renderer: Renderer) -> None:
        """Between frames. Gets these sprites, first come first, and lets go of all others."""
        if names is not self._named:
            self._named = names
            self._fetched = {name: self._fetched[name] for name in names if name in self._fetched}
            for name in self._jobs.keys() - names:
                self._jobs.pop(name).cancel()
            at_hand = self._fetched.keys() | self._jobs.keys()
            self._waiting = {name: None for name in names if name not in at_hand}
        for name in [name for name, job in self._jobs.items() if job.done()]:
            steps = self._jobs.pop(name).result().items()
            self._fetched[name] = {step: renderer.take_over(picture) for step, picture in steps}
        for name in list(islice(self._waiting, _JOBS_AT_ONCE - len(self._jobs))):
            del self._waiting[name]
            self._jobs[name] = next(_workers).submit(self._rasterise_steps, name)

    def restyle(self, style: Style) -> None:
        if style != self.style:
            self.style = style
            self.forget_all()

    def forget_all(self) -> None:
        self._cache.forget_all()
        for job in self._jobs.values():
            job.cancel()
        self._named, self._fetched, self._waiting, self._jobs = (), {}, {}, {}

    def _make_sprite(self, name: str, sharpness: float, renderer: Renderer) -> Picture:
        step = self._step_for(name, sharpness)
        picture = self._fetched.get(name, {}).get(step) or self.remember(
            (name, step), lambda: self._rasterise(name, step), renderer
        )
        if step != sharpness:
            picture = renderer.resized(picture, sharpness / step)
        return self.remember((name, sharpness), lambda: picture, renderer)

    def _step_for(self, name: str, sharpness: float) -> float:
        top = self.top_step(name)
        step = math.ldexp(top, math.ceil(math.log2(sharpness / top)))
        if step <= top:
            return step
        nearly_sharp = sharpness <= _MOST_ENLARGED * self._largest_size(name) * self.scale
        if nearly_sharp or isinstance(name, Bitmap):
            return top
        # Sharper than was fetched. Play cannot wait for a large one, though a menu can.
        width, height = art.drawing(name)[0].size
        is_quick = width * height * step**2 < _MOST_LATE_PIXELS
        return step if is_quick or name.startswith(_NEVER_CLOSE) else top

    def top_step(self, name: str) -> float:
        if name.endswith(art.SET):  # it is only a background, and at 4K would take 33 MB
            return min(1, self.scale)
        if isinstance(name, Bitmap):  # it has no more pixels than that
            return 1 if self.scale > 0.5 else 0.5
        return min(_SHARPEST, self._largest_size(name) * self.scale)

    def _largest_size(self, name: str) -> float:
        return 1 if name.startswith((*_NEVER_CLOSE, *_FILMED_WIDE)) else _CLOSE_UP

    def _rasterise_steps(self, name: str) -> _Steps:
        count = 1 if name.endswith(art.SET) else _STEPS_FETCHED
        steps = (self.top_step(name) / 2**halvings for halvings in range(count))
        return {step: self._rasterise(name, step) for step in steps}

    def _rasterise(self, name: str, sharpness: float) -> Picture:
        return art.sprite(self.style.applied_to(name), sharpness)
