"""Small pictures of whole stages, for choosing among them."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from game.graphics.art import Picture
from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.stage.painter import with_alpha
from game.stage.plan import Plan
from game.stage.scenery import Scenery
from game.stage.sprites import draw_sprites
from game.stage.stage import Stage
from game.system.paths import LEVELS

PREVIEW_WIDTH = 640


class Previews:
    def __init__(self, paint: Callable[[Plan, float], Scenery]) -> None:
        self._paint = paint

    def thumbnail(self, stage: Stage, canvas: Canvas, width: float) -> Picture:
        """The whole stage, `width` wide in the screen's proportions, pivoted on its middle."""

        def shrunk() -> Picture:
            size = math.ceil(width * canvas.scale), math.ceil(width * canvas.scale * HEIGHT / WIDTH)
            surface = pygame.transform.smoothscale(with_alpha(self._preview(stage)), size)
            return Picture(surface, (size[0] / 2, size[1] / 2))

        return canvas.remember((stage.plan, width), shrunk)

    def _preview(self, stage: Stage) -> Surface:
        if stage.shipped:
            return pygame.image.load(LEVELS / stage.id / "preview.png")
        return still(self._paint(stage.plan, PREVIEW_WIDTH / WIDTH))


def still(painted: Scenery) -> Surface:
    """The backdrop with its life and foreground drawn onto it."""
    canvas = Canvas(painted.backdrop, painted.backdrop.width / WIDTH)
    draw_sprites(canvas, [*painted.behind, *painted.in_front], 0)
    return canvas.surface
