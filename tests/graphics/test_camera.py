import pygame
import pytest
from pygame import Vector2

from game.engine.setup import Level, Player, Setup
from game.graphics.camera import WIDE, Camera, Shot
from game.graphics.canvas import SCREEN
from game.graphics.cpu import offscreen_canvas
from game.graphics.picture import difference
from game.stage import Stages

SCALE = 0.25
STAR = Vector2(600, 400)
CLOSE = Shot(tuple(STAR), zoom=3)


def draw_star(canvas):
    canvas.fill("white", SCREEN)
    canvas.sprite("icon/star", STAR)


def filmed(camera, draw=draw_star):
    canvas = offscreen_canvas(SCALE)
    camera.film(canvas, draw)
    return canvas.renderer.screenshot()


def star_in(picture):
    paper = pygame.mask.from_threshold(picture, "white", (8, 8, 8))
    paper.invert()
    return paper.get_bounding_rects()[0]


def moved_to(shot, calm=False):
    camera = Camera(lambda: calm)
    camera.move_to(shot)
    camera.update(0)
    return camera


def test_a_close_shot_is_as_sharp_as_a_drawing_of_that_size():
    large = offscreen_canvas(SCALE)
    large.fill("white", SCREEN)
    large.sprite("icon/star", SCREEN.center, 3)
    assert difference(filmed(moved_to(CLOSE)), large.renderer.screenshot(), patch=2) == 0


def test_the_view_never_leaves_the_stage():
    assert Shot((0, 2000), zoom=2).view == (0, 540, 960, 540)


def test_the_processor_cuts_half_way_through_a_move():
    camera, widths = Camera(lambda: False), []
    camera.move_to(CLOSE, 1)
    for _tenth in range(10):
        widths.append(star_in(filmed(camera)).width)
        camera.update(0.101)
    wide, close = widths[0], widths[-1]
    assert widths == [wide] * 5 + [close] * 5
    assert close == pytest.approx(3 * wide, abs=5)


@pytest.mark.parametrize(("calm", "shaken"), [(False, True), (True, False)])
def test_it_shakes_unless_motion_is_reduced(calm, shaken):
    camera = moved_to(WIDE, calm)
    steady = star_in(filmed(camera))
    camera.shake(24)
    assert (star_in(filmed(camera)) != steady) == shaken
    camera.update(1)
    assert star_in(filmed(camera)) == steady


def test_a_blurred_background_is_darker_and_has_no_detail(tmp_path):
    stage = Stages(tmp_path).get("kitchen")

    def detail_and_light(shot):
        picture = filmed(moved_to(shot), lambda canvas: stage.draw_back(canvas, 0))
        beside = picture.subsurface(2, 0, 400, 200), picture.subsurface(0, 0, 400, 200)
        return difference(*beside, patch=2), sum(pygame.transform.average_color(picture)[:3])

    sharp, blurred = detail_and_light(CLOSE), detail_and_light(Shot(CLOSE.centre, 3, blur=1))
    assert blurred[0] < sharp[0] / 5
    assert 0.4 * sharp[1] < blurred[1] < 0.7 * sharp[1]


BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)


def test_slow_motion_slows_the_stage_for_a_while(couch):
    context = couch.start(Setup("contest", 1, BOTS)).context
    couch.until(lambda: context.time)
    began = context.time
    context.camera.slow_down(0.25, seconds=1)
    couch.wait(2)
    assert context.time - began == pytest.approx(1.25, abs=0.03)


def test_the_hud_is_outside_the_camera(couch):
    presenter = couch.start(Setup("contest", 1, BOTS))
    presenter.show.draw_hud = lambda canvas: canvas.fill("#123456", pygame.FRect(200, 200, 40, 40))
    couch.wait(1)
    wide = couch.picture()
    presenter.context.camera.move_to(CLOSE)
    couch.frame()
    close = couch.picture()
    assert difference(wide, close) > 100
    assert wide.get_at((110, 110)) == close.get_at((110, 110)) == pygame.Color("#123456")
