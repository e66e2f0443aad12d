"""What is out of focus is softer and dimmer, and stays where it was."""

import pygame
from pygame import FRect

from game.graphics.soft_focus import SoftFocus
from tools.canvases import canvas_on, surface_of


def test_a_white_square_gets_a_soft_edge_and_is_dimmed():
    canvas = canvas_on(pygame.Surface((200, 200), 0, 32))
    square = FRect(60, 60, 80, 80)
    SoftFocus().draw(
        canvas, 0, (100, 100), FRect(-90, -90, 180, 180), lambda on: on.fill("white", square)
    )
    reds = [surface_of(canvas).get_at((x, 100)).r for x in range(100)]
    assert reds[50] == 0 and 150 < reds[99] < 230 and len(set(reds[54:68])) >= 4
