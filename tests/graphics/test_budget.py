"""A watched frame may put work off, but the picture always catches up."""

from itertools import count

import pygame
from pygame import FRect

from game.graphics.budget import FrameBudget
from game.graphics.layer import Layer
from tools.canvases import canvas_on

AREA = FRect(0, 0, 200, 200)


def watched():
    """By its clock, any piece of work takes one second."""
    canvas = canvas_on(pygame.Surface((200, 200), 0, 32))
    canvas.budget = FrameBudget(clock=count().__next__)
    return canvas


def repainted(canvas, layers, look):
    """In one frame."""
    canvas.budget.next_frame(allowance=1)
    painted = []
    for layer in layers:
        if not (layer.find(canvas, look) or layer.outdated(canvas)):
            layer.paint(canvas, look, AREA, lambda sheet, layer=layer: painted.append(layer))
    return len(painted)


def test_eight_layers_that_change_at_once_share_a_few_frames():
    canvas, layers = watched(), [Layer() for _ in range(8)]
    assert repainted(canvas, layers, "calm") == 8
    for _paying_off in range(3):
        repainted(canvas, layers, "calm")
    shares = [repainted(canvas, layers, "shocked") for _frame in range(6)]
    assert sum(shares) == 8 and max(shares) <= 3 and shares[0] == 1


def test_nothing_waits_for_long_however_slow_the_machine():
    budget = FrameBudget()
    budget.next_frame(allowance=0)
    assert [budget.allows(waited) for waited in (0, 5, 6)] == [False, False, True]


def test_a_layer_that_was_out_of_sight_never_comes_back_with_its_old_look():
    canvas, layers = watched(), [Layer() for _ in range(8)]
    repainted(canvas, layers, "clean")
    for _unseen in range(8):
        canvas.budget.next_frame(allowance=1)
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


def test_a_big_sprite_that_was_never_made_is_first_drawn_from_a_small_one():
    canvas = watched()
    rough = canvas.picture("kids/annie/head")
    assert canvas.budget.stand_ins == 1
    canvas.loader.collect(patience=10)
    sharp = canvas.picture("kids/annie/head")
    assert sharp is not rough and abs(sharp.width - rough.width) < 0.05 * sharp.width


def test_a_dropped_sprite_comes_back_sharp_at_once_unless_it_is_huge():
    canvas, sizes = watched(), (0.6, 2)
    for size in sizes:
        canvas.prepare("kids/annie/head", size)
    canvas.loader.collect(patience=10)
    for stand_ins, size in enumerate(sizes):
        canvas.loader.cache.forget_all()
        canvas.picture("kids/annie/head", size)
        assert canvas.budget.stand_ins == stand_ins
