"""The window: any size, always in proportion, and drawn at its real resolution."""

import os

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.graphics import art
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.storage.settings import Settings
from game.system import sdl

_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # the bottom button acts, on Nintendo's pads too
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",  # closing may need a question first
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_X11_WMCLASS": "PieFace",
}
_SMALLEST = (480, 270)
_SHARE_OF_DESKTOP = 2 / 3
_MAX_SCALE = 2  # beyond 4K the picture is enlarged instead of drawn larger
_ICON_SCALE = 0.25
_CLOTH_TILE = 120


class Window:
    def __init__(self, settings: Settings) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        pygame.display.init()
        self._settings = settings
        names = sdl.display_names()
        display = names.index(settings.display) if settings.display in names else 0
        centred = pygame.WINDOWPOS_CENTERED | display
        self.native = pygame.Window(
            "Pie Face",
            _first_size(settings.window, pygame.display.get_desktop_sizes()[display]),
            (centred, centred),
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=settings.fullscreen,
        )
        self.native.minimum_size = _SMALLEST
        self.native.set_icon(art.rasterise(*art.drawing("menu/app_icon"), _ICON_SCALE).surface)
        self._canvas: Canvas | None = None
        self._understudy: Canvas | None = None
        self._fitted: tuple[tuple[int, int], float] | None = None

    def toggle_fullscreen(self) -> None:
        settings = self._settings
        settings.fullscreen = not settings.fullscreen
        settings.display = sdl.display_names()[sdl.display_of(self.native)]
        if settings.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def to_layout(self, position: tuple[int, int]) -> tuple[float, float]:
        """Mouse positions are in points, which are not pixels under display scaling."""
        picture = _letterbox(self.native.size)
        return (
            (position[0] - picture.x) * WIDTH / picture.width,
            (position[1] - picture.y) * HEIGHT / picture.height,
        )

    def handle(self, event: Event) -> bool:
        """True if the event was for the window alone."""
        if event.type == pygame.WINDOWSIZECHANGED:
            self._refit()
        return event.type == pygame.WINDOWSIZECHANGED

    def _refit(self) -> None:
        """SDL throws the window's pixels away when its size changes, even there and back."""
        self._fitted = None
        if not self._settings.fullscreen:
            self._settings.window = self.native.size

    def canvas(self, resolution: float = 1) -> Canvas:
        surface = self.native.get_surface()
        if self._canvas is None or self._fitted != (surface.size, resolution):
            self._fitted = surface.size, resolution
            picture = _letterbox(surface.size)
            scale = self._scale(resolution)
            size = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
            _lay_cloth(surface, picture)
            self._shown = surface.subsurface(picture)
            direct = size[0] == picture.width and surface.get_bitsize() == 32
            sheet = self._shown if direct else Surface(size, 0, 32)
            alike = (old for old in (self._canvas, self._understudy) if old and old.scale == scale)
            self._canvas = Canvas(sheet, scale, next((old.supplies for old in alike), None))
            self._understudy = None
        return self._canvas

    def understudy(self, resolution: float) -> Canvas:
        """For rehearsing another resolution: `canvas` will take over its pictures."""
        scale = self._scale(resolution)
        if self._understudy is None or self._understudy.scale != scale:
            self._understudy = Canvas(Surface((1, 1), 0, 32), scale)
        return self._understudy

    def present(self) -> None:
        assert self._canvas and self._fitted
        sheet, shown = self._canvas.surface, self._shown
        if sheet is not shown:
            # Resolution is shed to save time, which smoothing would spend again.
            shedding = self._fitted[1] < 1
            enlarge = pygame.transform.scale if shedding else pygame.transform.smoothscale
            if shown.get_bitsize() == sheet.get_bitsize():
                enlarge(sheet, shown.size, shown)
            else:
                shown.blit(enlarge(sheet, shown.size), (0, 0))
        self.native.flip()

    def close(self) -> None:
        self.native.destroy()

    def _scale(self, resolution: float) -> float:
        width = _letterbox(self.native.get_surface().size).width
        return min(width / WIDTH * resolution, _MAX_SCALE)


def _first_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    if remembered and remembered[0] <= desktop[0] and remembered[1] <= desktop[1]:
        return remembered
    width, height = _letterbox(desktop).size
    share = max(_SHARE_OF_DESKTOP, min(0.94, 1280 / width))
    return round(width * share), round(height * share)


def _letterbox(size: tuple[int, int]) -> Rect:
    scale = min(size[0] / WIDTH, size[1] / HEIGHT)
    width, height = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


def _lay_cloth(surface: Surface, picture: Rect) -> None:
    """A tablecloth fills what the picture leaves of a wider or taller window."""
    if picture.size == surface.size:
        return
    pitch = max(8, round(_CLOTH_TILE * picture.width / WIDTH))
    cloth = art.rasterise(*art.drawing("menu/cloth"), pitch / _CLOTH_TILE)
    tile = cloth.surface.subsurface(cloth.pivot, (pitch, pitch))
    across, down = range(0, surface.width, pitch), range(0, surface.height, pitch)
    surface.fblits([(tile, (x, y)) for x in across for y in down])
