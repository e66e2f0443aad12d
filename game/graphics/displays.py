"""The two ways to get a canvas's picture into the window, with a tablecloth round it."""

from abc import ABC, abstractmethod

import pygame
from pygame import Rect, Surface

from game.graphics import art
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.cpu import CpuRenderer
from game.graphics.loader import SpriteLoader

_MAX_SCALE = 2  # beyond 4K the picture is enlarged instead of drawn larger
_CLOTH_TILE = 120


class Display(ABC):
    """It lives as long as its window: a window has a surface or a graphics card, never both."""

    description: str  # for the log

    @abstractmethod
    def canvas(self, resolution: float) -> Canvas:
        """For one frame. `resolution` is 1, or less on a machine that is too slow."""

    @abstractmethod
    def compose(self) -> None:
        """Puts the canvas's picture in its place."""

    @abstractmethod
    def flip(self) -> None:
        """Shows it, which may mean waiting for the screen."""

    @abstractmethod
    def screenshot(self) -> Surface:
        """The whole window, between `compose` and `flip`."""

    @abstractmethod
    def pixels_lost(self, sheets_too: bool) -> None:
        """The window's pixels are gone, and perhaps all that was on the graphics card."""

    @abstractmethod
    def close(self) -> None: ...


class CpuDisplay(Display):
    description = "processor"

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._current: tuple[SpriteLoader, CpuRenderer] | None = None
        self._offscreen: Surface | None = None
        self._cloth_laid: tuple[int, int] | None = None  # at this size

    def canvas(self, resolution: float) -> Canvas:
        # SDL may free the window's pixels at any event, so no part of them is kept over a frame.
        surface = self._window.get_surface()
        area = letterbox(surface.size)
        full, scale = scale_for(area, 1), scale_for(area, resolution)
        if self._current is None or self._current[0].scale != full:
            self.close()
            self._current = SpriteLoader(full), CpuRenderer(surface, full)
        loader, renderer = self._current
        size = size_at(scale)
        if size[0] == area.width and surface.get_bitsize() == 32:
            self._offscreen = None
            renderer.target = surface if area.size == surface.size else surface.subsurface(area)
        else:
            if self._offscreen is None or self._offscreen.size != size:
                self._offscreen = Surface(size, 0, 32)
            renderer.target = self._offscreen
        return Canvas(renderer, loader, scale)

    def compose(self) -> None:
        surface = self._window.get_surface()
        area = letterbox(surface.size)
        if self._cloth_laid != surface.size:
            self._cloth_laid = surface.size
            _lay_cloth(surface, area)
        if self._offscreen and surface.get_bitsize() == 32:
            pygame.transform.smoothscale(self._offscreen, area.size, surface.subsurface(area))
        elif self._offscreen:
            surface.blit(pygame.transform.smoothscale(self._offscreen, area.size), area)

    def flip(self) -> None:
        self._window.flip()

    def screenshot(self) -> Surface:
        return self._window.get_surface().copy()

    def pixels_lost(self, sheets_too: bool) -> None:
        self._cloth_laid = None

    def close(self) -> None:
        if self._current:
            self._current[0].forget_all()
        self._current = self._offscreen = None


def letterbox(size: tuple[int, int]) -> Rect:
    """Where the picture goes in a window of this size."""
    width, height = size_at(min(size[0] / WIDTH, size[1] / HEIGHT))
    return Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


def scale_for(area: Rect, resolution: float) -> float:
    return min(area.width / WIDTH * resolution, _MAX_SCALE)


def size_at(scale: float) -> tuple[int, int]:
    return max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))


def cloth(size: tuple[int, int], area: Rect) -> Surface:
    """A tablecloth for what the picture leaves of a wider or taller window."""
    pitch = max(8, round(_CLOTH_TILE * area.width / WIDTH))
    drawing = art.rasterise(*art.drawing("menu/cloth"), pitch / _CLOTH_TILE)
    tile = drawing.surface.subsurface(drawing.pivot, (pitch, pitch))
    whole = Surface(size, 0, 32)
    whole.fblits(
        [(tile, (x, y)) for x in range(0, size[0], pitch) for y in range(0, size[1], pitch)]
    )
    return whole


def _lay_cloth(surface: Surface, area: Rect) -> None:
    if area.size == surface.size:
        return
    whole, (width, height) = cloth(surface.size, area), surface.size
    sides = Rect(0, 0, area.left, height), Rect(area.right, 0, width, height)
    for bar in (*sides, Rect(0, 0, width, area.top), Rect(0, area.bottom, width, height)):
        surface.blit(whole, bar, bar)
