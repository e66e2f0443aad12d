"""What a match shows is true, and a player who only presses is not led into a pie."""

from collections import Counter
from functools import partial

import pytest
from pygame import Surface

from game.catalog import replay
from game.engine.flow import FlowState
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import KIDS, Player, Setup
from game.graphics.canvas import Canvas
from tools.canvases import canvas_on
from tools.couch import ENTER, SPACE

TRIO = tuple(map(Player, KIDS[:3]))


def ready(couch):
    couch.until(lambda: couch.presenter.flow.phase is FlowState.CHOOSING)
    couch.frame()


def make(couch, moves):
    for move in moves:
        couch.until(partial(couch.presenter.offer, move), tries=600)
    ready(couch)


@pytest.fixture
def splats_drawn(couch, monkeypatch):
    """Counts the pictures of a splat in the HUD."""

    def count(sprite="icon/splat"):
        names = Counter()
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "sprite", lambda canvas, name, *a, **k: names.update([name]))
            couch.presenter.show.draw_hud(canvas_on(Surface((48, 27), 0, 32), 0.025))
        return names[sprite]

    return count


@pytest.mark.parametrize(
    ("dial", "spin", "taken", "certain"),
    [(6, 5, 5, 0), (7, 5, 2, 1), (8, 5, 2, 2), (10, 2, 1, 1), (11, 3, 1, 3)],
)
def test_a_certain_splat_is_marked_and_is_not_the_default(
    couch, splats_drawn, dial, spin, taken, certain
):
    deal = {"spins": (*[1] * dial, spin), "triggers": (12,)}
    couch.start(Setup("classic", 1, TRIO[:2], deal=deal))
    for turn in range(dial):
        make(couch, [Move(turn % 2, "spin"), Move(turn % 2, "crank")])
    make(couch, [Move(dial % 2, "spin")])
    assert splats_drawn() == certain
    couch.tap((SPACE, ENTER)[dial % 2])
    assert couch.presenter.match.view.declared == taken
    ready(couch)
    assert splats_drawn() == (dial == 11)


def test_the_last_click_of_a_chain_is_marked_with_the_odds_off(couch, splats_drawn):
    couch.start(Setup("chain", 1, TRIO[:2], deal={"triggers": (12, 12)}))
    marked = []
    for _round in range(11):
        make(couch, [Move(0, "crank"), Move(1, "crank")])
        marked.append(splats_drawn("toy/splat"))
    assert marked == [0] * 10 + [1]


def creamed(presenter):
    return [bool(kid.cream.splats) for kid in presenter.context.kids]


def test_chain_reaction_starts_with_clean_faces_however_messy_the_evening(couch):
    presenter = couch.start(Setup("chain", 1, TRIO))
    for player in TRIO:
        presenter.context.cast.mess_up(player.kid, 3)
    assert creamed(presenter) == [True] * 3
    ready(couch)
    assert creamed(presenter) == [False] * 3
    assert all(toy.masked for toy in presenter.show.toys)


def test_when_it_is_continued_only_whoever_is_out_has_cream(couch):
    setup = Setup("chain", 1, TRIO, deal={"triggers": (1, 1, 1, 1, 9, 9)})
    match = replay(Record(setup, tuple(Move(seat, "crank") for seat in range(3)) * 2))
    couch.start(setup)
    couch.services.storage.autosave(match.record, None)
    couch.app.stack.cut_to()
    couch.choose("continue")
    assert creamed(couch.presenter) == [True, False, False]
