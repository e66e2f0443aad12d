"""A window that the graphics card fills, in step with the screen."""

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import video

from game.graphics.canvas import Canvas
from game.graphics.displays import Display, cloth, letterbox, scale_for, size_at
from game.graphics.gpu import GpuRenderer
from game.graphics.loader import SpriteLoader

# What pygame's renderer raises is not a pygame.error.
GPU_ERRORS = (pygame.error, video.error)  # type: ignore[attr-defined]
_CACHE_MEGABYTES = 144  # close-ups need their own sprites, and here no poses are kept


class GpuDisplay(Display):
    def __init__(self, window: pygame.Window) -> None:
        """Raises one of GPU_ERRORS if there is no accelerated driver."""
        self._device = video.Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._current: tuple[Canvas, GpuRenderer] | None = None
        self._cloth: video.Texture | None = None

    def canvas(self, resolution: float) -> Canvas:
        """Pixels cost the card next to nothing, so the resolution is never shed."""
        scale = scale_for(letterbox(self._aim_at_window()), 1)
        if self._current is None or self._current[0].scale != scale:
            if self._current:
                self._current[1].close()
            renderer = GpuRenderer(self._device, size_at(scale))
            self._current = Canvas(renderer, SpriteLoader(scale, _CACHE_MEGABYTES)), renderer
        self._current[1].begin()
        return self._current[0]

    def compose(self) -> None:
        assert self._current
        size = self._aim_at_window()
        area = letterbox(size)
        if area.size != size:
            if self._cloth is None or self._cloth.get_rect().size != size:
                self._cloth = video.Texture.from_surface(self._device, cloth(size, area))
            self._cloth.draw()
        self._current[1].frame.texture.draw(None, area)

    def flip(self) -> None:
        self._device.present()

    def screenshot(self) -> Surface:
        size = self._aim_at_window()
        return self._device.to_surface(Surface(size, 0, 32), Rect((0, 0), size))

    def pixels_lost(self, sheets_too: bool) -> None:
        if sheets_too and self._current:
            self._cloth = None
            self._current[1].forget_textures()

    def close(self) -> None:
        if self._current:
            self._current[1].close()
        self._current = self._cloth = None
        del self._device

    def _aim_at_window(self) -> tuple[int, int]:
        """Returns its size in pixels."""
        self._device.target = None
        self._device.set_viewport(None)
        width, height = self._device.get_viewport().size
        return max(1, width), max(1, height)
