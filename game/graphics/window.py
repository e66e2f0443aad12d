"""The window: any size, always in proportion, and drawn at its real resolution."""

import logging
import sys

import pygame
from pygame.event import Event

from game.graphics import art
from game.graphics.canvas import HEIGHT, WIDTH
from game.graphics.displays import CpuDisplay, Display, letterbox
from game.graphics.gpu_display import GPU_ERRORS, GpuDisplay
from game.graphics.memory import keep_pictures_out_of_the_heap
from game.storage.settings import Settings
from game.system import sdl

_SMALLEST = (480, 270)
_SHARE_OF_DESKTOP = 2 / 3
_ICON_SCALE, _DOCK_ICON_SCALE = 0.25, 2  # on macOS the window's icon replaces the Dock's
_WINDOW_NEWS = range(pygame.WINDOWSHOWN, pygame.WINDOWDISPLAYCHANGED + 1)  # types of event

_Pair = tuple[int, int]

_log = logging.getLogger(__name__)


class Window:
    def __init__(self, settings: Settings, on_gpu: bool = False) -> None:
        """After `start_video`. The card may refuse."""
        keep_pictures_out_of_the_heap()
        self._settings = settings
        names = sdl.display_names()
        screen = names.index(settings.display) if settings.display in names else 0
        centred = pygame.WINDOWPOS_CENTERED | screen
        size = _first_size(settings.window, pygame.display.get_desktop_sizes()[screen])
        place = size, (centred, centred)
        opened = self._open_on_gpu(*place) if on_gpu else None
        self.native, self.display = opened or self._open_on_cpu(*place)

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
        if opened := (self._open_on_gpu if wanted else self._open_on_cpu)(size, position):
            self.close()
            self.native, self.display = opened

    def toggle_fullscreen(self) -> None:
        settings = self._settings
        settings.fullscreen = not settings.fullscreen
        settings.display = sdl.display_names()[sdl.display_of(self.native)]
        if settings.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
        self.display.pixels_lost(sheets_too=False)

    def keep_keys(self, wanted: bool) -> None:
        """Stops an X11 desktop from taking Alt+Space and the like for itself.

        On Windows SDL keeps Alt+Space already, and a grab would pass every key through a hook
        that waits for the next frame.
        """
        if wanted != self.native.grab_keyboard and pygame.display.get_driver() == "x11":
            self.native.grab_keyboard = wanted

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
            case kind if kind in _WINDOW_NEWS and self._is_for_another_window(event):
                pass
            case pygame.WINDOWSIZECHANGED:
                self.display.pixels_lost(sheets_too=False)
                if not self._settings.fullscreen:
                    self._settings.window = self.native.size
            case pygame.RENDER_TARGETS_RESET | pygame.RENDER_DEVICE_RESET:
                self.display.pixels_lost(sheets_too=True)
            case _:
                return False
        return True

    def close(self) -> None:
        self.display.close()
        self.native.destroy()

    def _is_for_another_window(self, event: Event) -> bool:
        """One that has been replaced is hidden and loses the focus, but the game does not."""
        return getattr(event, "window", self.native) is not self.native

    def _open_on_cpu(self, size: _Pair, position: _Pair) -> tuple[pygame.Window, Display]:
        native = self._open(size, position, hidden=False)
        return native, CpuDisplay(native)

    def _open_on_gpu(self, size: _Pair, position: _Pair) -> tuple[pygame.Window, Display] | None:
        native = self._open(size, position, hidden=True)  # SDL may have to make it anew
        try:
            display = GpuDisplay(native)
        except GPU_ERRORS as error:
            _log.warning("cannot use the graphics card: %s", error)
            native.destroy()
            return None
        native.show()
        return native, display

    def _open(self, size: _Pair, position: _Pair, hidden: bool) -> pygame.Window:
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
        scale = _DOCK_ICON_SCALE if sys.platform == "darwin" else _ICON_SCALE
        native.set_icon(art.rasterise(*art.drawing("menu/app_icon"), scale).surface)
        return native


def _first_size(remembered: _Pair | None, desktop: _Pair) -> _Pair:
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    width, height = letterbox(desktop).size
    share = max(_SHARE_OF_DESKTOP, min(0.94, 1280 / width))
    return round(width * share), round(height * share)
