import gc
import weakref
from itertools import pairwise

import pygame
import pytest

from game.props.cream import Spray
from game.stage import Stages, scenery
from game.stage.check import check_stage
from game.stage.library import SHIPPED
from game.stage.life import Motion, Way
from tests.stage.maps import (
    BLUE,
    GREEN,
    KIDS,
    RED,
    cells,
    colours,
    differences,
    objects,
    properties,
    screen,
)
from tools.canvases import canvas_on, surface_of

PLAY_AREA = pygame.Rect(76, 54, 1768, 976)
BLINKING = (
    '<tile id="0"><animation><frame tileid="0" duration="500"/>'
    '<frame tileid="1" duration="250"/></animation></tile>'
)


@pytest.fixture(scope="module", params=SHIPPED)
def shipped(request, tmp_path_factory):
    return Stages(tmp_path_factory.mktemp("home")).get(request.param)


def square(gid, x, **motion):
    place = f'x="{x}" y="200" width="100" height="100"'
    return f'<object gid="{gid}" {place}>{properties(**motion)}</object>'


def colour_at(stage, time, x, y=150):
    canvas = screen(0.5)
    stage.draw_back(canvas, time)
    return pytest.approx(tuple(surface_of(canvas).get_at((x // 2, y // 2))), abs=4)


def test_a_shipped_map_marks_everything(shipped):
    assert (shipped.title, shipped.ambience) == (SHIPPED[shipped.id], shipped.id)
    assert shipped.gravity == (0.17 if shipped.id == "moon" else 1)
    assert shipped.plan.notes == ()
    assert len(shipped.surfaces) >= 2


@pytest.mark.parametrize("count", range(1, 9))
def test_kids_fit_their_row_without_overlapping(stages, count):
    boxes = [
        pygame.FRect(0, 0, 510 * place.size, 670 * place.size).move_to(midbottom=place.base)
        for place in stages.get("kitchen").places(count)
    ]
    assert len(boxes) == count
    assert all(pygame.FRect(110, 145, 1700, 535).inflate(0.1, 0.1).contains(box) for box in boxes)
    assert all(left.right <= right.left for left, right in pairwise(boxes))


def test_a_shipped_stage_has_life_that_repeats_exactly(shipped):
    canvas, frames = screen(), []
    for time in (0, 1.3, 0):
        shipped.draw_back(canvas, time)
        frames.append(pygame.image.tobytes(surface_of(canvas), "RGB"))
    assert frames[0] == frames[2] != frames[1]


def test_the_foreground_keeps_clear_of_play(shipped):
    sheet = canvas_on(pygame.Surface((960, 540), pygame.SRCALPHA, 32), 0.5)
    shipped.draw_front(sheet, 0)
    assert surface_of(sheet).get_bounding_rect()
    assert not surface_of(sheet).subsurface(sheet.pixels(PLAY_AREA)).get_bounding_rect(128)


def test_the_stored_preview_is_up_to_date(shipped, stages):
    stored = stages.previews.thumbnail(shipped, screen(), 640).surface
    fresh = pygame.transform.smoothscale(scenery.build(shipped.plan, 1 / 3).still(), stored.size)
    assert max(differences(stored, fresh)) < 12, "run: python -m tools.art stages"


@pytest.mark.parametrize("size", [(1, 1), (40, 30), (7, 300), (300, 7), (193, 108)])
@pytest.mark.parametrize("scale", [0.25, 683 / 1920])
def test_any_map_covers_the_whole_canvas(own, stages, size, scale):
    own.write(colours() + cells("1,2"), width=size[0], height=size[1])
    canvas, unpainted = screen(scale), (1, 2, 3)
    surface_of(canvas).fill(unpainted)
    stages.get("own/party").draw_back(canvas, 0)
    assert not pygame.mask.from_threshold(surface_of(canvas), unpainted, (1, 1, 1)).count()


def test_an_animated_tile_keeps_its_timing(own, stages):
    own.write(colours(BLINKING) + objects(square(1, 100)))
    stage = stages.get("own/party")
    assert [colour_at(stage, time, 150) for time in (0.4, 0.6, 0.8)] == [RED, GREEN, RED]


def test_something_moving_passes_behind_what_is_above_it(own, stages):
    drifting = square(1, 100, motion="drift", reach=200, seconds=4, phase=0)
    own.write(colours() + objects(drifting, square(3, 350)), backgroundcolor="#00ff00")
    stage = stages.get("own/party")
    assert colour_at(stage, 0, 150) == RED
    assert [colour_at(stage, 1, x) for x in (150, 320, 380)] == [GREEN, RED, BLUE]


@pytest.mark.parametrize("way", Way)
def test_a_motion_moves_and_stays_within_its_range(way):
    motion, bounds = Motion(way, 20, 2, 0), pygame.FRect(0, 0, 50, 80)
    poses = {motion.pose(step / 10) for step in range(20)}
    assert len(poses) > 5
    assert all(motion.range(bounds).inflate(0.1, 0.1).contains(bounds.move(p.shift)) for p in poses)


@pytest.mark.parametrize(
    "mark", ['<group class="Foreground">', f"<group>{properties(foreground='true')}"]
)
def test_a_foreground_is_drawn_only_in_front(own, stages, mark):
    own.write(colours() + objects(KIDS) + f"{mark}{objects(square(1, 100))}</group>")
    stage, canvas = stages.get("own/party"), screen(1)
    assert colour_at(stage, 0, 150) != RED
    stage.draw_front(canvas, 0)
    assert surface_of(canvas).get_at((150, 150)) == RED


@pytest.mark.parametrize("top", [500, 620])
def test_cream_lands_where_the_map_puts_the_shelf(own, stages, top):
    own.write(objects(KIDS, f'<object type="surface" y="{top}" width="1920" height="20"/>'))
    stage = stages.get("own/party")
    spray = Spray(stage.surfaces, stage.gravity)
    spray.burst((960, 250), 0.5, seed=1)
    for _ in range(180):
        spray.update(1 / 60)
    assert sum(abs(clump.at[1] - top) <= 4 for clump in spray.landed) >= 5


def test_too_much_life_stands_still_and_says_so(own, stages):
    file = own.write(colours(BLINKING) + cells(",".join("1" * 150), width=150))
    assert "stands still" in check_stage(file)
    assert colour_at(stages.get("own/party"), 0.6, 50, 4) == RED


def test_only_the_last_stages_pixels_are_kept(stages, monkeypatch):
    painted = []

    def build(_plan, scale):
        result = scenery.Scenery(surface_of(screen(scale)), scale)
        painted.append(weakref.ref(result))
        return result

    monkeypatch.setattr(scenery, "build", build)
    for name in ("kitchen", "fair", "kitchen", "garden", "moon"):
        stages.get(name).draw_back(screen(), 0)
    gc.collect()
    assert [reference() is not None for reference in painted] == [False] * 4 + [True]
