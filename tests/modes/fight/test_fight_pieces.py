"""What each piece of an arena does to stools and pies."""

import pytest

from game.engine.floor import Box, Conveyor, Doors, Floor, Toaster
from game.engine.setup import Player
from game.modes.fight.play import events
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import Flight, Treat
from game.modes.options import BALLOONS
from tests.modes.fight.bouts import Bout

LEFT, RIGHT, FAR = (400, 320), (1000, 320), (1500, 90)

PIT = Floor(pits=(Box(700, 200, 900, 440),))


def test_a_toaster_throws_a_kid_to_its_mark_over_any_pie():
    floor = Floor(toasters=(Toaster(500, 260, 620, 380, 1200, 320),))
    bout = Bout(LEFT, (1500, 320), floor=floor).steer(0, 0).until(events.Launched).steer(0)
    bout.give(1, in_hand=Flight.CAUGHT).throw({1: 180}, wind_up=0, then=0).until(events.Landed)
    assert bout.at(0) == pytest.approx((1200, 320), abs=25) and not bout.seen(events.Pied)


def test_a_fan_carries_a_stool_and_bends_a_pie():
    bout = Bout(
        LEFT, (1200, 320), (700, 100), floor=Floor(fans=(Conveyor(550, 0, 850, 640, 0, -200),))
    )
    assert not bout.throw({0: 0}).seen(events.Pied) and bout.at(2) == (700, 62)


def test_kids_and_pies_that_go_into_a_door_come_out_of_its_twin_once():
    floor = Floor(doors=(Doors(600, 320, 1100, 100),))
    bout = Bout(LEFT, (1400, 100), floor=floor).throw({0: 0})
    assert bout.view.points == (1, 0)
    x, y = Bout(LEFT, (200, 90), floor=floor).steer(0, 0).wait(25).at(0)
    assert x > 1200 and y == 100


def test_jelly_flings_a_stool_back_and_makes_a_pie_bouncy():
    floor = Floor(jellies=(Box(600, 0, 640, 400),))
    bout = Bout(LEFT, FAR, floor=floor).steer(0, 0).until(events.Wobbled).wait(8)
    assert bout.at(0)[0] < 400
    (pie,) = Bout(LEFT, FAR, floor=floor, checks=3).throw({0: 0}, then=10).view.pies
    assert pie.vx < 0 and Treat.BOUNCY in pie.treats


def test_a_table_is_cover_until_three_hits_break_it_and_leave_a_treat():
    bout = Bout(
        LEFT, RIGHT, floor=Floor(tables=(Box(680, 160, 760, 480),)), recoil=0, drop_every=999
    )
    for _hit in range(3):
        assert not bout.view.drops
        bout.throw({0: 0}, then=15)
    assert bout.view.points == (0, 0) and bout.view.drops[0].x == 720 * UNIT
    assert bout.throw({0: 0}).view.points == (1, 0)


def test_whoever_steers_into_a_hole_loses_a_point_and_comes_back():
    bout = Bout(LEFT, FAR, floor=PIT).change(points=(3, 0)).steer(0, 0).until(events.FellIn)
    bout.steer(0).until(events.CameBack).wait(10)
    assert bout.view.points == (2, 0) and bout.view.drivers[0].is_on_floor


def test_a_kid_on_one_button_or_with_a_balloon_falls_only_when_knocked_in():
    helped = BALLOONS.set(Player("billy"), 1), Player("annie")
    assert not Bout(LEFT, FAR, players=helped, floor=PIT).steer(0, 0).wait(60).seen(events.FellIn)
    assert not Bout((600, 320), FAR, floor=PIT).throw({0: 180}).seen(events.FellIn)
    assert Bout((600, 320), (100, 320), floor=PIT).throw({1: 0}).seen(events.FellIn)


def test_on_a_larger_floor_the_furniture_grows_too():
    bout = Bout(LEFT, FAR, floor=Floor(boxes=(Box(1000, 0, 1100, 300),)), size=140)
    assert bout.steer(0, 0).wait(120).at(0)[0] == pytest.approx(1400 - 62, abs=1)


def test_not_even_the_fastest_pie_passes_through_the_thinnest_wall():
    floor = Floor(boxes=(Box(700, 0, 740, 480),))
    for x in range(300, 364, 4):
        bout = Bout((x, 200), (1000, 200), floor=floor, checks=3).give(0, kept=(Treat.PEPPER,))
        assert bout.throw({0: 0}).view.points == (0, 0)
