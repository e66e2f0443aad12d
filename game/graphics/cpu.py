"""Draws with the processor, on a Surface. Bent pictures are kept, as bending is slow."""

import math
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.loader import CACHE_MEGABYTES, SpriteLoader
from game.graphics.picture import Picture, PictureCache, clear_surface, megabytes
from game.graphics.renderer import Bend, Placed, Renderer
from game.graphics.strips import Leaner

_POSE_MEGABYTES = 7
_STRETCH_STEPS = 100  # poses are rounded, so that a repeating movement finds them in the cache
ALPHA_STEPS = 16
_LEAST_ROUGH_ZOOM = 0.8  # a slight shrinking needs no smoothing, and a big head has no time for it
_MOST_TILTED = 500_000  # pixels at 1080p: to tilt a head in close-up would take half a frame
_TINT_ROWS = 24
_ROW_REPEATS = 3
_SHAKE_ROOM = 0.04  # of the screen's width, kept round an enlarged backdrop
_ENLARGER = ThreadPoolExecutor(1, "backdrops")


class _Enlargement(NamedTuple):
    """Part of a backdrop, as a close shot shows it."""

    of: tuple[Picture, tuple[int, int]]
    covers: Rect
    job: Future[list[Surface]]  # its rows from the top, or else all of it as one


class CpuRenderer(Renderer):
    def __init__(self, target: Surface, scale: float) -> None:
        super().__init__()
        self.target = target
        self._poses = PictureCache(megabytes(_POSE_MEGABYTES, scale))
        self._leaner = Leaner()
        self._most_tilted = _MOST_TILTED * scale**2
        self._clips: list[Rect] = []
        self._enlarged: _Enlargement | None = None  # the one on the screen
        self._coming: _Enlargement | None = None

    def draw(self, picture: Picture, x: float, y: float) -> None:
        corner = (x - picture.pivot[0] + 0.5) // 1, (y - picture.pivot[1] + 0.5) // 1
        self.target.blit(picture.surface, corner, None, picture.blend)

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        blits = [(picture.surface, (left, top)) for picture, left, top in pictures]
        self.target.fblits(blits, pygame.BLEND_PREMULTIPLIED)

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        if posed := self._posed(picture, bend):
            self.draw(posed, x, y)

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        pixels = picture.width * picture.height
        if not (_LEAST_ROUGH_ZOOM <= zoom <= 1 or pixels > self._most_tilted / 2):
            picture, zoom = picture.bent((zoom, zoom), 0), 1
        stretch, angle = (zoom * bend[0], zoom * bend[1]), bend[2]
        if pixels > self._most_tilted:
            angle = 0
        if angle or stretch != (1, 1):
            self._leaner.draw(picture, self.target, Vector2(x, y), angle, stretch)
        else:
            self.draw(picture, x, y)

    def draw_backdrop(self, picture: Picture, area: Rect, alpha: float) -> None:
        """It cannot afford to fade one: it shows it or it does not."""
        if alpha < 0.5:
            return
        if area.size == picture.surface.size:
            self._enlarged = None
            self.target.blit(picture.surface, area)
            return
        self._enlarged = self._enlargement(picture, area)
        left, top = self._enlarged.covers.move(area.topleft).topleft
        self.target.fblits(
            [(row, (left, y)) for y, row in enumerate(self._enlarged.job.result(), top)]
        )

    def draw_ink(self, picture: Picture, x: float, y: float, stretch: float) -> None:
        if ink := self._posed(picture, (stretch, stretch, 0, 1)):
            on_white = clear_surface(ink.surface.size)
            on_white.fill("white")
            on_white.blit(ink.surface, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
            corner = round(x - ink.pivot[0]), round(y - ink.pivot[1])
            self.target.blit(on_white, corner, None, pygame.BLEND_RGBA_MULT)

    def fill(self, colour: str, area: Rect) -> None:
        self.target.fill(colour, area.clip(self.target.get_rect()))

    def tint(self, colour: tuple[int, int, int]) -> None:
        # A blit multiplies several times as fast as a fill does.
        strip = Surface((self.target.width, _TINT_ROWS), 0, self.target)
        strip.fill(colour)
        rows = [(strip, (0, y)) for y in range(0, self.target.height, _TINT_ROWS)]
        self.target.fblits(rows, pygame.BLEND_RGB_MULT)

    def push_clip(self, area: Rect) -> None:
        before = self.target.get_clip()
        self._clips.append(before)
        self.target.set_clip(before.clip(area))

    def pop_clip(self) -> None:
        self.target.set_clip(self._clips.pop())

    def new_sheet(self, size: tuple[int, int], pivot: tuple[int, int], opaque: bool) -> Picture:
        return Picture(Surface(size, 0, 32) if opaque else clear_surface(size), pivot)

    def part_of(self, sheet: Picture, needed: Rect) -> Picture:
        cut = needed.clip(sheet.surface.get_rect())
        pivot = sheet.pivot[0] - cut.left, sheet.pivot[1] - cut.top
        return Picture(sheet.surface.subsurface(cut), pivot)

    @contextmanager
    def painting(self, sheet: Picture, clear: bool) -> Iterator[None]:
        before, self.target = self.target, sheet.surface
        if clear:
            self.target.fill(0)
        try:
            yield
        finally:
            self.target = before

    def get_ready(self, picture: Picture, bend: Bend | None = None) -> Iterator[None]:
        if bend and not picture.changes:
            self._posed(picture, bend)
            yield

    def prepare_backdrop(self, picture: Picture, area: Rect) -> Future[Any] | None:
        if area.size == picture.surface.size:
            return None
        self._coming = self._enlargement(picture, area)
        return self._coming.job

    def rescaled(self, picture: Picture, factor: float) -> Picture:
        """Not smoothed, which would take as long as making the sprite that it stands in for."""
        size = max(1, round(picture.width * factor)), max(1, round(picture.height * factor))
        pivot = picture.pivot[0] * factor, picture.pivot[1] * factor
        return self._poses.find((picture, size)) or self._poses.keep(
            (picture, size), Picture(pygame.transform.scale(picture.surface, size), pivot)
        )

    def screenshot(self) -> Surface:
        return self.target.copy()

    def _enlargement(self, picture: Picture, area: Rect) -> _Enlargement:
        seen = self.target.get_rect().move(-area.left, -area.top).clip((0, 0), area.size)
        for kept in (self._enlarged, self._coming):
            if kept and kept.of == (picture, area.size) and kept.covers.contains(seen):
                self._coming = None if kept is self._coming else self._coming
                return kept
        room = 2 * _SHAKE_ROOM * self.target.width
        covers, job = _enlarge(picture.surface, area.size, seen.inflate(room, room))
        return _Enlargement((picture, area.size), covers, job)

    def _posed(self, picture: Picture, bend: Bend) -> Picture | None:
        """None if nothing would be seen of it."""
        across, down = round(bend[0] * _STRETCH_STEPS), round(bend[1] * _STRETCH_STEPS)
        opacity = min(ALPHA_STEPS, round(bend[3] * ALPHA_STEPS))
        if opacity <= 0 or not across or not down:
            return None
        return self._pose(picture, (across, down, round(bend[2]) % 360, opacity))

    def _pose(self, picture: Picture, steps: tuple[int, int, int, int]) -> Picture:
        if steps == (_STRETCH_STEPS, _STRETCH_STEPS, 0, ALPHA_STEPS):
            return picture
        if picture.changes:
            return self._make_pose(picture, steps)
        if (own := picture.poses) is not None:
            return own.get(steps) or own.setdefault(steps, self._make_pose(picture, steps))
        key = picture, steps
        return self._poses.find(key) or self._poses.keep(key, self._make_pose(picture, steps))

    def _make_pose(self, picture: Picture, steps: tuple[int, int, int, int]) -> Picture:
        across, down, angle, opacity = steps
        if opacity < ALPHA_STEPS:
            solid = self._pose(picture, (across, down, angle, ALPHA_STEPS))
            return solid.faded(opacity / ALPHA_STEPS)
        if across < 0 and angle:  # turning is slow, and a left arm can share the right's
            return self._pose(picture, (-across, down, 360 - angle, opacity)).bent((-1, 1), 0)
        return picture.bent((across / _STRETCH_STEPS, down / _STRETCH_STEPS), angle)


def offscreen_canvas(scale: float, cache_megabytes: int = CACHE_MEGABYTES) -> Canvas:
    """A whole screen that no window shows. `renderer.screenshot()` gives its pixels."""
    target = Surface((max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))), 0, 32)
    return Canvas(CpuRenderer(target, scale), SpriteLoader(scale, cache_megabytes))


def _enlarge(
    source: Surface, size: tuple[int, int], wanted: Rect
) -> tuple[Rect, Future[list[Surface]]]:
    """A part, which takes in `wanted`, of the source as it would be at that size."""
    factor = size[0] / source.width
    cut = Rect(FRect([side / factor for side in wanted])).inflate(4, 4).clip(source.get_rect())
    part = Rect([round(side * factor) for side in cut]).inflate(2, 2)
    # A copy, since scaling locks a surface and the frame may be drawing this one.
    return part, _ENLARGER.submit(_scaled_rows, source.subsurface(cut).copy(), part.size)


def _scaled_rows(source: Surface, size: tuple[int, int]) -> list[Surface]:
    """What is enlarged a lot is so soft that rows can be repeated, which saves megabytes."""
    width, height = size
    if height < _ROW_REPEATS * source.height:
        return [pygame.transform.smoothscale(source, size)]
    squat = pygame.transform.smoothscale(source, (width, math.ceil(height / _ROW_REPEATS)))
    rows = (squat.subsurface(0, y, width, 1) for y in range(squat.height))
    return [row for row in rows for _again in range(_ROW_REPEATS)]
