"""The room between a Cup's rounds. Faces are wiped, but its walls and floor keep the mess."""

import random

from pygame import FRect

from game.graphics.canvas import HEIGHT, SCREEN, WIDTH, Canvas
from game.graphics.layer import Layer
from game.graphics.palette import CRUST, INK

_WALL, _WALL_STRIPE, _STRIPE = "#5b3a86", "#634190", 80  # plain, as so much stands before it
_FLOOR = FRect(0, 960, WIDTH, HEIGHT - 960)
_MOST_SPLATS = 45
_SIZES = 0.45, 0.6, 0.8
_HIGHEST, _LOWEST = 380, 880  # of those on the wall: signs would hide any above
_GOLDEN = 0.618  # steps of this share of the width leave no gaps and no heaps


class Room:
    def __init__(self, pies: int) -> None:
        """A food fight lands scores of `pies`, so later ones add less and less."""
        self.splats = min(_MOST_SPLATS, round(pies**0.75))
        self._layer = Layer(opaque=True)

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(self._layer.picture(canvas, self.splats, SCREEN, self._paint), (0, 0))

    def _paint(self, sheet: Canvas) -> None:
        sheet.fill(_WALL, SCREEN)
        for left in range(0, WIDTH, 2 * _STRIPE):
            sheet.fill(_WALL_STRIPE, FRect(left, 0, _STRIPE, HEIGHT))
        sheet.fill(INK, _FLOOR.move(0, -6))
        sheet.fill(CRUST, _FLOOR)
        luck = random.Random(0)  # so that each stays where it was after the round before
        for number in range(self.splats):
            x, size = WIDTH * ((0.04 + _GOLDEN * number) % 1), luck.choice(_SIZES)
            sprite = f"cleaners/wall_splat_{number % 2}"
            if number % 3 == 2:
                sheet.sprite(sprite, (x, HEIGHT - luck.uniform(24, 50)), size, stretch=(1.4, 0.5))
            else:
                sheet.sprite(sprite, (x, luck.uniform(_HIGHEST, _LOWEST)), size)
