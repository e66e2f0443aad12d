"""Quicker ways to draw give the picture that the plain way gives, or soon do."""

import time

import pygame
import pytest
from pygame import FRect, Rect

from game.graphics.budget import FrameBudget
from game.graphics.bundle import Bundle, Part
from game.graphics.layer import Layer
from game.graphics.picture import difference
from game.graphics.strips import blit_stretched
from tools.canvases import canvas_on, surface_of

MIDDLE = 200, 200
ROOM = FRect(-200, -200, 400, 400)


def blank():
    canvas = canvas_on(pygame.Surface((400, 400), 0, 32))
    surface_of(canvas).fill("white")
    return canvas


def pixels_after(canvas, draw):
    surface_of(canvas).fill("white")
    draw(canvas)
    return pygame.image.tobytes(surface_of(canvas), "RGB")


def turned_star(canvas):
    canvas.sprite("icon/star", MIDDLE, 2, angle=20)


def test_a_turned_picture_is_rough_at_first_and_smooth_once_it_stays():
    smooth, watched = pixels_after(blank(), turned_star), blank()
    watched.renderer.hurried = True
    assert pixels_after(watched, turned_star) != smooth
    for _frame in range(5000):
        if pixels_after(watched, turned_star) == smooth:
            return
        time.sleep(0.002)
    pytest.fail("it stayed rough")


def test_a_picture_that_is_kept_is_never_rough():
    def kept(canvas):
        canvas.stamp(canvas.composite("star", FRect(0, 0, 400, 400), turned_star), (0, 0))

    watched = blank()
    watched.renderer.hurried = True
    assert pixels_after(watched, kept) == pixels_after(blank(), kept)


def test_a_layer_is_only_as_big_as_what_was_last_painted_and_keeps_nothing_older():
    canvas, layer = blank(), Layer()
    layer.paint(canvas, "big", ROOM, lambda sheet: sheet.sprite("icon/star", (0, 0), 3))
    small = layer.paint(canvas, "small", ROOM, lambda sheet: sheet.sprite("icon/star", (30, 0)))
    assert small.width <= canvas.picture("icon/star").width + 2
    plain = pixels_after(blank(), lambda other: other.sprite("icon/star", (230, 200)))
    assert pixels_after(canvas, lambda _: canvas.stamp(small, MIDDLE)) == plain


def test_a_layer_stands_in_at_a_new_zoom_until_it_is_painted_again():
    canvas, layer = blank(), Layer()
    canvas.budget = FrameBudget()
    layer.find(canvas, "star")
    wide = layer.paint(canvas, "star", ROOM, lambda sheet: sheet.sprite("icon/star", (0, 0)))
    canvas.budget.next_frame(allowance=0)
    close = canvas.zoomed(2)
    assert layer.find(close, "star") is None
    assert layer.outdated(close).width == pytest.approx(2 * wide.width, abs=1)


@pytest.mark.parametrize("area", [Rect(20, 10, 330, 370), Rect(-90, -130, 420, 400)])
def test_stretching_in_bands_is_like_stretching_whole(area):
    banded, whole = surface_of(blank()), surface_of(blank())
    star = blank().picture("icon/star", 3).surface
    blit_stretched(star, banded, area)
    whole.blit(pygame.transform.scale(star, area.size), area, None, pygame.BLEND_PREMULTIPLIED)
    assert difference(banded, whole) < 30 < difference(banded, surface_of(blank()))


def test_a_bundle_looks_like_its_parts_and_cuts_none_off():
    bundle = Bundle(Part("toy/rod", (0, 0), angle=-130), Part("icon/star", (150, 200), size=1.5))
    as_one, apart = blank(), blank()
    bundle.draw(as_one, MIDDLE, 0.5)
    bundle.draw_apart(apart, MIDDLE, 0.5)
    assert difference(surface_of(as_one), surface_of(apart), patch=4) < 5
