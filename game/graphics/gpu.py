"""Draws with the graphics card, which does the scaling, turning and fading."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import ref

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import video

from game.graphics.picture import Picture, clear_surface
from game.graphics.renderer import Bend, Placed, Renderer

_ZERO, _ONE, _ONE_MINUS_SOURCE_ALPHA, _TARGET_COLOUR = 1, 2, 6, 7  # SDL_BlendFactor
_ADD = 1
_OVER = _ONE, _ONE_MINUS_SOURCE_ALPHA, _ADD
_PREMULTIPLIED = video.Renderer.compose_custom_blend_mode(_OVER, _OVER)
_INK = video.Renderer.compose_custom_blend_mode(
    (_TARGET_COLOUR, _ONE_MINUS_SOURCE_ALPHA, _ADD), (_ZERO, _ONE, _ADD)
)
_NO_PIXELS = clear_surface((0, 0))
_UNBENT = 1, 1, 0, 1
_WHITE = pygame.Color("white")


class GpuRenderer(Renderer):
    """It draws on a texture, `frame`, which keeps the last picture as a Surface would."""

    can_magnify = True

    def __init__(self, device: video.Renderer, size: tuple[int, int]) -> None:
        super().__init__()
        self._device = device
        # Textures are held here too, or any thread that collects garbage might free one.
        self._textures: dict[ref[Picture], video.Texture] = {}
        self._unused: list[ref[Picture]] = []
        self._size = size
        self.frame = self.new_sheet(size, (0, 0), opaque=True)
        self._sheet = self.frame
        self._magnified = 1.0
        # SDL's viewport is the only clip that pygame offers, and it moves the origin too.
        self._clip = Rect((0, 0), size)
        self._left = self._top = 0
        self._clips: list[Rect] = []
        self._told, self._to_clear = False, True
        self._device_aim: object = None
        self._device_clip: Rect | None = None
        self._tell_device()

    def begin(self, size: tuple[int, int]) -> None:
        """A frame of that size, after anything else has used the device."""
        while self._unused:
            self._textures.pop(self._unused.pop(), None)
        if size != self._size or not self.frame.texture:
            self._size, self.frame = size, self.new_sheet(size, (0, 0), opaque=True)
        self._device_aim = None
        self._aim(self.frame, Rect((0, 0), size), 1)

    def forget_textures(self) -> None:
        """After a lost device. What it had taken over is gone; the rest comes back when drawn."""
        self._drop_textures()
        self.begin(self._size)

    def close(self) -> None:
        """Before the window goes."""
        self._drop_textures()
        del self._device

    def draw(self, picture: Picture, x: float, y: float) -> None:
        if not self._told:
            self._tell_device()
        across, down = picture.pivot
        left, top = (x + 0.5) // 1 - across - self._left, (y + 0.5) // 1 - down - self._top
        texture = picture.texture or self._upload(picture)
        texture.draw(None, (left, top, picture.width, picture.height))

    def draw_all(self, pictures: Iterable[Placed]) -> None:
        if not self._told:
            self._tell_device()
        clip_left, clip_top = self._left, self._top
        for picture, left, top in pictures:
            (picture.texture or self._upload(picture)).draw(
                None, (left - clip_left, top - clip_top, picture.width, picture.height)
            )

    def draw_bent(self, picture: Picture, x: float, y: float, bend: Bend) -> None:
        across, down, angle, alpha = bend
        if alpha <= 0:
            return
        if not self._told:
            self._tell_device()
        texture = picture.texture or self._upload(picture)
        width, height = picture.width * abs(across), picture.height * abs(down)
        pivot_x, pivot_y = picture.pivot
        pivot_x = pivot_x * across + (width if across < 0 else 0)
        pivot_y = pivot_y * down + (height if down < 0 else 0)
        if not angle and width == picture.width and height == picture.height:
            x, y = (x + 0.5) // 1, (y + 0.5) // 1  # between two pixels it would be soft
        left, top = x - pivot_x - self._left, y - pivot_y - self._top
        if alpha < 1:
            texture.alpha = level = round(255 * alpha)
            texture.color = level, level, level
        pivot: Any = pivot_x, pivot_y  # pygame takes fractions here, though its types deny it
        texture.draw(None, (left, top, width, height), angle, pivot, across < 0, down < 0)
        if alpha < 1:
            texture.alpha, texture.color = 255, _WHITE

    def draw_leaning(self, picture: Picture, x: float, y: float, bend: Bend, zoom: float) -> None:
        if zoom == 1 and bend == _UNBENT:
            self.draw(picture, x, y)
        else:
            self.draw_bent(picture, x, y, (bend[0] * zoom, bend[1] * zoom, bend[2], 1))

    def draw_backdrop(self, picture: Picture, area: Rect, alpha: float) -> None:
        bend = area.width / picture.width, area.height / picture.height, 0, alpha
        self.draw_bent(picture, area.left, area.top, bend)

    def draw_ink(self, picture: Picture, x: float, y: float, stretch: float) -> None:
        texture = picture.texture or self._upload(picture)
        texture.blend_mode = _INK
        self.draw_bent(picture, x, y, (stretch, stretch, 0, 1))
        texture.blend_mode = _PREMULTIPLIED

    def fill(self, colour: str, area: Rect) -> None:
        self._fill(colour, area.move(-self._left, -self._top), pygame.BLENDMODE_NONE)

    def tint(self, colour: tuple[int, int, int]) -> None:
        self._fill(colour, Rect((0, 0), self._clip.size), pygame.BLENDMODE_MOD)

    def push_clip(self, area: Rect) -> None:
        self._clips.append(self._clip)
        self._set_clip(self._clip.clip(area))

    def pop_clip(self) -> None:
        self._set_clip(self._clips.pop())

    def new_sheet(self, size: tuple[int, int], pivot: tuple[int, int], opaque: bool) -> Picture:
        sheet = Picture(_NO_PIXELS, pivot)
        sheet.width, sheet.height = size
        sheet.texture = self._new_texture(sheet, target=True)
        if opaque:
            sheet.texture.blend_mode = pygame.BLENDMODE_NONE
        return sheet

    def painted_part(self, sheet: Picture) -> Picture:
        return sheet

    @contextmanager
    def painting(self, sheet: Picture, clear: bool) -> Iterator[None]:
        before = self._sheet, self._clip, self._magnified, self._to_clear
        self._aim(sheet, Rect(0, 0, sheet.width, sheet.height), 1, clear)
        try:
            yield
        finally:
            if self._to_clear:
                self._tell_device()
            self._aim(*before)

    def take_over(self, picture: Picture) -> Picture:
        """The card then has the only copy."""
        if not picture.texture:
            self._upload(picture)
            picture.surface = _NO_PIXELS
        return picture

    def resized(self, picture: Picture, factor: float) -> Picture:
        """It shares the picture's texture."""
        twin = Picture(_NO_PIXELS, (picture.pivot[0] * factor, picture.pivot[1] * factor))
        twin.width, twin.height = picture.width * factor, picture.height * factor
        twin.texture = picture.texture or self._upload(picture)
        # A texture that outlived its window would later free whatever had taken its address.
        self._textures[ref(twin, self._unused.append)] = twin.texture
        return twin

    def screenshot(self) -> Surface:
        with self.painting(self.frame, clear=False):
            self._tell_device()
            return self._device.to_surface(Surface(self._size, 0, 32))

    def magnify(self, factor: float) -> None:
        sheet = self._sheet
        self._aim(sheet, Rect(0, 0, sheet.width / factor + 1, sheet.height / factor + 1), factor)

    def _upload(self, picture: Picture) -> video.Texture:
        texture = picture.texture = self._new_texture(picture, target=False)
        texture.update(picture.surface)
        return texture

    def _new_texture(self, picture: Picture, target: bool) -> video.Texture:
        texture = self._textures[ref(picture, self._unused.append)] = video.Texture(
            self._device,
            (int(picture.width), int(picture.height)),
            static=not target,
            target=target,
            scale_quality=video.SCALEQUALITY_LINEAR,
        )
        texture.blend_mode = _PREMULTIPLIED
        return texture

    def _drop_textures(self) -> None:
        self._device.target = self._device_aim = None
        for owner in self._textures:
            if picture := owner():
                picture.texture = None
        self._textures.clear()
        self.generation = object()

    def _aim(self, sheet: Picture, clip: Rect, magnified: float, clear: bool = False) -> None:
        self._sheet, self._magnified, self._to_clear = sheet, magnified, clear
        self._set_clip(clip)

    def _set_clip(self, clip: Rect) -> None:
        self._clip, self._told = clip, False
        self._left, self._top = clip.topleft

    def _tell_device(self) -> None:
        """Just before it draws: changing its target is slow, and most changes are never used."""
        if self._device_aim != (aim := (self._sheet.texture, self._magnified)):
            self._device_aim, self._device_clip = aim, None
            self._device.target = self._sheet.texture
            self._device.scale = self._magnified, self._magnified
        if self._device_clip != self._clip:
            self._device_clip = self._clip
            self._device.set_viewport(self._clip)
        if self._to_clear:
            self._device.draw_color = 0, 0, 0, 0
            self._device.clear()
        self._told, self._to_clear = True, False

    def _fill(self, colour: str | tuple[int, int, int], area: Rect, blend: int) -> None:
        self._tell_device()
        self._device.draw_color, self._device.draw_blend_mode = pygame.Color(colour), blend
        self._device.fill_rect(area)
