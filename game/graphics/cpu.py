"""Draws with the processor, on a Surface."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count, repeat
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.loader import SpriteLoader
from game.graphics.picture import Picture, clear_surface
from game.graphics.poses import Poses, leant
from game.graphics.renderer import Bend, Placed, Renderer
from game.graphics.strips import blit_stretched

_LEAST_ROUGH_ZOOM = 0.8  # a slight shrinking needs no smoothing, and a big head has no time for it
_MOST_TILTED = 500_000  # pixels at 1080p: to tilt a head in close-up would take half a frame
_TINT_ROWS = 24
_ROW_REPEATS = 3
_SHAKE_ROOM = 0.04  # of the screen's width, kept round an enlarged backdrop


class _Enlargement(NamedTuple):
    """Part of a backdrop, as a close shot shows it."""

    of: tuple[Picture, tuple[int, int]]
    covers: Rect
    rows: list[Surface]  # from the top, or else all of it as one


class CpuRenderer(Renderer):
    def __init__(self, target: Surface, scale: float) -> None:
        super().__init__()
        self.target = target
        self._poses = Poses(scale)
        self._most_tilted = _MOST_TILTED * scale**2
        self._clips: list[Rect] = []
        self._touched: list[Rect] | None = None  # on a sheet, whose clear margins are slow to draw
        self._enlarged: _Enlargement | None = None  # the one on the screen

    def draw(self, picture: Picture, x: float, y: float) -> None:
        corner = (x - picture.pivot[0] + 0.5) // 1, (y - picture.pivot[1] + 0.5) // 1
        area = self.target.blit(picture.surface, corner, None, picture.blend)
        if self._touched is not None:
            self._touched.append(area)

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        blits = [(picture.surface, (left, top)) for picture, left, top in pictures]
        if self._touched is None:
            self.target.fblits(blits, pygame.BLEND_PREMULTIPLIED)
        else:
            blit, blend = self.target.blit, pygame.BLEND_PREMULTIPLIED
            self._touched += [blit(surface, corner, None, blend) for surface, corner in blits]

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        if posed := self._poses.find(picture, bend):
            self.draw(posed, x, y)

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        pixels = picture.width * picture.height
        angle = 0 if pixels > self._most_tilted else bend[2]
        across, down = zoom * bend[0], zoom * bend[1]
        if not angle and across == down == 1:
            self.draw(picture, x, y)
        elif not angle and pixels > self._most_tilted / 2:
            corner = x - picture.pivot[0] * across, y - picture.pivot[1] * down
            size = picture.width * across, picture.height * down
            area = Rect([round(side) for side in (*corner, *size)])
            blit_stretched(picture.surface, self.target, area)
            self._touch(area)
        else:
            smooth = not (_LEAST_ROUGH_ZOOM <= zoom <= 1 or pixels > self._most_tilted / 2)
            self.draw(leant(picture, (across, down), angle, smooth), x, y)

    def draw_backdrop(self, picture: Picture, area: Rect, alpha: float) -> None:
        """It cannot afford to fade one: it shows it or it does not."""
        if alpha < 0.5:
            return
        self._touch(area)
        if area.size == picture.surface.size:
            self._enlarged = None
            self.target.blit(picture.surface, area)
            return
        self._enlarged = self._enlargement(picture, area)
        left, top = self._enlarged.covers.move(area.topleft).topleft
        corners = zip(repeat(left), count(top), strict=False)
        self.target.fblits(zip(self._enlarged.rows, corners, strict=False))

    def draw_ink(self, picture: Picture, x: float, y: float, stretch: float) -> None:
        if ink := self._poses.find(picture, (stretch, stretch, 0, 1)):
            on_white = clear_surface(ink.surface.size)
            on_white.fill("white")
            on_white.blit(ink.surface, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
            corner = round(x - ink.pivot[0]), round(y - ink.pivot[1])
            self.target.blit(on_white, corner, None, pygame.BLEND_RGBA_MULT)

    def fill(self, colour: str, area: Rect) -> None:
        self._touch(self.target.fill(colour, area.clip(self.target.get_rect())))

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

    def painted_part(self, sheet: Picture) -> Picture:
        """With a clear pixel all round, so that its edges stay soft when it is enlarged."""
        area = (sheet.painted_on or Rect()).inflate(2, 2).clip(sheet.surface.get_rect())
        return sheet.cut(area) if sheet.blend else sheet

    @contextmanager
    def painting(self, sheet: Picture, clear: bool) -> Iterator[None]:
        before = self.target, self._touched
        touched = [sheet.painted_on] if sheet.painted_on else []
        self.target, self._touched = sheet.surface, touched
        if clear and touched:
            self.target.fill(0, touched.pop())
        try:
            yield
        finally:
            self.target, self._touched = before
            areas = list(filter(None, touched))
            sheet.painted_on = areas[0].unionall(areas) if areas else None

    def resized(self, picture: Picture, factor: float) -> Picture:
        return picture.shrunk(factor) if factor < 1 else picture.bent((factor, factor), 0)

    def screenshot(self) -> Surface:
        return self.target.copy()

    def _touch(self, area: Rect) -> None:
        if self._touched is not None:
            self._touched.append(area.clip(self.target.get_rect()))

    def _enlargement(self, picture: Picture, area: Rect) -> _Enlargement:
        seen = self.target.get_rect().move(-area.left, -area.top).clip((0, 0), area.size)
        kept = self._enlarged
        if kept and kept.of == (picture, area.size) and kept.covers.contains(seen):
            return kept
        room, factor = 2 * _SHAKE_ROOM * self.target.width, area.width / picture.width
        cut = Rect(FRect([side / factor for side in seen.inflate(room, room)]))
        cut = cut.inflate(4, 4).clip(picture.surface.get_rect())
        covers = Rect([round(side * factor) for side in cut]).inflate(2, 2)
        rows = _scaled_rows(picture.surface.subsurface(cut), covers.size)
        return _Enlargement((picture, area.size), covers, rows)


def offscreen_canvas(scale: float) -> Canvas:
    """A whole screen that no window shows. `renderer.screenshot()` gives its pixels."""
    target = Surface((max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))), 0, 32)
    return Canvas(CpuRenderer(target, scale), SpriteLoader(scale))


def _scaled_rows(source: Surface, size: tuple[int, int]) -> list[Surface]:
    """What is enlarged a lot is so soft that rows can be repeated, which saves megabytes."""
    width, height = size
    if height < _ROW_REPEATS * source.height:
        return [pygame.transform.smoothscale(source, size)]
    squat = pygame.transform.smoothscale(source, (width, math.ceil(height / _ROW_REPEATS)))
    rows = (squat.subsurface(0, y, width, 1) for y in range(squat.height))
    return [row for row in rows for _again in range(_ROW_REPEATS)]
