"""Reshapes pictures by blitting strips of them, at a tenth of the cost of resampling."""

import math
from collections.abc import Iterator

import pygame
from pygame import Rect, Surface, Vector2

from game.graphics.picture import Picture


class Leaner:
    """Tilts and squashes with two shears. Edges step by a pixel, so it suits small angles."""

    def __init__(self) -> None:
        self._scratch = Surface((1, 1), pygame.SRCALPHA, 32)

    def draw(
        self,
        picture: Picture,
        target: Surface,
        at: Vector2,
        angle: float,
        stretch: tuple[float, float],
    ) -> None:
        source, (pivot_x, pivot_y) = picture.surface, picture.pivot
        slope = math.tan(math.radians(angle))
        width = max(1, round(source.width * stretch[0]))
        if not angle:
            squashed = self._room(width, max(1, round(source.height * stretch[1])))
            pygame.transform.scale(source, squashed.size, squashed)
            corner = round(at - Vector2(pivot_x * stretch[0], pivot_y * stretch[1]))
            target.blit(squashed, corner, None, pygame.BLEND_PREMULTIPLIED)
            return
        rise = width * slope
        height = source.height + math.ceil(abs(rise))
        scratch = self._room(width, height)
        scratch.fill(0)
        drop = max(0, -rise)
        columns = [
            (source, (start, round(drop + middle * slope)), (origin, 0, length, source.height))
            for start, length, origin, middle in _strips(source.width, width, rise)
        ]
        _blit_all(scratch, columns)

        pivot_x *= stretch[0]
        pivot_y = (pivot_y + drop + pivot_x * slope) * stretch[1]
        tall = max(1, round(height * stretch[1]))
        left, top = at.x - pivot_x + pivot_y * slope, round(at.y - pivot_y)
        rows = [
            (scratch, (round(left - middle * slope), top + start), (0, origin, width, length))
            for start, length, origin, middle in _strips(height, tall, tall * slope)
        ]
        _blit_all(target, rows)

    def _room(self, width: int, height: int) -> Surface:
        if self._scratch.width < width or self._scratch.height < height:
            # With a margin, or a swinging head would outgrow it frame after frame.
            size = (
                max(width * 9 // 8, self._scratch.width),
                max(height * 9 // 8, self._scratch.height),
            )
            self._scratch = Surface(size, pygame.SRCALPHA, 32)
        return self._scratch.subsurface(0, 0, width, height)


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


def _strips(length: int, new_length: int, slide: float) -> Iterator[tuple[int, int, int, float]]:
    """Start, length, start in the source, and middle: enough strips that none moves over 1 px."""
    count = min(new_length, 1 + max(abs(new_length - length), round(abs(slide))))
    for index in range(count):
        start, end = new_length * index // count, new_length * (index + 1) // count
        origin = round(index * (length - new_length) / max(1, count - 1)) + start
        yield start, end - start, origin, (start + end) / 2


def _blit_all(
    target: Surface, pieces: list[tuple[Surface, tuple[int, int], tuple[int, int, int, int]]]
) -> None:
    target.blits([(*piece, pygame.BLEND_PREMULTIPLIED) for piece in pieces], doreturn=False)
