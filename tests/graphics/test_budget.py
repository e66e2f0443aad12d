"""A watched frame may put work off, but the picture always catches up."""

import pygame
from pygame import FRect

from game.graphics.budget import FrameBudget
from game.graphics.layer import Layer
from tools.canvases import canvas_on

AREA = FRect(0, 0, 200, 200)


def watched():
    canvas = canvas_on(pygame.Surface((200, 200), 0, 32))
    canvas.budget = FrameBudget()
    return canvas


def repainted(canvas, layers, look):
    """In one frame."""
    canvas.budget.next_frame()
    painted = []
    for layer in layers:
        if not (layer.find(canvas, look) or layer.outdated(canvas)):
            layer.paint(canvas, look, AREA, lambda sheet, layer=layer: painted.append(layer))
    return len(painted)


def test_eight_layers_that_change_at_once_share_a_few_frames():
    canvas, layers = watched(), [Layer() for _ in range(8)]
    assert repainted(canvas, layers, "calm") == 8
    assert [repainted(canvas, layers, "shocked") for _frame in range(5)] == [1, 2, 3, 2, 0]


def test_a_layer_that_was_out_of_sight_never_comes_back_with_its_old_look():
    canvas, layers = watched(), [Layer() for _ in range(8)]
    repainted(canvas, layers, "clean")
    for _unseen in range(2):
        canvas.budget.next_frame()
    assert repainted(canvas, layers, "creamed") == 8


def test_a_late_sprite_is_drawn_from_another_size_until_it_is_ready():
    canvas, layer = watched(), Layer()
    canvas.picture("icon/star", 0.5)

    def sharp():
        layer.paint(canvas, "star", AREA, lambda sheet: sheet.sprite("icon/star", (99, 99), 1.5))
        return layer.find(canvas, "star") is not None

    assert not sharp()
    canvas.loader.collect(patience=10)
    assert sharp()
