"""How the games are filmed. The Contest has its own tests."""

import pytest

from game.engine.setup import KIDS, Level, Player, Setup
from game.graphics.camera import WIDE, Camera
from game.graphics.canvas import HEIGHT, SCREEN
from game.ui.names import first_name
from tools.couch import ENTER, SPACE
from tools.outlines import FACE, HEAD, TEXT, OutlineCanvas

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
    for shot in frames(presenter, lambda: any(presenter.show.stars.wins)):
        if shot.zoom > 1:
            seen[shot] = on_screen(canvas, presenter, HEAD)  # once it has arrived
    winners = presenter.show.stars.wins.index(1)
    teams = [{KIDS[seat] for seat in presenter.show.view.sides[s]} for s in (1 - winners, winners)]
    assert [set(faces) for faces in seen.values()] == teams
    assert all(box.height > HEIGHT / 10 for faces in seen.values() for box in faces.values())
    assert presenter.context.camera.shot == WIDE


@pytest.mark.parametrize("mode", ["classic", "chain", "showdown", "chicken", "cannon"])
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


def classic(couch, count=4, **house):
    deal = {"spins": (5,), "triggers": (5,)}
    players = tuple(map(Player, KIDS[:count]))
    presenter = couch.start(Setup("classic", 1, players, {**house}, deal=deal))
    couch.until(lambda: presenter.show.aims)
    return presenter


def press_and_look(couch, presenter):
    """The name and the place of all that is on screen when the next press is wanted."""
    couch.tap(SPACE)
    couch.wait(0.5)
    couch.until(lambda: presenter.show.aims)
    return on_screen(OutlineCanvas(), presenter, "")


def test_spin_and_crank_shows_one_thing_at_a_time_and_closes_in_as_the_risk_grows(couch):
    presenter, face = classic(couch), f"{FACE}billy"
    couch.wait(1)
    table = on_screen(OutlineCanvas(), presenter, "")
    assert "spinner/wheel" in table and "toy/gauge" not in table
    choice = press_and_look(couch, presenter)
    assert {f"{TEXT}5 clicks", "toy/gauge", f"{TEXT}25"} <= set(choice)
    assert [name for name in choice if name.startswith((FACE, "spinner/"))] == [face]
    clicks = [press_and_look(couch, presenter) for _declare_and_four_clicks in range(5)]
    assert 1.4 * clicks[0][face].height < clicks[-1][face].height
    assert [name for name in clicks[-1] if name.startswith(TEXT)] == [f"{TEXT}Space"]


@pytest.mark.parametrize("calm", [False, True])
def test_a_hit_is_slow_and_close_with_cream_on_the_lens_and_then_all_laugh(couch, calm):
    couch.settings.reduced_motion = calm
    presenter = classic(couch)
    context, camera = presenter.context, presenter.context.camera
    couch.until(lambda: context.kids[0].cream.splats, lambda: couch.tap(SPACE))
    couch.wait(0.3)
    assert (camera.shot == WIDE) == calm and camera.time_rate < 1
    assert bool(OutlineCanvas().outlines_of(context.lens.draw)) != calm
    couch.wait(1.2)
    assert len(on_screen(OutlineCanvas(), presenter, HEAD)) == 4
    assert not OutlineCanvas().outlines_of(context.lens.draw)


def test_those_out_of_the_picture_can_still_see_how_to_call_and_dive(couch):
    presenter = classic(couch, 3, calls=True, dive=True)
    keys = {f"{TEXT}Enter", f"{TEXT}Q"}
    assert {*keys, "calls/either"} <= set(press_and_look(couch, presenter))
    couch.tap(ENTER)
    assert {*keys, "calls/splat", "toy/dive"} <= set(press_and_look(couch, presenter))


def test_chain_reaction_cuts_to_whoever_is_hit(couch):
    deal = {"triggers": (9, 9, 9, 9, 9, 9, 9, 1)}
    presenter = couch.start(Setup("chain", 1, tuple(map(Player, KIDS)), deal=deal))
    couch.until(lambda: presenter.show.aims)
    wide = on_screen(OutlineCanvas(), presenter, FACE)
    couch.tap(*couch.settings.keys)
    couch.until(lambda: presenter.context.kids[7].cream.splats)
    couch.wait(0.2)
    close = on_screen(OutlineCanvas(), presenter, FACE)
    assert close[KIDS[7]].height > 1.4 * wide[KIDS[7]].height
    assert KIDS[0] not in close


def test_the_race_track_waits_for_the_cut_so_as_not_to_cover_the_arm(couch):
    presenter, canvas, seen = start(couch, "classic", 3), OutlineCanvas(), set()
    for _shot in frames(presenter, lambda: presenter.revealed.turns >= 3):
        if presenter.context.camera.is_close:
            seen |= set(on_screen(canvas, presenter, TEXT))
    assert seen and str(presenter.show.view.target) not in seen
