"""Flavours can be told apart from a couch: by outline alone, and by any kind of eye."""

import math
from functools import cache
from itertools import combinations

import pygame
import pytest

from game.engine.setup import FLAVOURS
from game.graphics import art
from game.props.pie import fruit_sprite
from tools.canvases import canvas_on, surface_of
from tools.colour_blindness import GAMMA, VISIONS

SIDE = 32  # pixels: a fruit on a score card has about as many, seen from three metres
FRUIT = tuple(FLAVOURS.values())
# The drawings of each kind, and a square that holds any of them. Crumbs and cards use the fruit.
KINDS = {
    "fruit": ([fruit_sprite(flavour) for flavour in (*FRUIT, "sock")], (-70, -70, 140)),
    "slice": ([f"pie/slice_{flavour}" for flavour in (*FRUIT, "sock")], (-210, -240, 420)),
    "mouthful": ([f"pie/bitten_{flavour}" for flavour in FRUIT], (-27.6, -128.8, 174.8)),
}
# The share of two shapes that only one of them covers. All slices have the same wedge.
LEAST_OUTLINE = {"fruit": 0.27, "slice": 0.12, "mouthful": 0.12}
PLAIN_DIFFERENCE = 0.2  # between two colours, where black to pure red is 1
LEAST_UNLIKE = 0.45  # the share of two pictures in which they differ plainly


@cache
def picture(name, square):
    left, top, across = square
    canvas = canvas_on(pygame.Surface((SIDE, SIDE), pygame.SRCALPHA), SIDE / across)
    canvas.stamp(art.sprite(name, canvas.scale), (-left, -top))
    return surface_of(canvas)


def outline(name, square):
    mask = pygame.mask.from_surface(picture(name, square))
    return {(x, y) for x in range(SIDE) for y in range(SIDE) if mask.get_at((x, y))}


@cache
def seen(name, square, vision):
    """Each pixel's colour, on a white plate."""
    plate = pygame.Surface((SIDE, SIDE))
    plate.fill("white")
    plate.blit(picture(name, square), (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)

    def colour(point):
        light = [(channel / 255) ** GAMMA for channel in plate.get_at(point)[:3]]
        mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in VISIONS[vision])
        return [min(1, max(0, channel)) ** (1 / GAMMA) for channel in mixed]

    return {(x, y): colour((x, y)) for x in range(SIDE) for y in range(SIDE)}


def too_alike(kind, difference, least):
    names, square = KINDS[kind]
    outlines = {name: outline(name, square) for name in names}
    shares = {
        (one, other): difference(one, other, outlines) / len(outlines[one] | outlines[other])
        for one, other in combinations(names, 2)
    }
    return {pair: round(share, 2) for pair, share in shares.items() if share < least}


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_flavours_have_the_same_outline(kind):
    def uncovered(one, other, outlines):
        return len(outlines[one] ^ outlines[other])

    assert not too_alike(kind, uncovered, LEAST_OUTLINE[kind])


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("kind", KINDS)
def test_no_two_flavours_look_alike_to_a_colour_blind_eye(kind, vision):
    def unlike(one, other, outlines):
        first, second = (seen(name, KINDS[kind][1], vision) for name in (one, other))
        points = outlines[one] | outlines[other]
        return sum(math.dist(first[at], second[at]) > PLAIN_DIFFERENCE for at in points)

    assert not too_alike(kind, unlike, LEAST_UNLIKE)
