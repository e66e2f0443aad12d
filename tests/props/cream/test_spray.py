from types import SimpleNamespace

import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect, Vector2

from game.props.cream import FaceCream, Spray
from game.props.cream.spray import MOST_FLYING, MOST_LANDED
from tools.canvases import canvas_on, surface_of

TABLE = ((0, 680), (1920, 680), (1920, 1080), (0, 1080))
FACE = (960, 450)


def shelf(top, left=0, right=1920):
    return (left, top), (right, top), (right, top + 4), (left, top + 4)


def settle(spray, seeds=(1, 2, 3), dt=1 / 60, seconds=4):
    for seed in seeds:
        spray.burst(FACE, 0.8, seed)
        for _ in range(round(seconds / dt)):
            spray.update(dt)
    return [tuple(clump.at) for clump in spray.landed]


def bystander(x, y=450):
    return SimpleNamespace(face=Vector2(x, y), size=0.8, cream=FaceCream())


def drawn(spray):
    canvas = canvas_on(pygame.Surface((480, 270), pygame.SRCALPHA, 32), 0.25)
    spray.draw(canvas)
    return pygame.mask.from_surface(surface_of(canvas)).count()


@given(st.integers(0, 10**6))
def test_it_lands_all_over_the_table_top(seed):
    spray = Spray([TABLE])
    depths = [y for _, y in settle(spray, [seed])]
    assert not spray.flying
    assert 690 <= min(depths) < max(depths) - 120
    assert max(depths) <= 1000


def test_slow_motion_lands_in_the_same_places():
    assert settle(Spray([TABLE]), [5], dt=1 / 200) == settle(Spray([TABLE]), [5])


def test_moving_a_thin_shelf_moves_where_it_lands():
    for top in (520, 600):
        assert {round(y) for _, y in settle(Spray([shelf(top)]))} == {top + 2}


def test_a_concave_surface_catches_on_each_step_either_way_round():
    steps = ((0, 560), (960, 560), (960, 620), (1920, 620), (1920, 660), (0, 660))
    for surface in (steps, steps[::-1]):
        landed = settle(Spray([surface]))
        assert {(x < 960, round(y)) for x, y in landed} == {(True, 562), (False, 622)}


def test_spray_that_starts_inside_a_surface_falls_out_of_it():
    cupboard = ((0, -900), (1920, -900), (1920, 600), (0, 600))
    assert settle(Spray([cupboard, TABLE])) == settle(Spray([TABLE]))


def test_with_nothing_to_land_on_it_leaves_the_screen():
    spray = Spray([])
    assert settle(spray) == spray.flying == []


def test_it_never_lands_on_a_shelf_behind_a_kid():
    spray = Spray([shelf(560, 1200, 1600)])
    assert settle(spray)
    spray = Spray([shelf(560, 1200, 1600)])
    spray.bystanders = [bystander(1400)]
    assert not settle(spray)


def test_cream_on_a_toy_goes_with_the_toy():
    spray = Spray([])
    spray.ledges = [FRect(200, 650, 1500, 80)]
    assert {round(y) for _, y in settle(spray)} == {652}
    spray.ledges = []
    assert not settle(spray)


def test_neighbours_catch_specks_and_the_victim_does_not():
    spray = Spray([TABLE])
    victim, *neighbours = spray.bystanders = [bystander(x) for x in (960, 500, 1420)]
    settle(spray)
    assert victim.cream.revision == 0
    assert all(kid.cream.revision for kid in neighbours)


def test_on_the_moon_it_floats_and_still_comes_down():
    earth, moon = Spray([TABLE]), Spray([TABLE], gravity=0.17)
    for spray in (earth, moon):
        settle(spray, [1], seconds=2)
    assert moon.flying and not earth.flying
    moon.update(8)
    assert moon.landed and not moon.flying


def test_the_mess_is_bounded():
    spray = Spray([TABLE])
    for seed in range(120):
        spray.burst(FACE, 0.8, seed)
        spray.update(0.05)
        assert len(spray.flying) <= MOST_FLYING
    assert len(spray.landed) == MOST_LANDED


def test_spray_shows_while_the_hit_is_held():
    spray = Spray([TABLE])
    spray.burst(FACE, 0.8, 1)
    assert drawn(spray) > 0


def test_a_sponge_bounces_off_and_leaves_no_mess():
    spray = Spray([TABLE])
    spray.burst(FACE, 0.8, 1, sponge=True)
    for _ in range(64):
        assert drawn(spray) > 0
        spray.update(1 / 60)
    spray.update(2)
    assert drawn(spray) == 0
