"""Pictures that are made from numbers instead of from a drawing."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.graphics import art
from game.graphics.palette import INK
from game.graphics.picture import Picture, clear_surface
from game.graphics.strips import widened


def card(
    width: int, height: int, colour: str, outline: str, radius: float, rim: float, scale: float
) -> Picture:
    """Only the corners are rasterised: a whole large card would take several frames."""
    radius = min(radius, width / 2, height / 2)
    core = 2 * radius + 4 * rim + 4 / scale
    across, down = min(width, core), min(height, core)

    small = _small_card(across, down, colour, outline, radius, rim, scale)
    extra = round((width - across) * scale), round((height - down) * scale)
    surface = widened(small, (small.width + extra[0], small.height + extra[1]))
    return Picture(surface, (1 + width * scale // 2, 1 + height * scale // 2))


@lru_cache(maxsize=64)
def _small_card(
    across: float, down: float, colour: str, outline: str, radius: float, rim: float, scale: float
) -> Surface:
    """Cards that differ only in size share it."""

    def slab(inset: float, drop: float, paint: str, opacity: float = 1) -> str:
        return (
            f'<rect x="{inset}" y="{inset + drop}" rx="{max(0, radius - inset)}" '
            f'width="{across - 2 * inset}" height="{down - 2 * inset}" '
            f'fill="{paint}" fill-opacity="{opacity}"/>'
        )

    slabs = slab(0, 2 * rim, INK, 0.22) + slab(0, 0.7 * rim, outline) + slab(0, 0, outline)
    bounds = FRect(0, 0, across, down + 2 * rim)
    return art.rasterise(bounds, slabs + slab(rim, 0, colour), scale).surface


def disc(colour: str, radius: int) -> Picture:
    """The radius is in pixels."""
    reach = radius + 2
    surface = clear_surface((2 * reach, 2 * reach))
    surface.fill((*pygame.Color(colour).rgb, 0))  # or the edge would be blended with black
    pygame.draw.aacircle(surface, colour, (reach, reach), radius)
    return Picture(surface.premul_alpha(), (reach, reach))
