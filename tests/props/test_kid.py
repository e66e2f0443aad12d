from functools import partial

import pygame
import pytest
from pygame import Surface, Vector2

from game.engine.setup import FLAVOURS, KIDS
from game.graphics import art
from game.graphics.canvas import Canvas
from game.props.kid import Feeling, Gesture, Kid, draw_portrait
from game.storage.settings import Settings
from tools.canvases import canvas_on, surface_of

STEP = 1 / 60
SIZE = 0.25
BASE = Vector2(120, 220)
HELD = (Gesture.LEAN_IN, Gesture.COVER_EYES, Gesture.VICTORY)


@pytest.fixture
def canvas():
    return canvas_on(Surface((240, 260), pygame.SRCALPHA, 32), 1)


def placed(kid_id="billy", seed=0, calm=False):
    kid = Kid(kid_id, Settings(reduced_motion=calm), seed)
    kid.base, kid.size = Vector2(BASE), SIZE
    return kid


def run(kid, seconds):
    for _ in range(round(seconds / STEP)):
        kid.update(STEP)


def shot(canvas, kid):
    surface_of(canvas).fill(0)
    kid.draw(canvas)
    return pygame.image.tobytes(surface_of(canvas), "RGBA")


def path_of_face(kid, seconds):
    places = set()
    for _ in range(round(seconds / STEP)):
        kid.update(STEP)
        places.add(tuple(round(kid.face)))
    return places


@pytest.mark.parametrize("kid_id", KIDS)
def test_every_feeling_has_a_face_of_its_own(canvas, kid_id):
    faces = set()
    for feeling in Feeling:
        surface_of(canvas).fill(0)
        draw_portrait(canvas, kid_id, (120, 130), SIZE, feeling)
        faces.add(pygame.image.tobytes(surface_of(canvas), "RGBA"))
    assert len(faces) == len(Feeling)


@pytest.mark.parametrize("kid_id", KIDS)
def test_a_head_keeps_to_the_room_that_scenes_allow(kid_id):
    bounds, _ = art.drawing(f"kids/{kid_id}/head")
    assert pygame.FRect(-260, -375, 520, 675).contains(bounds)


@pytest.mark.parametrize("flavour", FLAVOURS.values())
def test_fruit_is_centred_and_about_120_across(flavour):
    bounds, _ = art.drawing(f"fruit/{flavour}")
    assert Vector2(bounds.center).length() < 12
    assert 105 < max(bounds.size) < 145


@pytest.mark.parametrize("gesture", Gesture)
def test_only_held_gestures_outlast_three_seconds(gesture):
    kid = placed()
    kid.act(gesture)
    assert kid.acting
    run(kid, 3)
    assert kid.acting == (gesture in HELD)
    kid.rest()
    assert not kid.acting


@pytest.mark.parametrize("gesture", Gesture)
def test_nothing_of_a_kid_shows_below_the_table_edge(canvas, gesture):
    kid = placed("greta")
    kid.act(gesture)
    run(kid, 0.4)
    shot(canvas, kid)
    assert surface_of(canvas).get_bounding_rect().bottom == BASE.y


def test_a_passing_feeling_gives_way_to_the_resting_one():
    kid = placed()
    kid.feel(Feeling.LAUGH, 0.5)
    kid.feel(Feeling.NERVOUS)
    run(kid, 0.4)
    assert kid.feeling is Feeling.LAUGH
    run(kid, 0.2)
    assert kid.feeling is Feeling.NERVOUS


def test_the_picture_depends_on_the_seed_and_not_on_being_drawn(canvas):
    watched, unwatched, other = placed(), placed(), placed(seed=1)
    alike = []
    for _ in range(40):
        for kid in (watched, unwatched, other):
            run(kid, 0.1)
        alike.append(shot(canvas, watched) == shot(canvas, other))
    assert not all(alike)
    assert shot(canvas, watched) == shot(canvas, unwatched)


def test_the_pupils_follow_what_is_looked_at(canvas):
    def pupils_x(target):
        kid = placed()
        kid.steady = True
        kid.look_at(target)
        run(kid, 0.5)
        shot(canvas, kid)
        return pygame.mask.from_threshold(surface_of(canvas), "#1d1226", (6, 6, 6)).centroid()[0]

    assert pupils_x((-500, 150)) < BASE.x < pupils_x((700, 150))


def test_a_steady_head_stays_in_the_mask_whatever_the_gesture():
    kid = placed()
    kid.steady = True
    run(kid, 0.5)
    kid.act(Gesture.CHEER)
    assert path_of_face(kid, 1) == {(BASE.x, BASE.y - 300 * SIZE)}


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_stops_the_trembling(calm):
    kid = placed(calm=calm)
    kid.size, kid.steady, kid.tremble = 1, True, 1
    run(kid, 0.5)
    assert (len(path_of_face(kid, 1)) == 1) == calm


def test_pulling_faces_goes_through_several(canvas):
    faces = set()
    for presses in range(1, 5):
        kid = placed()
        for _ in range(presses):
            kid.pull_face()
        run(kid, 0.5)
        faces.add(shot(canvas, kid))
        assert kid.feeling is Feeling.HAPPY
    assert len(faces) == 4


def test_a_splat_buries_the_eyes_and_then_they_pop_through(canvas):
    def pupils():
        shot(canvas, kid)
        return pygame.mask.from_threshold(surface_of(canvas), "#1d1226", (6, 6, 6)).count()

    kid = placed()
    kid.cream.splat(1)
    run(kid, 0.3)
    assert kid.feeling is Feeling.SHOCK
    assert not pupils()
    run(kid, 0.4)
    assert pupils()


@pytest.mark.parametrize("cut_short", [False, True])
def test_wiping_takes_the_cream_off(cut_short):
    kid = placed()
    kid.cream.splat(1)
    kid.act(Gesture.WIPE)
    run(kid, 0.2)
    assert kid.cream.splats == 1
    if cut_short:
        kid.pull_face()
    else:
        run(kid, 0.4)
    assert kid.cream.splats == 0


def test_wiping_spares_cream_that_lands_meanwhile():
    kid = placed()
    kid.act(Gesture.WIPE)
    kid.cream.splat(1)
    run(kid, 1)
    assert kid.cream.splats == 1


@pytest.mark.parametrize("kid_id", KIDS)
def test_a_creamed_face_is_plain_slapstick(canvas, kid_id, monkeypatch):
    shown, sprite = set(), Canvas.sprite

    def noting(self, name, *details, **named):
        shown.add(name.rpartition("/")[2])
        sprite(self, name, *details, **named)

    monkeypatch.setattr(Canvas, "sprite", noting)
    kid = placed(kid_id)
    kid.cream.splat(1)
    cues = [partial(kid.feel, feeling) for feeling in Feeling] + [kid.pull_face] * 4
    cues += [partial(kid.act, gesture) for gesture in Gesture if gesture is not Gesture.WIPE]
    for cue in cues:
        cue()
        for _ in range(4):
            run(kid, 0.2)
            kid.draw(canvas)
    assert "laugh" in shown
    assert not shown & {"raspberry", "yuck", "pucker", "closed", "stern"}
