"""Finds out what a drawing needs by listing it, and fetches that a little at a time."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, closing, nullcontext
from itertools import chain
from typing import Any

from pygame import FRect, Rect, Surface

from game.graphics.canvas import Canvas, Paint, Result
from game.graphics.picture import Picture, clear_surface
from game.graphics.renderer import Bend, Placed, Renderer

NOTHING = Picture(clear_surface((1, 1)), (0, 0))  # stands in for a picture that is not there yet

_PATIENCE = 0.012  # seconds
_WORK_SECONDS, _HIDDEN_WORK_SECONDS = 0.0004, 0.001  # of each frame


class _Needs(Renderer):
    """Draws nothing, and notes what the real renderer would have had to make."""

    def __init__(self, real: Renderer) -> None:
        self.generation, self._real = real.generation, real
        self.pictures: dict[tuple[Picture, Bend | None], None] = {}
        self.to_make: dict[Hashable, Callable[[], Picture]] = {}
        self.layers: dict[Hashable, Iterator[None]] = {}
        self.jobs: list[Future[Any]] = []

    def draw(self, picture: Picture, x: float, y: float) -> None:
        self.pictures[picture, None] = None

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        self.pictures.update(((picture, None), None) for picture, _left, _top in pictures)

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        self.pictures[picture, bend] = None

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        self.pictures[picture, None] = None

    def draw_backdrop(self, picture: Picture, area: Rect, alpha: float) -> None:
        self.pictures[picture, None] = None
        if job := self._real.prepare_backdrop(picture, area):
            self.jobs.append(job)

    def draw_ink(self, picture: Picture, x: float, y: float, stretch: float) -> None:
        self.pictures[picture, None] = None

    def fill(self, colour: str, area: Rect) -> None: ...

    def tint(self, colour: tuple[int, int, int]) -> None: ...

    def push_clip(self, area: Rect) -> None: ...

    def pop_clip(self) -> None: ...

    def new_sheet(self, size: tuple[int, int], pivot: tuple[int, int], opaque: bool) -> Picture:
        return NOTHING

    def painted_part(self, sheet: Picture) -> Picture:
        return sheet

    def painting(self, sheet: Picture, clear: bool) -> AbstractContextManager[None]:
        return nullcontext()

    def get_ready(self, picture: Picture, bend: Bend | None = None) -> Iterator[None]:
        return iter(())

    def rescaled(self, picture: Picture, factor: float) -> Picture:
        return picture

    def screenshot(self) -> Surface:
        return NOTHING.surface


class _ListingCanvas(Canvas):
    listing = True

    def __init__(self, real: Canvas) -> None:
        self.__dict__.update(real.__dict__)
        self.renderer = self.needs = _Needs(real.renderer)
        self._real = real

    def close(self) -> None:
        """It is part of a cycle, and would keep whole backdrops until the next collection."""
        needs = self.needs
        needs.pictures, needs.to_make, needs.layers, needs.jobs = {}, {}, {}, []

    def composite(self, key: Hashable, area: FRect, paint: Paint, opaque: bool = False) -> Picture:
        def make() -> Picture:
            return self._real_now().composite(key, area, paint, opaque)

        picture = self.loader.cache.find(((key, self.renderer.generation), self.zoom, None))
        if picture is None:
            paint(self)
            self.needs.to_make[key, self.zoom] = make
        return picture or NOTHING

    def put_off(self, key: Hashable, paint: Paint) -> None:
        self.needs.layers[key] = self._painting(paint)

    def ready(self, job: Future[Result]) -> Result | None:
        self.needs.jobs.append(job)
        return job.result() if job.done() else None

    def _remember_slow(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        whole_key = key, self.zoom, None
        if (picture := self.loader.cache.find(whole_key)) or whole_key in self.needs.to_make:
            return picture or NOTHING
        job = self.loader.in_background(make)
        self.needs.jobs.append(job)
        return self.remember(key, job.result)

    def _missing(self, sprite: tuple[str, float]) -> Picture:
        self.loader.want(sprite)
        return self.loader.cache.find(sprite) or NOTHING

    def _make(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        cache = self.loader.cache
        self.needs.to_make[key] = lambda: cache.find(key) or cache.keep(key, make())
        return cache.find(key) or NOTHING

    def _painting(self, paint: Paint) -> Iterator[None]:
        """Its sprites are asked for again, as later ones may have pushed them out of the cache."""
        real = self._real_now()
        with closing(_ListingCanvas(real)) as listing:
            paint(listing)
        while not real.loader.idle:
            yield from take_in(real, hidden=True)
        paint(real)
        yield

    def _real_now(self) -> Canvas:
        """The real canvas, at this one's zoom."""
        return self._real.zoomed(self.zoom / self._real.zoom)


def fetch(canvas: Canvas, draw: Paint, hidden: bool = False) -> Iterator[None]:
    """Gets all that `draw` will need, and all that was prepared. Each step is one frame's share.

    While the scene is `hidden`, a step may wait for other threads, and layers are painted too.
    Otherwise they are left to the picture on the screen, which may be at another scale.
    """
    for _listing in range(1 + hidden):  # a second has real pictures, and so finds their poses too
        with closing(_ListingCanvas(canvas)) as listing:
            draw(listing)
            yield from _get(canvas, listing.needs, hidden)


def _get(canvas: Canvas, needs: _Needs, hidden: bool) -> Iterator[None]:
    patience = _PATIENCE if hidden else 0
    yield
    while not canvas.loader.idle:
        yield from take_in(canvas, hidden)
    while wait(needs.jobs, patience).not_done:
        yield
    yield from _in_shares(_finish(canvas.renderer, needs), hidden)
    if hidden:
        yield from _in_shares(chain.from_iterable(needs.layers.values()), hidden)


def take_in(canvas: Canvas, hidden: bool = False) -> Iterator[None]:
    """Readies the sprites that the loader has rasterised so far. Each step is one frame's share."""
    pictures = canvas.loader.collect(_PATIENCE if hidden else 0)
    yield from _in_shares(chain.from_iterable(map(canvas.renderer.get_ready, pictures)), hidden)
    yield


def _finish(renderer: Renderer, needs: _Needs) -> Iterator[None]:
    for picture, bend in needs.pictures:
        if picture is not NOTHING:
            yield from renderer.get_ready(picture, bend)
    for make in needs.to_make.values():
        yield from renderer.get_ready(make())
        yield


def _in_shares(steps: Iterator[object], hidden: bool) -> Iterator[None]:
    share = _HIDDEN_WORK_SECONDS if hidden else _WORK_SECONDS
    until = time.perf_counter() + share
    for _step in steps:
        if time.perf_counter() > until:
            yield
            until = time.perf_counter() + share
