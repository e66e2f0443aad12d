import gc
import subprocess
import sys
from pathlib import Path

import pygame
import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.graphics.canvas import Canvas
from game.graphics.cpu import CpuRenderer
from game.graphics.loader import SpriteLoader
from game.props.cream import BOUNDS, FaceCream, Topping, draw_dollop
from tools.canvases import surface_of

SIZE = 0.5
MIDDLE = pygame.Vector2(250, 270)
LOADER = SpriteLoader(1)
RENDERER = CpuRenderer(pygame.Surface((1, 1)), 1)
seeds = st.integers(0, 10**6)


def blank():
    RENDERER.target = pygame.Surface((500, 450), pygame.SRCALPHA, 32)
    return Canvas(RENDERER, LOADER)


def picture(cream):
    canvas = blank()
    cream.draw(canvas, MIDDLE, SIZE)
    return surface_of(canvas)


def pixels(cream):
    return pygame.image.tobytes(picture(cream), "RGBA")


def outline(cream):
    return pygame.mask.from_surface(picture(cream))


def splatted(*seeds, **options):
    cream = FaceCream()
    for seed in seeds:
        cream.splat(seed, **options)
        cream.update(3)
    return cream


def test_each_seed_has_its_own_outline():
    first, again, other = (outline(splatted(seed)) for seed in (1, 1, 2))
    assert first.overlap_area(again, (0, 0)) == first.count() == again.count()
    assert first.overlap_area(other, (0, 0)) < 0.95 * max(first.count(), other.count())


def test_it_bursts_then_slumps_a_little_then_sets():
    cream = FaceCream()
    cream.splat(4)
    hit = outline(cream)
    cream.update(0.1)
    burst = outline(cream)
    cream.update(2.9)
    assert burst.count() > 1.3 * hit.count()
    assert 0 < outline(cream).centroid()[1] - burst.centroid()[1] < 30 * SIZE
    revision = cream.revision
    cream.update(1)
    assert cream.revision == revision


def test_cream_that_has_set_leaves_no_bodies_for_the_collector():
    splatted(1)
    gc.collect()
    gc.disable()
    try:
        splatted(2)
        left = [each for each in gc.get_objects() if isinstance(each, pymunk.Constraint)]
    finally:
        gc.enable()
    assert left == []


def test_slow_motion_moves_every_frame_and_ends_the_same():
    cream = FaceCream()
    cream.splat(7)
    frames = set()
    for _ in range(8):
        cream.update(1 / 240)
        frames.add(pixels(cream))
    cream.update(3)
    assert len(frames) == 8
    assert pixels(cream) == pixels(splatted(7))


@given(seeds, st.sampled_from(Topping))
def test_every_frame_is_one_mass_with_colourful_toppings(seed, topping):
    cream = FaceCream()
    cream.splat(seed, topping)
    for dt in (0, 0.05, 0.05, 0.2, 3):
        cream.update(dt)
        assert len(outline(cream).connected_components(minimum=60)) == 1
        reds = pygame.mask.from_threshold(picture(cream), (200, 40, 90), (56, 70, 90))
        assert reds.count() > 40


@given(seeds, st.sampled_from((0, 0.17, 1, 5)))
def test_a_pile_leaves_the_mouth_clear_and_stays_in_bounds(seed, gravity):
    cream = FaceCream()
    for index in range(10):
        cream.splat(seed + index, gravity=gravity)
        cream.update(3)
    surface = picture(cream)
    for point in ((0, 80), (0, 120), (-40, 105), (40, 105)):
        assert surface.get_at(MIDDLE + pygame.Vector2(point) * SIZE).a < 128
    room = pygame.Rect(
        MIDDLE + pygame.Vector2(BOUNDS.topleft) * SIZE, pygame.Vector2(BOUNDS.size) * SIZE
    )
    assert room.inflate(-2, -2).contains(surface.get_bounding_rect(128))


def test_a_set_pile_is_drawn_without_its_pieces(monkeypatch):
    cream = splatted(*range(14))
    before = pixels(cream)
    monkeypatch.delattr(Canvas, "picture")
    assert pixels(cream) == before
    assert cream.splats == 14


@pytest.mark.parametrize("sponge", [False, True])
def test_undo_takes_back_only_the_last_hit(sponge):
    cream = splatted(1)
    before = pixels(cream)
    cream.splat(2, sponge=sponge)
    cream.update(3)
    after = pixels(cream)
    cream.undo()
    assert (cream.splats, pixels(cream)) == (1, before)
    cream.splat(2, sponge=sponge)
    cream.update(3)
    assert pixels(cream) == after


def test_wiping_removes_everything():
    cream = splatted(1, 2)
    cream.speck((100, -100))
    revision = cream.revision
    cream.wipe()
    assert (cream.splats, outline(cream).count()) == (0, 0)
    assert cream.revision != revision


def test_a_sponge_leaves_only_passing_bubbles():
    cream = FaceCream()
    cream.splat(1, sponge=True)
    assert outline(cream).count() > 0
    cream.update(3)
    assert (cream.splats, outline(cream).count()) == (0, 0)


@given(st.integers(-250, 250), st.integers(-300, 200))
def test_specks_keep_above_the_eyes_or_beside_them(x, y):
    cream = FaceCream()
    cream.speck((x, y))
    spot = (outline(cream).centroid() - MIDDLE) / SIZE
    assert spot.y < -100 or (abs(spot.x) > 150 and spot.y < 0)


@pytest.mark.parametrize("sponge", [False, True])
def test_the_dollop_stands_on_its_point_and_leans_with_the_wobble(sponge):
    middles = []
    for wobble in (-1, 0, 1):
        canvas = blank()
        draw_dollop(canvas, MIDDLE, 1, wobble=wobble, sponge=sponge)
        middles.append(pygame.mask.from_surface(surface_of(canvas)).centroid()[0])
        assert surface_of(canvas).get_bounding_rect().bottom == pytest.approx(MIDDLE.y, abs=20)
    assert middles[0] < middles[1] < middles[2]


def test_pymunk_is_imported_by_the_first_spray_and_no_sooner():
    script = (
        "import sys; from game.props.cream import FaceCream, Spray; FaceCream().update(1)\n"
        "assert 'pymunk' not in sys.modules; Spray(()); assert 'pymunk' in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3])
    assert done.returncode == 0
