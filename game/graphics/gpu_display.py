"""A window that the graphics card fills, in step with the screen."""

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import video

from game.graphics.canvas import Canvas
from game.graphics.displays import Display, cloth, letterbox, scale_for, size_at
from game.graphics.gpu import GpuRenderer
from game.graphics.loader import SpriteLoader
from game.system import sdl

# What pygame's renderer raises is not a pygame.error.
GPU_ERRORS = (pygame.error, video.error)  # type: ignore[attr-defined]


class GpuDisplay(Display):
    def __init__(self, window: pygame.Window) -> None:
        """Raises one of GPU_ERRORS if there is no accelerated driver."""
        self._device = video.Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._window = window
        self.description = f"graphics card, through {sdl.renderer_name(window)}"
        self._current: tuple[Canvas, GpuRenderer] | None = None
        self._ahead: tuple[Canvas, GpuRenderer] | None = None
        self._cloth: video.Texture | None = None

    def canvas(self, resolution: float) -> Canvas:
        scale = self._scale_at(resolution)
        if self._ahead and self._ahead[0].scale == scale:
            self._current, self._ahead = self._ahead, self._current
            self._drop_ahead()
        self._current = self._begun(self._current, scale)
        return self._current[0]

    def canvas_ahead(self, resolution: float) -> Canvas:
        scale = self._scale_at(resolution)
        if self._current and self._current[0].scale == scale:
            return self.canvas(resolution)
        self._ahead = self._begun(self._ahead, scale)
        return self._ahead[0]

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
        sdl.present(self._window)

    def screenshot(self) -> Surface:
        size = self._aim_at_window()
        return self._device.to_surface(Surface(size, 0, 32), Rect((0, 0), size))

    def pixels_lost(self, sheets_too: bool) -> None:
        if sheets_too and self._current:
            self._cloth = None
            self._drop_ahead()
            self._current[1].forget_textures()

    def close(self) -> None:
        self._drop_ahead()
        if self._current:
            self._current[1].close()
        self._current = self._cloth = None
        del self._device

    def _scale_at(self, resolution: float) -> float:
        """Any card can draw 1080p, so that is the one lower resolution."""
        scale = scale_for(letterbox(self._aim_at_window()), 1)
        return scale if resolution == 1 else min(scale, 1)

    def _begun(
        self, old: tuple[Canvas, GpuRenderer] | None, scale: float
    ) -> tuple[Canvas, GpuRenderer]:
        """The old one if it has that scale, ready to draw."""
        if old and old[0].scale == scale:
            old[1].begin()
            return old
        if old:
            old[1].close()
        renderer = GpuRenderer(self._device, size_at(scale))
        return Canvas(renderer, SpriteLoader(scale)), renderer

    def _drop_ahead(self) -> None:
        if self._ahead:
            self._ahead[1].close()
        self._ahead = None

    def _aim_at_window(self) -> tuple[int, int]:
        """Returns its size in pixels."""
        self._device.target = None
        self._device.set_viewport(None)
        width, height = self._device.get_viewport().size
        return max(1, width), max(1, height)
