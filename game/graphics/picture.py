"""Pixels that are ready to be drawn, and a cache of them."""

from collections import OrderedDict
from collections.abc import Hashable, Iterable
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

_SMALL_SHARE = 0.25
_SMALL_IN_BUDGET = 1000  # so many of the largest small picture would fill a cache


class Picture:
    """Its alpha is premultiplied, so that it scales and turns without a dark fringe."""

    __slots__ = (
        *("surface", "pivot", "width", "height", "blend", "texture", "poses", "changes"),
        *("last_pose", "painted_on", "__weakref__"),
    )

    def __init__(self, surface: Surface, pivot: tuple[float, float]) -> None:
        self.surface = surface
        self.pivot = pivot  # the pixel that is placed, and that the picture turns about
        self.width, self.height = surface.size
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
    """Keeps the pictures used last, up to a number of bytes.

    Small ones have a share of their own. They are nearly as slow to make as big ones, and one
    close-up would push out hundreds of them.
    """

    def __init__(self, budget: int) -> None:
        self._largest_small = budget // _SMALL_IN_BUDGET
        self._small = _Part(int(budget * _SMALL_SHARE))
        self._big = _Part(budget - self._small.budget)
        self._recent: dict[Hashable, Picture] = {}
        # Ten times as quick as `find`, but it knows only what was found since it was last full.
        self.find_recent = self._recent.get

    def find(self, key: Hashable) -> Picture | None:
        picture = self._small.find(key) or self._big.find(key)
        if picture:
            self._recent[key] = picture
        return picture

    def keep(self, key: Hashable, picture: Picture) -> Picture:
        """For a key that it does not hold yet."""
        part = self._small if _bytes(picture) <= self._largest_small else self._big
        if part.used + _bytes(picture) > part.budget:
            for recent in self._recent:
                self._small.find(recent)
                self._big.find(recent)
            self._recent.clear()
        part.keep(key, picture)
        return picture

    def forget(self, key: Hashable) -> None:
        self._recent.pop(key, None)
        self._small.forget(key)
        self._big.forget(key)

    def forget_all(self) -> None:
        self._small = _Part(self._small.budget)
        self.forget_big(but=())

    def forget_big(self, but: Iterable[Hashable]) -> None:
        before, self._big = self._big, _Part(self._big.budget)
        self._recent.clear()
        for key in but:
            if picture := before.find(key):
                self._big.keep(key, picture)


class _Part:
    """Pictures in the order of their last use."""

    def __init__(self, budget: int) -> None:
        self.budget, self.used = budget, 0
        self._pictures: OrderedDict[Hashable, Picture] = OrderedDict()

    def find(self, key: Hashable) -> Picture | None:
        picture = self._pictures.get(key)
        if picture:
            self._pictures.move_to_end(key)
        return picture

    def keep(self, key: Hashable, picture: Picture) -> None:
        self._pictures[key] = picture
        self.used += _bytes(picture)
        while self.used > self.budget and len(self._pictures) > 1:
            self.used -= _bytes(self._pictures.popitem(last=False)[1])

    def forget(self, key: Hashable) -> None:
        if picture := self._pictures.pop(key, None):
            self.used -= _bytes(picture)


def megabytes(at_full_hd: int, scale: float) -> int:
    """A cache's budget in bytes, which grows with the window's area."""
    return int(at_full_hd * max(0.25, scale**2) * 2**20)


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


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


def _stretched(length: int, pivot: float, factor: float, smooth: bool) -> tuple[int, float]:
    """Smooth enlarging reaches only from the middle of the first pixel to that of the last."""
    if smooth and (length - 1) * factor > length + 1:
        length, pivot = length - 1, pivot - 0.5
    new_length = max(1, round(length * factor))
    return new_length, pivot * new_length / length


def _bytes(picture: Picture) -> int:
    return picture.width * picture.height * 4
