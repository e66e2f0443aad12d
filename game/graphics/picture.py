"""Pixels that are ready to be drawn, and a cache of them."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2


class Picture:
    """Its alpha is premultiplied, so that it scales and turns without a dark fringe."""

    __slots__ = (
        *("surface", "pivot", "width", "height", "blend", "texture", "poses", "changes"),
        *("last_pose", "painted_on", "__weakref__"),
    )

    def __init__(self, surface: Surface, pivot: tuple[float, float]) -> None:
        self.surface = surface
        self.pivot = pivot  # the pixel that is placed, and that the picture turns about
        self.width: float = surface.width  # as drawn, which on a card may end between pixels
        self.height: float = surface.height
        self.blend = pygame.BLEND_PREMULTIPLIED if surface.get_masks()[3] else 0
        self.texture: Any = None  # the graphics card's copy
        self.poses: dict[Hashable, Picture] | None = None  # a dict keeps every pose for good
        self.changes = False  # it is painted over, so only its last pose is kept
        self.last_pose: tuple[Hashable, Picture] | None = None
        self.painted_on: Rect | None = None  # all of a sheet that is not clear

    def cut(self, area: Rect) -> "Picture":
        """It shares these pixels."""
        pivot = self.pivot[0] - area.left, self.pivot[1] - area.top
        return Picture(self.surface.subsurface(area), pivot)

    def alone(self) -> "Picture":
        """Sharing no pixels, so that what it was cut from can be freed."""
        return Picture(self.surface.copy(), self.pivot) if self.surface.get_parent() else self

    def shrunk(self, factor: float) -> "Picture":
        """Its pivot stays on a whole pixel, so that pictures which share one still line up."""
        edges = Rect((0, 0), self.surface.size).move(-self.pivot[0], -self.pivot[1])
        left, top = (math.floor(side * factor) - 1 for side in edges.topleft)
        right, bottom = (math.ceil(side * factor) + 1 for side in edges.bottomright)
        was_left, was_top = round(left / factor), round(top / factor)
        padded = clear_surface((round(right / factor) - was_left, round(bottom / factor) - was_top))
        corner = edges.left - was_left, edges.top - was_top
        padded.blit(self.surface, corner, None, pygame.BLEND_PREMULTIPLIED)
        size = right - left, bottom - top
        return Picture(pygame.transform.smoothscale(padded, size), (-left, -top))

    def bent(self, stretch: tuple[float, float], angle: float, smooth: bool = True) -> "Picture":
        """Stretched along its own axes (negative mirrors), then turned clockwise by degrees."""
        surface, pivot = self.surface, Vector2(self.pivot)
        if stretch != (1, 1):
            width, pivot.x = _stretched(self.width, pivot.x, abs(stretch[0]), smooth)
            height, pivot.y = _stretched(self.height, pivot.y, abs(stretch[1]), smooth)
            size = width, height
            if size != surface.size:
                scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
                surface = scale(surface, size)
            mirror_x, mirror_y = stretch[0] < 0, stretch[1] < 0
            if mirror_x or mirror_y:
                surface = pygame.transform.flip(surface, mirror_x, mirror_y)
                pivot.x = size[0] - pivot.x if mirror_x else pivot.x
                pivot.y = size[1] - pivot.y if mirror_y else pivot.y
        if angle:
            from_centre = (pivot - Vector2(surface.size) / 2).rotate(angle)
            if smooth:
                surface = pygame.transform.rotozoom(surface, -angle, 1)
            else:
                surface = pygame.transform.rotate(surface, -angle)
            pivot = Vector2(surface.size) / 2 + from_centre
        return Picture(surface, (pivot.x, pivot.y))

    def faded(self, alpha: float) -> "Picture":
        surface = self.surface.copy()
        # A blit multiplies several times as fast as a fill does.
        veil = clear_surface(surface.size)
        veil.fill([round(255 * alpha)] * 4)
        surface.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return Picture(surface, self.pivot)


class PictureCache:
    """Keeps the pictures used last, up to a number of bytes."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes, self._bytes = most_bytes, 0
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()

    def find(self, key: Hashable) -> Picture | None:
        picture = self._pictures.get(key)
        if picture:
            self._pictures.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Picture) -> Picture:
        """For a key that it does not hold yet."""
        self._pictures[key] = picture
        self._bytes += _bytes(picture)
        while self._bytes > self._most_bytes and len(self._pictures) > 1:
            self._bytes -= _bytes(self._pictures.popitem(last=False)[1])
        return picture

    def forget_all(self) -> None:
        self._pictures.clear()
        self._bytes = 0


def megabytes(at_full_hd: int, scale: float) -> int:
    """A cache's size in bytes, which grows with the window's area."""
    return int(at_full_hd * max(0.25, scale**2) * 2**20)


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


NOTHING = Picture(clear_surface((1, 1)), (0, 0))


def premultiplied(surface: Surface) -> Surface:
    """A copy in the channel order that blits fastest. Needs no window."""
    return surface.convert(clear_surface((1, 1))).premul_alpha_ip()


def difference(one: Surface, other: Surface, patch: int = 10) -> int:
    """From 0 to 255, in the square patch and the colour that differ most.

    Both are blurred first, so that a shift of a pixel counts for little.
    """
    blurred = [2 * side // patch for side in one.size]
    darker, lighter = (
        pygame.transform.smoothscale(surface.convert(Surface((1, 1), 0, 32)), blurred)
        for surface in (one, other)
    )
    gap = darker.copy()
    gap.blit(lighter, special_flags=pygame.BLEND_RGB_SUB)
    lighter.blit(darker, special_flags=pygame.BLEND_RGB_SUB)
    gap.blit(lighter, special_flags=pygame.BLEND_RGB_ADD)
    return max(pygame.image.tobytes(pygame.transform.smoothscale_by(gap, 0.5), "RGB"))


def _stretched(length: float, pivot: float, factor: float, smooth: bool) -> tuple[int, float]:
    """Smooth enlarging reaches only from the middle of the first pixel to that of the last."""
    if smooth and (length - 1) * factor > length + 1:
        length, pivot = length - 1, pivot - 0.5
    new_length = max(1, round(length * factor))
    return new_length, pivot * new_length / length


def _bytes(picture: Picture) -> int:
    return int(picture.width * picture.height * 4)
