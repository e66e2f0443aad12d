import pygame
import pytest

from game.engine.setup import Level, Player, Setup
from game.graphics.pacing import STEP, Governor, Stepper
from game.graphics.window import Window
from game.scenes.menus.options import OptionsScene
from game.storage.folder import Storage
from game.storage.settings import Settings
from tools.canvases import surface_of

BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)


@pytest.mark.parametrize(
    ("size", "picture"),
    [
        ((1280, 720), (1280, 720)),
        ((1024, 768), (1024, 576)),
        ((3440, 1440), (2560, 1440)),
        ((3840, 2160), (3840, 2160)),
    ],
)
def test_the_picture_keeps_its_proportions_at_the_real_resolution(couch, size, picture):
    couch.services.window.native.size = size
    couch.frame()
    assert surface_of(couch.app.draw()).size == picture
    assert couch.picture().get_at((0, 0)) != (0, 0, 0)
    couch.choose("options")
    couch.at(OptionsScene)


def test_f11_is_remembered_with_its_display(couch):
    couch.tap(pygame.KSCAN_F11)
    settings = Storage(couch.services.storage.folder).load_settings()
    assert settings.fullscreen
    assert settings.display.startswith("0: ")
    assert couch.picture().size == pygame.display.get_desktop_sizes()[0]


def test_fullscreen_falls_back_when_its_display_is_gone():
    window = Window(Settings(fullscreen=True, display="3: A television", window=(9000, 5000)))
    try:
        assert window.native.size == pygame.display.get_desktop_sizes()[0]
    finally:
        window.close()


def test_the_screensaver_stays_away(couch):
    assert not pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("rate", [20, 60, 120, 144])
def test_game_time_is_true_at_any_frame_rate(rate):
    stepper = Stepper(speed=1)
    assert sum(stepper.steps(1 / rate) for _frame in range(10 * rate)) == 600


def test_jitter_does_not_make_the_steps_uneven():
    stepper = Stepper(speed=1)
    assert {stepper.steps(STEP + jitter) for jitter in (-0.002, 0.002) * 50} == {1}


def test_a_stall_of_seconds_skips_nothing(couch):
    context = couch.start(Setup("chain", 1, BOTS)).context
    couch.wait(1)
    before = context.time
    couch.app.advance(8)
    assert context.time == pytest.approx(before + STEP)


def test_a_slow_machine_sheds_detail_then_resolution_and_gets_them_back():
    governor, seen = Governor(), []
    for cost in [0.02] * 150 + [0.002] * 2000:
        governor.note(cost)
        quality = governor.detail, governor.resolution
        seen += [quality] if seen[-1:] != [quality] else []
    assert seen == [(1, 1), (0.5, 1), (0.25, 1), (0.25, 0.5), (0.25, 1), (0.5, 1), (1, 1)]


def test_a_few_slow_frames_shed_nothing():
    governor = Governor()
    for cost in ([0.1] + [0.005] * 9) * 30:
        governor.note(cost)
    assert governor.detail == 1


def test_short_spells_of_strain_never_cost_the_sharpness():
    governor = Governor()
    for cost in ([0.02] * 64 + [0.012] * 128) * 10:
        governor.note(cost)
    assert (governor.detail, governor.resolution) == (0.25, 1)


def test_shed_resolution_still_fills_the_window(couch):
    sharp = couch.picture()
    for _frame in range(150):
        couch.app.governor.note(0.03)
    couch.until(lambda: surface_of(couch.app.draw()).size == (480, 270), couch.app.show)
    rough = couch.picture()
    average = pygame.transform.average_color
    assert average(rough)[:3] == pytest.approx(average(sharp)[:3], abs=4)
