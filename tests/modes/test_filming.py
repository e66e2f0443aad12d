"""How Showdown, Chicken Pie and Cream Cannon are filmed."""

import pytest

from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.camera import WIDE, Camera
from game.graphics.canvas import HEIGHT, SCREEN
from game.ui.names import first_name
from tools.outlines import FACE, TEXT, OutlineCanvas

STEP = 0.05


def start(couch, mode, count):
    couch.settings.sponge = True  # it is quicker than cream
    bots = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:count])
    return couch.start(Setup(mode, 3, bots))


def frames(presenter, until):
    while not until():
        presenter.update(STEP)
        yield presenter.context.camera.shot


def on_screen(canvas, presenter, kind):
    outlines = canvas.outlines_of(presenter.draw)
    return {
        each.name.removeprefix(kind): each.box
        for each in outlines
        if each.name.startswith(kind) and SCREEN.colliderect(each.box)
    }


@pytest.mark.parametrize("count", [2, 8])
def test_showdown_closes_in_on_the_losers_and_then_on_those_who_laugh(couch, count):
    presenter, canvas, seen = start(couch, "showdown", count), OutlineCanvas(), {}
    for shot in frames(presenter, lambda: any(presenter.show.scoreboard.wins)):
        if shot.zoom > 1:
            seen.setdefault(shot, {}).update(on_screen(canvas, presenter, FACE))
    winners = presenter.show.scoreboard.wins.index(1)
    teams = [{KIDS[seat] for seat in presenter.show.view.sides[s]} for s in (1 - winners, winners)]
    assert [set(faces) for faces in seen.values()] == teams
    assert all(box.height > HEIGHT / 8 for faces in seen.values() for box in faces.values())
    assert presenter.context.camera.shot == WIDE


@pytest.mark.parametrize("mode", ["showdown", "chicken", "cannon"])
def test_the_camera_adds_no_playing_time(couch, monkeypatch, mode):
    def film():
        presenter = start(couch, mode, 3)
        return list(frames(presenter, lambda: presenter.revealed.turns >= 1))

    filmed = film()
    couch.settings.reduced_motion = True
    monkeypatch.setattr(Camera, "move_to", lambda camera, shot, seconds=0: seconds)
    assert len(filmed) == len(film())
    assert len(set(filmed)) > 1


@pytest.mark.parametrize("count", [2, 4, 8])
def test_a_cannon_close_up_has_no_stall_without_its_kid(couch, count):
    presenter, canvas, casts = start(couch, "cannon", count), OutlineCanvas(), set()
    for shot in frames(presenter, lambda: any(presenter.show.view.scores)):
        if shot.zoom > 1:
            texts, faces = (on_screen(canvas, presenter, kind) for kind in (TEXT, FACE))
            assert {kid for kid in KIDS if first_name(kid) in texts} <= set(faces)
            casts.add(frozenset(faces))
    assert {KIDS[0]} in casts
    assert count == 8 or set(KIDS[1:count]) in casts


def test_chickens_gloat_over_whoever_stayed_in(couch):
    presenter = couch.start(
        Setup("chicken", 1, tuple(map(Player, KIDS[:3])), deal={"triggers": (3,)})
    )
    couch.until(lambda: presenter.show.view.round.clicks == 1)
    couch.tap(*couch.settings.keys[:2])
    faller, pointer, _victim = presenter.context.kids
    couch.until(lambda: presenter.context.caption.text)
    couch.wait(0.8)
    assert pointer.face.x > pointer.upright_face.x + 10
    couch.wait(0.4)
    assert faller.face.y > faller.base.y
