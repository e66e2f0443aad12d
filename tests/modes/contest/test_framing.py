"""How the contest is filmed: what is where on the screen, through the real camera."""

import pytest
from pygame import Vector2

from game.engine.flow import FlowState
from game.engine.rules import Move
from game.engine.setup import FLAVOURS, KIDS, Level, Player, Setup
from game.graphics.canvas import SAFE, WIDTH
from game.kit.parts import show_of
from game.modes.contest import MODE
from tools.couch import SPACE
from tools.outlines import FACE, PANEL, SHAPE, TEXT, OutlineCanvas

STEP = 0.05  # seconds
CANVAS = OutlineCanvas()


def start(couch, players, **house):
    """The flavours come in the kids' order, three times over, and then the sock."""
    pie = (*[FLAVOURS[kid] for kid in KIDS[: max(4, players)]] * 3, "sock")
    seated = tuple(map(Player, KIDS[:players]))
    presenter = couch.start(Setup("contest", 1, seated, {**house}, deal={"pie": pie}))
    presenter.update(0)
    skip(presenter)
    return presenter


def skip(presenter):
    presenter.script.finish()
    for _step in range(4):
        presenter.update(0.1)


def pick(presenter, slot):
    assert presenter.offer(Move(presenter.match.view.seat, "pick", slot))


def seen(presenter, *names):
    return [each for each in CANVAS.outlines_of(presenter.draw) if each.name.startswith(names)]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("players", range(2, 9))
def test_a_chooser_sees_a_bare_pie_half_the_screen_wide(couch, players, together):
    presenter = start(couch, players, together=together, odds=True)
    presenter.cursors = {0: Move(0, "pick", 3)}
    presenter.update(STEP)
    presenter.show.draw_hud, draw_hud = lambda canvas: None, presenter.show.draw_hud
    slices = seen(presenter, SHAPE)
    presenter.show.draw_hud = draw_hud
    row = presenter.show.table.framing.on_screen(presenter.show.tray.point(0, 0)).y
    crust = [
        x
        for x in range(0, WIDTH, 8)
        if any(piece.holds(Vector2(x, y)) for piece in slices for y in (row - 12, row + 12))
    ]
    assert crust[-1] - crust[0] >= WIDTH / 2
    (tray,) = seen(presenter, "pie/tray")
    for label in seen(presenter, PANEL, TEXT):
        assert not any(map(tray.holds, label.points)), label.name


@pytest.mark.parametrize("players", [2, 8])
def test_the_choosers_face_fruit_and_button_are_the_largest(couch, players):
    presenter = start(couch, players)
    pick(presenter, 2)
    skip(presenter)

    def largest(name):
        return max(seen(presenter, name), key=lambda each: each.box.width)

    assert largest(FACE).name == f"{FACE}annie"
    assert largest("fruit/").name == "fruit/apple"
    assert largest("fruit/").box.height > 150
    assert [each.name for each in seen(presenter, f"{TEXT}Enter", f"{TEXT}Space")] == [
        f"{TEXT}Enter"
    ]


@pytest.mark.parametrize(("players", "together"), [(2, False), (8, True)])
def test_slots_keep_their_places_through_every_kind_of_turn(couch, players, together):
    def marks():
        return {mark.name: mark.origin for mark in reversed(seen(presenter, "pie/mark_"))}

    presenter = start(couch, players, together=together)
    first, sock = marks(), presenter.show.tray.count - 1
    assert len(first) == sock + 1
    for slot in (2, 1, 3, sock):  # a miss, a meal, a miss and the sock
        pick(presenter, slot)
        while presenter.script.busy:
            presenter.update(0.3)
            assert marks() == first


def test_the_camera_stays_put_while_bots_hurry(couch):
    bots = (Player(kid, Level.NORMAL) for kid in KIDS[1:4])
    presenter = couch.start(Setup("contest", 2, (Player("billy"), *bots)))
    shot = presenter.context.camera.shot
    couch.until(lambda: presenter.context.hurried, lambda: couch.tap(SPACE), tries=2000)
    couch.wait(0.5)
    assert presenter.context.camera.shot == shot


@pytest.mark.parametrize(
    "players", [*(pytest.param(count, marks=pytest.mark.long) for count in range(2, 8)), 8]
)
def test_a_slice_comes_up_large_beside_its_finder_and_crosses_no_face(couch, players):
    couch.settings.reveal_seconds = 0.5
    presenter, flavours = start(couch, players), max(4, players)
    for seat in range(players):
        pick(presenter, (seat + 1) % flavours + flavours * (seat % 3))  # a miss, from all round
        widest = 0
        while presenter.flow.phase is not FlowState.CHOOSING:
            things = seen(presenter, FACE, "pie/slice_")
            faces = [face for face in things if face.name.startswith(FACE)]
            assert FACE + KIDS[seat] in (face.name for face in faces)
            for piece in things[len(faces) :]:
                widest = max(widest, piece.box.width)
                assert SAFE.contains(piece.box)
                assert not any(piece.holds(at) for face in faces for at in face.points)
            presenter.update(STEP)
        assert widest > WIDTH / 4.5


def test_the_diners_sit_in_the_order_that_the_context_gives(couch):
    presenter = start(couch, 3)
    presenter.context.seats_from_left = (2, 0, 1)
    kids = show_of(MODE)(presenter.context, presenter.match.view).kids
    assert [kid.id for kid in sorted(kids, key=lambda kid: kid.base.x)] == [
        "jerry",
        "billy",
        "annie",
    ]
