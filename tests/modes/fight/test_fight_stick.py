"""Steering, dashing and catching, and what keeps one button in the same match."""

import pytest

from game.engine.limits import MAX_MOVES
from game.engine.match import Match
from game.engine.record import dump_record, parse_record
from game.engine.rules import Move
from game.modes.fight.play import events
from game.modes.fight.play.geometry import DEGREE
from game.modes.fight.play.state import Flight
from game.modes.fight.rules import foresee
from tests.modes.fight.bouts import RULES, Bout, fight

LEFT, RIGHT, FAR = (400, 320), (1000, 320), (1500, 90)


def test_a_stick_rolls_the_stool_which_skids_a_little_and_the_arrow_stays_where_it_was_pushed():
    bout = Bout((400, 100), FAR).steer(0, 90).wait(15)
    x, y = bout.at(0)
    assert x == 400 and 280 < y < 360
    assert 25 < bout.steer(0).wait(60).at(0)[1] - y < 70
    assert bout.view.pitchers[0].angle == 90 * DEGREE


def test_holding_brakes_the_stick_then_only_aims_and_the_throw_hardly_recoils():
    bout = Bout(LEFT, RIGHT).steer(0, 180).wait(10).press(0).wait(12)
    stopped = bout.at(0)
    assert bout.steer(0, 0).wait(10).at(0) == stopped
    assert bout.steer(0).press(0).wait(40).view.points == (1, 0)
    assert 0 < stopped[0] - bout.at(0)[0] < 30


def test_a_stick_that_moves_on_after_the_release_does_not_turn_the_throw():
    bout = Bout(LEFT, RIGHT).steer(0, 0).press(0).wait(18).press(0).steer(0, 180).wait(30)
    assert bout.view.points == (1, 0)


def test_a_dash_is_a_short_burst_that_cannot_be_repeated_for_about_a_second():
    bout = Bout(LEFT, FAR).steer(0, 0).steer(0).dash(0).wait(30)
    assert 300 < bout.at(0)[0] - 400 < 420
    assert Move(0, "dash") not in RULES.moves(bout.view, 0)
    assert Move(0, "dash") in RULES.moves(bout.wait(8).view, 0)


def test_a_dash_bumps_another_aside():
    bout = Bout(LEFT, (600, 320)).steer(0, 0).steer(0).dash(0).wait(45)
    assert bout.seen(events.Shoved) == [events.Shoved(1, 0)]
    assert bout.at(1)[0] > 800 and bout.at(0)[0] < 600


def dashing_as_a_pie_comes(degrees, reload, **treats):
    bout = Bout((200, 320), (1200, 320)).give(0, **treats).throw({0: 0}, then=13)
    return bout.give(1, reload=reload).steer(1, degrees).steer(1).dash(1).wait(14)


@pytest.mark.parametrize(
    ("degrees", "reload", "caught", "hit"), [(180, 3, 1, 0), (180, 0, 0, 1), (90, 30, 0, 0)]
)
def test_only_a_dash_into_a_pie_with_empty_hands_catches_it(degrees, reload, caught, hit):
    bout = dashing_as_a_pie_comes(degrees, reload)
    assert (len(bout.seen(events.Caught)), len(bout.seen(events.Pied))) == (caught, hit)


def test_a_caught_pie_goes_back_at_a_tap_and_faster_than_it_came():
    bout = dashing_as_a_pie_comes(180, 30).press(1).press(1).wait(25)
    first, back = (throw.pies[0] for throw in bout.seen(events.Threw))
    assert bout.view.points == (0, 1) and -back.vx > first.vx


def test_a_golden_pie_cannot_be_caught():
    assert not dashing_as_a_pie_comes(180, 30, in_hand=Flight.GOLDEN).seen(events.Caught)


@pytest.mark.parametrize(("lead", "points"), [(0, 0), (100, 1)])
def test_a_throw_allows_for_a_rolling_kid(lead, points):
    bout = Bout((300, 100), (900, 62), lead=lead).give(0, angle=0).press(0).wait(12)
    assert bout.steer(1, 90).wait(6).press(0).wait(20).view.points[0] == points


@pytest.mark.parametrize(("follow", "points"), [(0, 0), (25, 1)])
def test_an_arrow_that_was_stopped_near_a_kid_turns_to_them(follow, points):
    assert Bout(LEFT, RIGHT, follow=follow).throw({0: 30}).view.points[0] == points


def test_the_edges_roll_a_stool_on_one_button_out_of_a_corner_but_not_a_steered_one():
    bout = Bout((62, 62), (1578, 578), slope=60).steer(1).wait(200)
    assert bout.at(0) == pytest.approx((312, 122), abs=3) and bout.at(1) == (1578, 578)


def test_what_is_foreseen_is_where_the_next_tick_puts_the_stools():
    bout = Bout(LEFT, (700, 330)).steer(0, 0).wait(3).dash(0)
    for _tick in range(40):
        assert foresee(bout.view) == list(bout.wait(1).view.stools)


def test_a_match_ends_as_it_stands_when_its_record_is_full():
    match = Match(RULES, fight())
    while not match.view.over:
        match.play(Move(0, "steer", len(match.steps) % 2))
    assert len(parse_record(dump_record(match.record)).moves) == MAX_MOVES
