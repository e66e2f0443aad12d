"""Kids lean, shove, point, hide and fall off their chairs."""

import pygame
import pytest
from pygame import Surface, Vector2

from game.engine.setup import KIDS
from game.kit import onlookers
from game.props.kid import Kid, body
from game.storage.settings import Settings
from tools.canvases import canvas_on, surface_of

STEP = 1 / 60
SIZE, PITCH, EDGE = 0.2, 110, 160
LEFT, RIGHT = (-500, 100), (1500, 100)


def row(ids=KIDS, calm=False):
    kids = [Kid(kid_id, Settings(reduced_motion=calm)) for kid_id in ids]
    for place, kid in enumerate(kids, 1):
        kid.base, kid.size = Vector2(PITCH * place, EDGE), SIZE
    return kids


def faces(kids, seconds):
    """For each kid, where the face is in each frame: from its seat, in face space."""
    paths = [[] for _kid in kids]
    for _frame in range(round(seconds / STEP)):
        for kid, path in zip(kids, paths, strict=True):
            kid.update(STEP)
            path.append((kid.face - kid.base) / SIZE + (0, 300))
    return paths


@pytest.mark.parametrize(("lean", "way"), [(body.lean_towards, 1), (body.lean_away, -1)])
@pytest.mark.parametrize(("sight", "side"), [(LEFT, -1), (RIGHT, 1)])
def test_a_lean_goes_the_right_way_and_is_not_restarted(lean, way, sight, side):
    (kid,) = row(["jerry"])
    lean(kid, sight)
    faces([kid], 1)
    lean(kid, sight)
    assert min(way * side * face.x for face in faces([kid], 1)[0]) > 50


def test_a_shoved_kid_moves_only_once_the_shove_has_landed():
    kids = row(["jerry", "lenny"])
    body.shove(*kids)
    shover, shoved = faces(kids, 0.3)
    assert shover[-1].x < -20
    assert abs(shoved[-1].x) < 5
    assert all(max(face.x for face in path) > 80 for path in faces(kids, 0.5))


def test_a_fallen_kid_shows_only_feet_and_climbs_back():
    (kid,) = row(["billy"])
    body.fall_off_chair(kid, RIGHT)
    faces([kid], 1.5)
    canvas = canvas_on(Surface((220, 260), pygame.SRCALPHA, 32))
    kid.draw(canvas)
    seen = surface_of(canvas).get_bounding_rect()
    assert kid.hidden
    assert kid.face.y > EDGE >= seen.bottom
    assert 200 * SIZE < seen.height < 320 * SIZE
    assert faces([kid], 1.5)[0][-1].length() < 30
    assert not kid.hidden


def test_a_hider_goes_behind_a_neighbour_who_stays_in_sight():
    kids = row()
    onlookers.watch(kids, RIGHT, risk=1)
    faces(kids, 1)
    hiders = [kid for kid in kids if kid.hidden]
    assert hiders
    assert body.back_to_front(kids)[: len(hiders)] == hiders
    for hider in hiders:
        assert any(abs(kid.base.x - hider.face.x) < PITCH / 2 for kid in kids if not kid.hidden)


@pytest.mark.parametrize("turn", range(3))
def test_everyone_laughs_with_their_body_but_few_fall_at_once(turn):
    kids = row()
    onlookers.laugh(kids, RIGHT, turn)
    faces(kids, 1.2)
    assert all(kid.acting for kid in kids)
    assert 1 <= sum(kid.hidden for kid in kids) <= 2


def test_with_reduced_motion_everyone_keeps_their_seat():
    kids = row(calm=True)
    onlookers.watch(kids, RIGHT, risk=1)
    paths = faces(kids, 1)
    onlookers.laugh(kids, RIGHT)
    assert max(face.length() for path in paths + faces(kids, 2) for face in path) < 45
