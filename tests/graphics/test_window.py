import sys
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.engine.setup import Level, Player, Setup
from game.graphics.pacing import STEP, Governor, RefreshWatch, Stepper
from game.graphics.picture import difference
from game.graphics.window import Window
from game.scenes.menus.options import OptionsScene
from game.storage.folder import Storage
from game.storage.settings import Settings
from game.system import tuning
from game.system.video import start_video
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
    settings = Storage(couch.services.storage.folder).settings
    assert settings.fullscreen
    assert settings.display.startswith("0: ")
    assert couch.picture().size == pygame.display.get_desktop_sizes()[0]


def test_fullscreen_falls_back_when_its_display_is_gone():
    start_video()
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
    couch.app.advance(0.8)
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


@pytest.mark.parametrize(("small_frame", "resolution"), [(0.02, 0.5), (0.029, 1)])
def test_a_lower_resolution_is_kept_only_if_it_is_quicker(small_frame, resolution):
    governor, seen = Governor(), []
    for _frame in range(2000):
        governor.note(0.03 if governor.resolution == 1 else small_frame)
        seen.append(governor.resolution)
    assert 0.5 in seen
    assert set(seen[300:]) == {resolution}


@pytest.mark.parametrize(
    ("frames", "allowed", "resolution"),
    [
        ([STEP, STEP, 2 * STEP], STEP, 0.5),
        ([STEP] * 9 + [0.1], STEP, 1),
        ([1 / 30], 1 / 30, 1),
        ([1.01], STEP, 1),
    ],
    ids=["a weak card", "some hitches", "a 30 Hz screen", "a covered window"],
)
def test_only_a_card_that_keeps_missing_refreshes_draws_smaller_and_for_good(
    frames, allowed, resolution
):
    watch = RefreshWatch()
    for seconds in frames * 300 + [0.001] * 3000:
        watch.note(seconds, allowed)
    assert watch.resolution == resolution


def test_on_a_mac_the_icon_is_large_enough_for_the_dock(monkeypatch):
    icons = []

    class Native(pygame.Window):
        def set_icon(self, icon):
            icons.append(icon.width)

    start_video()
    monkeypatch.setattr(pygame, "Window", Native)
    monkeypatch.setattr(sys, "platform", "darwin")
    Window(Settings()).close()
    assert icons[0] >= 512


def test_shed_resolution_still_fills_the_window(couch):
    sharp = couch.picture()
    for _frame in range(150):
        couch.app.governor.note(0.03)
    couch.until(lambda: surface_of(couch.app.draw()).size == (480, 270), couch.app.show)
    rough = couch.picture()
    average = pygame.transform.average_color
    assert average(rough)[:3] == pytest.approx(average(sharp)[:3], abs=4)


def test_shed_resolution_is_smoothed_and_not_jagged(couch):
    for _frame in range(150):
        couch.app.governor.note(0.03)
    couch.until(lambda: surface_of(couch.app.draw()).size == (480, 270), couch.app.show)
    logo = couch.picture().subsurface(380, 60, 200, 100)
    doubled = [logo.get_at((x, 50)) == logo.get_at((x + 1, 50)) for x in range(0, 200, 2)]
    assert sum(doubled) < 70  # enlarged without smoothing, all 100 pairs are alike


def test_waiting_for_a_30_hertz_screen_sheds_nothing(couch, monkeypatch):
    app, now, flips = couch.app, [0.0], count(1)

    def flip():
        now[0] += 1 / 30
        if next(flips) == 200:
            app.stack.clear()

    clock = SimpleNamespace(perf_counter=lambda: now[0], time=lambda: now[0], sleep=lambda _: None)
    monkeypatch.setattr("game.app.time", clock)
    monkeypatch.setattr(couch.scene, "draw", lambda canvas: None)
    monkeypatch.setattr(couch.scene, "frame_rate", 60)
    monkeypatch.setattr(couch.services.window.display, "flip", flip)
    app.run()
    assert (app.governor.detail, app.governor.resolution) == (1, 1)


@pytest.mark.parametrize("size", [(960, 540), (960, 600)])
def test_no_pixels_are_kept_that_sdl_may_free_without_a_change_of_size(couch, size):
    native = couch.services.window.native
    native.size = size
    couch.frame()
    before = couch.picture()
    fresh = pygame.Surface(size, 0, 32)
    couch.services.window.display._window = SimpleNamespace(get_surface=lambda: fresh)
    couch.post(pygame.WINDOWSIZECHANGED)
    couch.app.advance(0)
    assert difference(couch.picture(), before) == 0


def test_waiting_threads_do_not_spin_on_windows():
    assert tuning.switch_interval("win32") >= 0.001 > tuning.switch_interval("linux")
