"""Chicken Pie through the real play scene, by real key events."""

import pytest

from game.engine.flow import FlowState
from game.engine.match import Record
from game.engine.record import Saved
from game.engine.setup import KIDS, Player, Setup
from game.graphics.canvas import SCREEN, scaled
from game.scenes.navigation.evening import resume
from game.ui.layout import BOTTOM_BAR
from tools.couch import ESCAPE, person_for


def start(couch, triggers, keys=(0, 1, 2)):
    players = tuple(map(Player, KIDS[: len(keys)]))
    family = [person_for(player, key=key) for player, key in zip(players, keys, strict=True)]
    return couch.start(Setup("chicken", 1, players, deal={"triggers": triggers}), family)


def press(couch, *keys):
    couch.tap(*(couch.settings.keys[key] for key in keys))


def until_shown(couch, clicks, finished=0):
    show = couch.presenter.show
    couch.until(lambda: (show.view.round.clicks, len(show.view.finished)) == (clicks, finished))


def until_winding(couch, steps):
    couch.until(lambda: len(couch.presenter.match.steps) == steps)
    assert couch.presenter.flow.phase is FlowState.SHOWING


def test_a_press_pulls_out_at_once_but_not_before_the_first_click(couch):
    presenter = start(couch, (9,))
    couch.wait(2)
    press(couch, 0)
    until_shown(couch, 2)
    press(couch, 1)
    assert presenter.match.view.round.left_at == (None, 2, None)
    assert [station.out for station in presenter.show.stations] == [False, True, False]


@pytest.mark.parametrize("click", [1, 3])
def test_a_press_while_the_toy_winds_up_is_not_lost(couch, click):
    presenter = start(couch, (9,))
    until_winding(couch, click)
    press(couch, 0, 2)
    couch.wait(0.5)
    assert presenter.match.view.round.left_at == (click, None, click)


def test_a_press_that_came_too_late_does_not_carry_into_the_next_round(couch):
    presenter = start(couch, (2, 9))
    until_winding(couch, 2)
    press(couch, 0)
    until_shown(couch, 2, finished=1)
    assert presenter.match.view.finished[0].staying == presenter.match.view.round.staying


def test_after_a_pause_a_countdown_comes_first_and_a_press_in_it_counts(couch):
    presenter = start(couch, (9,))
    until_shown(couch, 2)
    couch.tap(ESCAPE)
    couch.wait(1)
    couch.tap(ESCAPE)
    couch.wait(1)
    press(couch, 1)
    until_shown(couch, 3)
    assert presenter.match.view.round.left_at == (None, 2, None)


def test_those_who_share_a_key_leave_one_by_one_and_take_turns_to_be_first(couch):
    presenter = start(couch, (4, 4), keys=(0, 0, 1))
    for finished in (0, 1):
        for clicks in (1, 3):
            until_shown(couch, clicks, finished)
            press(couch, 0)
    until_shown(couch, 0, finished=2)
    assert [past.left_at for past in presenter.match.view.finished] == [(1, 3, None), (3, 1, None)]


def test_only_those_who_stayed_get_cream_and_only_the_others_bank(couch):
    presenter = start(couch, (4, 9))
    until_shown(couch, 2)
    press(couch, 1)
    until_shown(couch, 0, finished=1)
    assert [kid.cream.splats for kid in presenter.show.kids] == [1, 0, 1]
    assert presenter.show.scoreboard.scores == [0, 2, 0]


def test_a_continued_round_has_its_plates_and_its_chickens(couch):
    presenter = start(couch, (9,))
    until_shown(couch, 2)
    press(couch, 1)
    until_shown(couch, 3)
    couch.app.stack.cut_to()
    resume(couch.services, Saved(Record(presenter.match.setup, presenter.match.record.moves), None))
    stations = couch.presenter.show.stations
    assert couch.presenter is not presenter
    assert [(each.out, each.tarts) for each in stations] == [(False, 4), (True, 2), (False, 4)]
    assert couch.presenter.show.scoreboard.scores == [0, 0, 0]


@pytest.mark.parametrize("count", [2, 4, 8])
def test_the_camera_closes_in_and_loses_no_face_under_the_bar(couch, count):
    presenter, zooms = start(couch, (12,), keys=range(count)), []
    for clicks in range(1, 10):
        until_shown(couch, clicks)
        shot = presenter.context.camera.shot
        zooms.append(shot.zoom)
        for station in presenter.show.stations:
            face = scaled(station.face_area.move(-shot.view.left, -shot.view.top), shot.zoom)
            assert not face.colliderect(BOTTOM_BAR)
            assert station.out or SCREEN.contains(face)
        if clicks < count:
            press(couch, count - clicks)
    assert zooms == sorted(zooms) and zooms[0] < zooms[-1]
