"""Cream never makes two kids hard to tell apart."""

from itertools import combinations

import pygame
import pytest
from pygame import Mask, Surface, Vector2

from game.engine.setup import KIDS
from game.props.cream import Topping
from game.props.kid import Feeling, Kid
from game.storage.settings import Settings
from tools.canvases import canvas_on, surface_of

SIZE = 0.25
FACE = Vector2(70, 100)
SPLATS = 12  # more than a face keeps
HAIR = pygame.Rect(0, 0, 140, FACE.y - 200 * SIZE)
CANVAS = canvas_on(Surface((140, 145), pygame.SRCALPHA, 32))


def shot(draw):
    surface_of(CANVAS).fill(0)
    draw(CANVAS)
    return surface_of(CANVAS).copy()


def head(kid_id, splats):
    kid = Kid(kid_id, Settings(reduced_motion=True))
    kid.base, kid.size, kid.steady = FACE + Vector2(0, 300 * SIZE), SIZE, True
    for splat in range(splats):
        kid.cream.splat(100 * KIDS.index(kid_id) + splat, Topping(splat % len(Topping)))
        kid.cream.update(3)
    kid.feel(Feeling.SHOCK)  # wide eyes never blink
    for _step in range(8):
        kid.update(0.1)
    kid.look_at(kid.face)
    return shot(kid.draw_head)


@pytest.fixture(scope="module")
def heads():
    return {kid_id: (head(kid_id, 0), head(kid_id, SPLATS)) for kid_id in KIDS}


def alike(one, other, tolerance=24):
    return pygame.mask.from_threshold(one, 0, (tolerance,) * 3 + (255,), other)


def share(part: Mask, whole: Mask):
    return part.overlap_area(whole, (0, 0)) / whole.count()


@pytest.mark.parametrize("kid_id", KIDS)
def test_the_hair_keeps_its_outline_and_the_fruit_stays_on_top(heads, kid_id):
    clean, creamed = heads[kid_id]
    hair, heap = (pygame.mask.from_surface(each.subsurface(HAIR)) for each in (clean, creamed))
    assert share(hair, heap) > 0.9
    assert share(alike(clean, creamed), hair) > 0.6
    fruit = shot(lambda canvas: canvas.sprite(f"kids/{kid_id}/fruit", FACE, SIZE))
    clear_of_brows = pygame.mask.from_surface(fruit, 250).overlap_mask(alike(fruit, clean), (0, 0))
    assert share(alike(fruit, creamed), clear_of_brows) > 0.95


@pytest.mark.parametrize("kid_id", KIDS)
def test_the_eyes_come_through(heads, kid_id):
    for side in (-1, 1):
        eye = pygame.Rect(0, 0, 14, 14).move_to(center=FACE + Vector2(side * 82, -20) * SIZE)
        pupil = pygame.mask.from_threshold(heads[kid_id][1].subsurface(eye), "#1d1226", (40,) * 3)
        assert pupil.count() > 8


def test_small_and_grey_any_two_differ_nearly_as_much_as_when_clean(heads):
    def unlike(one, other):
        grey = []
        for picture in (one, other):
            wall = Surface(picture.size, 0, 32)
            wall.fill("grey60")
            wall.blit(picture, special_flags=pygame.BLEND_PREMULTIPLIED)
            grey.append(pygame.transform.grayscale(pygame.transform.smoothscale_by(wall, 0.4)))
        return grey[0].width * grey[0].height - alike(*grey, tolerance=40).count()

    for one, other in combinations(KIDS, 2):
        clean, creamed = map(unlike, heads[one], heads[other])
        assert creamed > 0.55 * clean, (one, other)
