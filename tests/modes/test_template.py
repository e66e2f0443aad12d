"""Grab It, by its rules and through the real game."""

import pytest

from game.catalog import MODES
from game.engine.feats import Feat
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.scenes.results.podium import PodiumScene
from tools.couch import ENTER, SPACE
from tools.template import MODE
from tools.template.rules import ROUNDS

PEOPLE = Player("billy"), Player("annie")  # on Space and Enter


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(MODES, MODE.id, MODE)


def test_presses_in_the_same_tick_both_score(couch):
    presenter = couch.start(Setup(MODE.id, 1, PEOPLE))
    couch.until(lambda: presenter.show.view.popped_at)
    couch.tap(ENTER, SPACE)
    couch.wait(0.1)
    assert presenter.match.standing.scores == (1, 1)


def test_a_button_that_is_held_grabs_only_once(couch):
    presenter = couch.start(Setup(MODE.id, 1, PEOPLE))
    couch.until(lambda: presenter.show.view.popped_at)
    couch.hold(SPACE, seconds=8)
    assert presenter.match.standing.scores == (1, 0)


def test_mashing_earns_only_pies(couch):
    presenter = couch.start(Setup(MODE.id, 1, PEOPLE))

    def play():
        couch.tap(SPACE, *([ENTER] if presenter.show.view.popped_at else []))

    couch.reach(PodiumScene, play)
    assert presenter.match.standing.scores == (0, ROUNDS)
    assert [feats[Feat.SPLAT] for feats in MODE.feats_of(presenter.match.record)] == [ROUNDS, 0]
    assert [kid.cream.splats for kid in presenter.show.kids] == [ROUNDS, 0]


@pytest.mark.parametrize("count", [2, 8])
def test_the_cherry_is_seen_only_once_it_is_up(couch, drawn, count):
    show = couch.start(Setup(MODE.id, 1, tuple(map(Player, KIDS[:count])))).show
    couch.wait(2)
    assert "template/cherry" not in dict(drawn(couch))
    couch.until(lambda: show.view.popped_at)
    assert "template/cherry" in dict(drawn(couch))


def test_a_hard_bot_mostly_beats_an_easy_one():
    bots = Player("billy", Level.EASY), Player("annie", Level.HARD)
    winners = [play_out(MODE, Setup(MODE.id, seed, bots)).standing.winners for seed in range(20)]
    assert winners.count((1,)) >= 16
