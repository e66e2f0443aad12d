"""What everything draws on: 1920x1080 layout units, whatever the real number of pixels."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.graphics import art, lettering
from game.graphics.art import Picture, PictureCache
from game.graphics.loader import SpriteLoader
from game.graphics.palette import CRUST, INK, PAPER
from game.graphics.strips import Leaner, widened

WIDTH, HEIGHT = 1920, 1080
SAFE = FRect(96, 54, 1728, 972)  # text stays inside: televisions crop the rest

Point = Vector2 | tuple[float, float]
Stretch = float | tuple[float, float]
Result = TypeVar("Result")

_MEGABYTE = 2**20
_STRETCH_STEPS = 100  # poses are rounded, so that a repeating movement finds them in the cache
_ALPHA_STEPS = 16


class _OutOfTimeError(Exception):
    """Breaks off a rehearsal."""


@dataclass
class _Rehearsal:
    seconds: float
    began: float | None = None

    def seconds_left(self) -> float:
        """The clock starts at the first thing missing, so that even a slow machine gets on."""
        now = time.perf_counter()
        self.began = self.began or now
        return max(0, self.seconds - (now - self.began))


@dataclass
class Supplies:
    """What a canvas shares with its layers."""

    drawn: PictureCache
    bent: PictureCache  # apart, so that passing poses never push out their originals
    loader: SpriteLoader
    text_scale: float = 1
    detail: float = 1  # falls towards 0 on a slow machine: draw fewer extras
    written: list[tuple[lettering.Block, FRect]] = field(default_factory=list)  # this frame
    leaner: Leaner = field(default_factory=Leaner)
    rehearsal: _Rehearsal | None = None


class Canvas:
    def __init__(self, surface: Surface, scale: float, supplies: Supplies | None = None) -> None:
        self.surface = surface
        self.scale = scale  # pixels to a layout unit
        self.origin = Vector2()  # the pixel at (0, 0)
        room = max(0.25, scale**2) * _MEGABYTE
        self.supplies = supplies or Supplies(
            PictureCache(int(40 * room)), PictureCache(int(10 * room)), SpriteLoader(scale)
        )

    def pixel(self, at: Point) -> Vector2:
        return self.origin + Vector2(at) * self.scale

    def pixels(self, area: FRect) -> Rect:
        left, top = round(self.pixel(area.topleft))
        right, bottom = round(self.pixel(area.bottomright))
        return Rect(left, top, right - left, bottom - top)

    def picture(self, name: str, size: float = 1) -> Picture:
        """The drawing assets/art/NAME.svg, sharp at this size."""
        sprite, supplies = (name, size), self.supplies
        if picture := supplies.drawn.find(sprite):
            return picture
        if supplies.rehearsal:
            self.result_of(supplies.loader.rush(sprite))
        return supplies.drawn.keep(sprite, supplies.loader.take(sprite))

    def prepare(self, name: str, size: float = 1) -> None:
        """Asks for a sprite to be rasterised in the background, before it is first drawn."""
        if not self.supplies.drawn.find((name, size)):
            self.supplies.loader.want((name, size))

    def catch_up(self, seconds: float = 0) -> bool:
        """Takes in what `prepare` asked for, waiting a while for it. True if that was all."""
        loader = self.supplies.loader
        if not loader.idle:
            for sprite, picture in loader.collect(seconds).items():
                self.supplies.drawn.keep(sprite, picture)
        return loader.idle

    def remember(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        if picture := self.supplies.drawn.find(key):
            return picture
        if (rehearsal := self.supplies.rehearsal) and not rehearsal.seconds_left():
            raise _OutOfTimeError
        return self.supplies.drawn.keep(key, make())

    def result_of(self, job: Future[Result]) -> Result:
        """Waits for another thread. A rehearsal waits only for as long as it lasts."""
        rehearsal = self.supplies.rehearsal
        if rehearsal and not job.done() and not wait([job], rehearsal.seconds_left()).done:
            raise _OutOfTimeError
        return job.result()

    def rehearse(self, draw: Callable[["Canvas"], None], seconds: float) -> bool:
        """Draws unseen for a while, to fill the caches. True if it got to the end."""
        self.supplies.rehearsal = _Rehearsal(seconds)
        try:
            with self.clipped(FRect()):
                draw(self)
        except _OutOfTimeError:
            return False
        finally:
            self.supplies.rehearsal = None
            self.supplies.written.clear()
        return True

    def sprite(
        self,
        name: str,
        at: Point,
        size: float = 1,
        *,
        stretch: Stretch = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Each `size` is rasterised anew, so keep it steady and animate `stretch`."""
        self.stamp(self.picture(name, size), at, stretch=stretch, angle=angle, alpha=alpha)

    def stamp(
        self,
        picture: Picture,
        at: Point,
        *,
        stretch: Stretch = 1,
        angle: float = 0,
        alpha: float = 1,
    ) -> None:
        """Poses are cached, so a picture's pixels must not change once it has been bent."""
        if stretch != 1 or angle or alpha < 1:
            across, down = _axes(stretch)
            steps = round(across * _STRETCH_STEPS), round(down * _STRETCH_STEPS)
            opacity = round(alpha * _ALPHA_STEPS)
            if opacity <= 0 or 0 in steps:
                return
            picture = self._posed(picture, steps, round(angle) % 360, opacity)
        # Spelt out, as a frame gets here some 250 times and vectors cost twice as much.
        surface, (pivot_x, pivot_y) = picture
        left = round(self.origin.x + at[0] * self.scale - pivot_x)
        top = round(self.origin.y + at[1] * self.scale - pivot_y)
        self.surface.blit(surface, (left, top), None, pygame.BLEND_PREMULTIPLIED)

    def lean(self, picture: Picture, at: Point, angle: float = 0, stretch: Stretch = 1) -> None:
        """A quick tilt (up to about 15 degrees) and squash for big pictures. Nothing is cached."""
        if not angle and stretch in (1, (1, 1)):
            self.stamp(picture, at)
        else:
            self.supplies.leaner.draw(picture, self.surface, self.pixel(at), angle, _axes(stretch))

    def text(
        self,
        text: str,
        at: Point,
        size: int = 40,
        *,
        colour: str = INK,
        outline: str | None = None,
        width: float | None = None,
        lines: int = 1,
        height: float = math.inf,  # of the lines together
        align: float = 0.5,
        stretch: Stretch = 1,
        alpha: float = 1,
    ) -> FRect:
        """Text with a `width` fits it, and grows with the larger-text setting where it can."""
        if width:
            size = round(size * self.supplies.text_scale)
        block = lettering.lay_out(text, size, width, lines, height)
        picture = self.remember(
            (block, colour, outline, align),
            lambda: lettering.render(block, self.scale, colour, outline, align),
        )
        self.stamp(picture, at, stretch=stretch, alpha=alpha)
        area = FRect(
            at[0] - block.width * align, at[1] - block.height / 2, block.width, block.height
        )
        self.supplies.written.append((block, area))
        return area

    def panel(
        self,
        area: FRect,
        colour: str = PAPER,
        outline: str = CRUST,
        *,
        radius: float = 28,
        rim: float = 6,
    ) -> None:
        """A rounded card with a lip. Each size is made anew, so keep it steady."""
        look = (round(area.width), round(area.height), colour, outline, radius, rim)
        picture = self.remember(look, lambda: _card(*look, self.scale))
        self.stamp(picture, area.center)

    def layer(self, area: FRect) -> "Canvas":
        """A clear sheet over `area`, for putting a picture together; see `snapshot`."""
        size = math.ceil(area.width * self.scale), math.ceil(area.height * self.scale)
        sheet = Canvas(Surface(size, pygame.SRCALPHA, 32), self.scale, self.supplies)
        sheet.origin = round(-Vector2(area.topleft) * self.scale)
        return sheet

    def snapshot(self) -> Picture:
        """A layer as a picture, pivoted on its (0, 0)."""
        return Picture(self.surface, (self.origin.x, self.origin.y))

    @contextmanager
    def clipped(self, area: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(area)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def shifted(self, by: Point) -> Iterator[None]:
        before = self.origin
        self.origin = round(self.pixel(by))
        try:
            yield
        finally:
            self.origin = before

    def _posed(self, picture: Picture, steps: tuple[int, int], angle: int, opacity: int) -> Picture:
        cache = self.supplies.bent
        if angle or steps != (_STRETCH_STEPS, _STRETCH_STEPS):
            pose = picture, steps, angle
            picture = cache.find(pose) or cache.keep(pose, self._bent(*pose))
        if opacity < _ALPHA_STEPS:
            fade = picture, opacity
            picture = cache.find(fade) or cache.keep(fade, picture.faded(opacity / _ALPHA_STEPS))
        return picture

    def _bent(self, picture: Picture, steps: tuple[int, int], angle: int) -> Picture:
        across, down = steps
        if across < 0 and angle:  # turning is slow, and a left arm can share the right's
            twin = self._posed(picture, (-across, down), 360 - angle, _ALPHA_STEPS)
            return twin.bent((-1, 1), 0)
        return picture.bent((across / _STRETCH_STEPS, down / _STRETCH_STEPS), angle)


def scaled(area: FRect, size: float) -> FRect:
    """About (0, 0), as a sprite is: FRect.scale_by keeps the middle in place."""
    return FRect([side * size for side in area])


def _axes(stretch: Stretch) -> tuple[float, float]:
    return stretch if isinstance(stretch, tuple) else (stretch, stretch)


def _card(
    width: int, height: int, colour: str, outline: str, radius: float, rim: float, scale: float
) -> Picture:
    """Only the corners are rasterised: a whole large card would take several frames."""
    radius = min(radius, width / 2, height / 2)
    core = 2 * radius + 4 * rim + 4 / scale
    across, down = min(width, core), min(height, core)

    def slab(inset: float, drop: float, paint: str, opacity: float = 1) -> str:
        return (
            f'<rect x="{inset}" y="{inset + drop}" rx="{max(0, radius - inset)}" '
            f'width="{across - 2 * inset}" height="{down - 2 * inset}" '
            f'fill="{paint}" fill-opacity="{opacity}"/>'
        )

    slabs = slab(0, 2 * rim, INK, 0.22) + slab(0, 0.7 * rim, outline) + slab(0, 0, outline)
    bounds = FRect(0, 0, across, down + 2 * rim)
    small = art.rasterise(bounds, slabs + slab(rim, 0, colour), scale).surface
    extra = round((width - across) * scale), round((height - down) * scale)
    surface = widened(small, (small.width + extra[0], small.height + extra[1]))
    return Picture(surface, (1 + width * scale / 2, 1 + height * scale / 2))
