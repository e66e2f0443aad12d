"""Reshapes pictures a strip at a time."""

import pygame
from pygame import Rect, Surface

from game.graphics.picture import clear_surface

_BAND_ROWS = 64


def blit_stretched(source: Surface, target: Surface, area: Rect) -> None:
    """Not smoothed. A band at a time stays in the processor's cache, and needs little memory."""
    seen, band = area.clip(target.get_clip()), clear_surface((area.width, _BAND_ROWS))
    ratio = source.height / area.height
    for top in range(seen.top, seen.bottom, _BAND_ROWS):
        rows = min(_BAND_ROWS, seen.bottom - top)
        first, last = (int((y - area.top) * ratio) for y in (top, top + rows))
        part = source.subsurface(0, first, source.width, max(1, last - first))
        stretched = band.subsurface(0, 0, area.width, rows)
        pygame.transform.scale(part, stretched.size, stretched)
        target.blit(stretched, (area.left, top), None, pygame.BLEND_PREMULTIPLIED)


def widened(small: Surface, size: tuple[int, int]) -> Surface:
    """Grown to `size` by repeating the middle column and row, which keeps the corners' shape."""
    result = Surface(size, pygame.SRCALPHA, 32)
    for left, width, new_left, new_width in _thirds(small.width, size[0]):
        for top, height, new_top, new_height in _thirds(small.height, size[1]):
            piece = small.subsurface(left, top, width, height)
            place = Rect(new_left, new_top, new_width, new_height)
            if piece.size == (1, 1):
                result.fill(piece.get_at((0, 0)), place)
            else:
                pygame.transform.scale(piece, place.size, result.subsurface(place))
    return result


def _thirds(length: int, new_length: int) -> list[tuple[int, int, int, int]]:
    middle = length // 2
    rest = length - middle - 1
    return [
        (0, middle, 0, middle),
        (middle, 1, middle, new_length - middle - rest),
        (middle + 1, rest, new_length - rest, rest),
    ]
