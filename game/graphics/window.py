"""The window: any size, always in proportion, and drawn at its real resolution."""

import logging
import os

import pygame
from pygame.event import Event

from game.graphics import art
from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.displays import CpuDisplay, Display, letterbox
from game.graphics.gpu_display import GPU_ERRORS, GpuDisplay
from game.storage.settings import Settings
from game.system import sdl

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # closing may need a question first
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_RENDER_BATCHING": "1",
}
_WINDOW_CLASS = "PieFace"
_SMALLEST = (480, 270)
_SHARE_OF_DESKTOP = 2 / 3
_ICON_SCALE = 0.25

_log = logging.getLogger(__name__)


class Window:
    def __init__(self, settings: Settings) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        # Importing pygame has set the first of these already, to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = _WINDOW_CLASS
        os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = _WINDOW_CLASS
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Or SDL would show even a plain surface through OpenGL, whose driver may be broken.
            # Wayland and macOS have no other way.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._settings = settings
        names = sdl.display_names()
        screen = names.index(settings.display) if settings.display in names else 0
        centred = pygame.WINDOWPOS_CENTERED | screen
        size = _first_size(settings.window, pygame.display.get_desktop_sizes()[screen])
        self.native = self._open(size, (centred, centred))
        self.display: Display = CpuDisplay(self.native)

    @property
    def on_gpu(self) -> bool:
        return isinstance(self.display, GpuDisplay)

    def use_gpu(self, wanted: bool) -> None:
        """Opens a new window in the old one's place, if it takes that. The card may refuse."""
        if wanted == self.on_gpu:
            return
        size, position = self.native.size, self.native.position
        if self._settings.fullscreen:
            screen = sdl.display_of(self.native)
            size = _first_size(self._settings.window, pygame.display.get_desktop_sizes()[screen])
            position = (pygame.WINDOWPOS_CENTERED | screen,) * 2
        native = self._open(size, position, hidden=True)
        try:
            display = GpuDisplay(native) if wanted else CpuDisplay(native)
        except GPU_ERRORS as error:
            _log.warning("cannot use the graphics card: %s", error)
            native.destroy()
            return
        native.show()
        self.close()
        self.native, self.display = native, display

    def toggle_fullscreen(self) -> None:
        settings = self._settings
        settings.fullscreen = not settings.fullscreen
        settings.display = sdl.display_names()[sdl.display_of(self.native)]
        if settings.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        self.display.pixels_lost(sheets_too=False)

    def to_layout(self, position: tuple[int, int]) -> tuple[float, float]:
        """Mouse positions are in points, which are not pixels under display scaling."""
        picture = letterbox(self.native.size)
        return (
            (position[0] - picture.x) * WIDTH / picture.width,
            (position[1] - picture.y) * HEIGHT / picture.height,
        )

    def handle(self, event: Event) -> bool:
        """True if the event was for the window alone."""
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self.display.pixels_lost(sheets_too=False)
                if not self._settings.fullscreen:
                    self._settings.window = self.native.size
            case pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                self.display.pixels_lost(sheets_too=True)
            case pygame.WINDOWFOCUSLOST:
                # A window that has been replaced loses the focus, but the game does not.
                return getattr(event, "window", self.native) is not self.native
            case _:
                return False
        return True

    def close(self) -> None:
        self.display.close()
        self.native.destroy()

    def _open(
        self, size: tuple[int, int], position: tuple[int, int], hidden: bool = False
    ) -> pygame.Window:
        native = pygame.Window(
            "Pie Face",
            size,
            position,
            hidden=hidden,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=self._settings.fullscreen,
        )
        native.minimum_size = _SMALLEST
        native.set_icon(art.rasterise(*art.drawing("menu/app_icon"), _ICON_SCALE).surface)
        return native


def _first_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    width, height = letterbox(desktop).size
    share = max(_SHARE_OF_DESKTOP, min(0.94, 1280 / width))
    return round(width * share), round(height * share)
