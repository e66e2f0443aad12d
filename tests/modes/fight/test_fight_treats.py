"""Treats that combine, and passes."""

import pytest

from game.engine.setup import KIDS, Player
from game.engine.teams import TEAM
from game.modes.fight.play.geometry import UNIT
from game.modes.fight.play.state import Drop, Treat
from tests.modes.fight.bouts import Bout

LEFT, RIGHT, FAR = (400, 320), (1000, 320), (1500, 90)


def test_three_treats_are_kept_and_a_hit_uses_up_the_oldest():
    picked = Treat.WHISK, Treat.FAN, Treat.PEPPER, Treat.GIANT
    drops = tuple(Drop(400 * UNIT, 320 * UNIT, treat, lands) for lands, treat in enumerate(picked))
    bout = Bout(LEFT, RIGHT, keeps=1).change(drops=drops).wait(5)
    assert bout.throw({0: 180}).view.pitchers[0].kept == picked[1:]
    assert bout.throw({0: 0}).view.pitchers[0].kept == picked[2:]


@pytest.mark.parametrize(("kept", "points"), [((Treat.FAN,), 0), ((Treat.FAN, Treat.CHERRY), 2)])
def test_each_pie_of_a_fan_homes_with_a_cherry(kept, points):
    bout = Bout((200, 320), (900, 62), (900, 578)).give(0, kept=kept).change(ticks=200)
    bout.change(stools=Bout((200, 320), (700, 62), (700, 578)).view.stools)
    assert bout.throw({0: 0}).view.points[0] == points


@pytest.mark.parametrize(("kept", "points"), [((), 1), ((Treat.BOMB,), 2)])
def test_a_bomb_splashes_whoever_is_near_but_never_its_thrower(kept, points):
    bout = Bout((800, 320), RIGHT, (1000, 450)).give(0, kept=kept).throw({0: 0})
    assert bout.view.points == (points, 0, 0) and not bout.view.pitchers[0].safe


def test_pepper_makes_a_pie_faster_and_a_whisk_the_next_one_sooner():
    plain, treated = (
        Bout(LEFT, FAR).give(0, kept=kept).throw({0: 0}, then=1).view
        for kept in ((), (Treat.PEPPER, Treat.WHISK))
    )
    assert treated.pies[0].vx > 1.3 * plain.pies[0].vx
    assert treated.pitchers[0].reload < 0.7 * plain.pitchers[0].reload


@pytest.mark.parametrize(("passing", "points"), [(0, 0), (1, 2)])
def test_a_pie_passed_to_a_team_mate_goes_on_at_a_tap_and_counts_double(passing, points):
    players = tuple(TEAM.set(Player(kid), team) for kid, team in zip(KIDS, (1, 1, 2), strict=False))
    bout = Bout((300, 90), (300, 520), (1300, 520), players=players, sides="teams", passing=passing)
    bout.throw({0: 90}, wind_up=0, then=15).throw({1: 0}, wind_up=0)
    assert bout.view.points[1] == points
