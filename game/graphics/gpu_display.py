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
        self._renderer = GpuRenderer(self._device, (1, 1))
        self._loader = SpriteLoader(1)
        self._cloth: video.Texture | None = None

    def canvas(self, resolution: float) -> Canvas:
        """Any card can draw 1080p, so that is the one lower resolution."""
        full = scale_for(letterbox(self._aim_at_window()), 1)
        scale = full if resolution == 1 else min(full, 1)
        if self._loader.scale != full:
            self._loader.forget_all()
            self._loader = SpriteLoader(full)
        self._renderer.begin(size_at(scale))
        return Canvas(self._renderer, self._loader, scale)

    def compose(self) -> None:
        size = self._aim_at_window()
        area = letterbox(size)
        if area.size != size:
            if self._cloth is None or self._cloth.get_rect().size != size:
                self._cloth = video.Texture.from_surface(self._device, cloth(size, area))
            self._cloth.draw()
        self._renderer.frame.texture.draw(None, area)

    def flip(self) -> None:
        sdl.present(self._window)

    def screenshot(self) -> Surface:
        size = self._aim_at_window()
        return self._device.to_surface(Surface(size, 0, 32), Rect((0, 0), size))

    def pixels_lost(self, sheets_too: bool) -> None:
        if sheets_too:
            self._cloth = None
            self._loader.forget_all()
            self._renderer.forget_textures()

    def close(self) -> None:
        self._renderer.close()
        self._loader.forget_all()
        self._cloth = None
        del self._device

    def _aim_at_window(self) -> tuple[int, int]:
        """Returns its size in pixels."""
        self._device.target = None
        self._device.set_viewport(None)
        width, height = self._device.get_viewport().size
        return max(1, width), max(1, height)
