"""Both renderers on a real X screen: OpenGL on llvmpipe, and Direct3D under Wine."""

import gc
import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2.video import Texture

from game.engine.setup import Level, Player, Setup
from game.graphics import pacing
from game.graphics.camera import Shot
from game.graphics.gpu_check import Verdict
from game.graphics.picture import difference
from game.storage.log import LOG_NAME
from tools.couch import ESCAPE, Couch
from tools.reference import TOLERANCE
from tools.ship.card import good_card
from tools.ship.desktop import virtual_desktop
from tools.stills import GAMES

ROOT = Path(__file__).parents[2]
WINE = pytest.mark.xdist_group("wine")
LINUX = pytest.param(ROOT / "dist/PieFace", id="linux")
WINDOWS = pytest.param(ROOT / "dist/PieFace.exe", id="windows", marks=WINE)
NO_DRIVER, DRAWS_NOTHING = {"LIBGL_DRIVERS_PATH": "/none"}, {"GALLIUM_NOOP": "1"}
BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)


def log_of(household):
    log = household.home / LOG_NAME
    return log.read_text("utf-8") if log.exists() else ""


def compare_with_reference(python, renderer, environment, *options):
    environment = {**os.environ, **environment}
    del environment["SDL_VIDEODRIVER"]
    done = subprocess.run(
        [*python, "-m", "tools.reference", "--renderer", renderer, *options],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "screens; the worst is" in done.stdout


def test_opengl_draws_the_reference_pictures(household):
    compare_with_reference([sys.executable], "gpu", {"DISPLAY": household.desktop.display})


@WINE
@pytest.mark.parametrize(("renderer", "table"), [("cpu", "eight"), ("gpu", "four")])
def test_the_windows_builds_python_draws_the_reference_pictures(household, renderer, table):
    python = ROOT / "build/wine/python"
    environment = {
        "DISPLAY": household.desktop.display,
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        "WINEPATH": f"Z:{python};Z:{python}/Library/bin",
        "WINEPREFIX": str(ROOT / "build/wine/prefix"),
    }
    try:
        compare_with_reference(
            ["wine", python / "python.exe"], renderer, environment, "--table", table
        )
    finally:
        subprocess.run(["wineserver", "--kill"], env={**os.environ, **environment})


@pytest.mark.parametrize(
    ("build", "renderer", "driver", "outcome"),
    [
        (*LINUX.values, "auto", {}, "processor; the card's check: emulated"),
        (*LINUX.values, "auto", DRAWS_NOTHING, "processor; the card's check: draws_wrongly"),
        (*LINUX.values, "auto", NO_DRIVER, "processor"),
        (*LINUX.values, "gpu", NO_DRIVER, "processor"),
        pytest.param(*WINDOWS.values, "auto", {}, "processor; the card's check: emul", marks=WINE),
        pytest.param(*WINDOWS.values, "gpu", {}, "graphics card", marks=WINE),
    ],
)
def test_the_right_renderer_is_taken_and_shows_the_title(
    household, build, renderer, driver, outcome
):
    household.receive(build)
    with household.playing("--renderer", renderer, extra=driver) as game:
        household.wait_until(game, lambda: "Drawing with" in log_of(household))
        household.wait_until(game, household.desktop.shows_a_picture)
    assert f"Drawing with the {outcome}" in log_of(household)
    assert household.complaints() == []


@pytest.mark.parametrize("good", [False, True], ids=["no card", "a good card"])
@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_with_default_settings_keys_play_a_whole_cup(household, tmp_path, build, good):
    on_windows = build.suffix == ".exe"
    household.receive_with_direct3d_11(build) if on_windows else household.receive(build)
    household.home.mkdir()
    settings = {"format": 1, "mode": "cup", "window": [640, 360]}
    (household.home / "settings.json").write_text(json.dumps(settings))
    with household.playing("--speed", "20", extra=good_card(tmp_path) if good else {}) as game:
        household.wait_until(game, lambda: "Drawing with" in log_of(household))
        household.wait_until(
            game,
            lambda: list(household.home.glob("pictures/*.png")),
            lambda: household.desktop.press("space", "Return"),
        )
    assert len(household.replays()) >= 3
    driver = "direct3d11" if on_windows else "opengl"
    drawers = re.findall("Drawing with the (.*);", log_of(household))
    assert drawers == [f"graphics card, through {driver}" if good else "processor"]
    assert household.complaints() == []


@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_the_second_launch_opens_one_window_and_on_the_card(household, tmp_path, build):
    def has_decided(launch):
        windows.update(household.desktop.windows())
        return log_of(household).count("Drawing with the graphics card") == launch

    household.receive(build)
    card, note = good_card(tmp_path), household.home / "graphics-card.txt"
    for launch in (1, 2):
        windows = set()
        with household.playing(extra=card) as game:
            household.wait_until(game, partial(has_decided, launch))
            household.wait_until(game, lambda: note.exists() and "GOOD" in note.read_text())
            has_decided(launch)
        while household.desktop.windows():
            time.sleep(0.05)
    assert len(windows) == 1
    assert household.complaints() == []


@pytest.mark.parametrize("game", [*GAMES, "classic --height 2160"])
def test_wherever_play_waits_both_renderers_show_the_same(game):
    command = [sys.executable, "-m", "tools.stills", *game.split()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) stills", done.stdout)[1]) >= 5


@pytest.mark.parametrize(("size", "scales"), [((3840, 2160), [2, 1]), ((1920, 1080), [1])])
def test_a_card_that_keeps_missing_refreshes_goes_on_at_1080p(tmp_path, monkeypatch, size, scales):
    """The emulated card is such a one."""

    def look(_seconds):
        last_picture[couch.app.draw().scale] = desktop.picture()
        frames.append(couch.app.draw().scale)
        if frames[-20:] == [1] * 20 or len(frames) > 200:
            couch.app.stack.clear()

    monkeypatch.setattr(pacing, "_MOST_MISSED", 5)
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").write_text('{"format": 1, "fullscreen": true}')
    frames, last_picture = [], {}
    with (
        virtual_desktop(tmp_path, size) as desktop,
        couch_on(desktop, tmp_path / "home", monkeypatch, size) as couch,
    ):
        clock = SimpleNamespace(perf_counter=time.perf_counter, time=time.time, sleep=look)
        monkeypatch.setattr("game.app.time", clock)
        monkeypatch.setattr(couch.scene, "update", lambda dt: None)
        couch.app.run()
    assert list(last_picture) == scales
    sharpest, *others = last_picture.values()
    assert all(difference(sharpest, other, patch=80) <= TOLERANCE for other in others)


def test_the_window_has_its_class_and_survives_f11_at_the_size_of_the_desktop(household):
    household.receive(*LINUX.values)
    household.home.mkdir()
    (household.home / "settings.json").write_text('{"format": 1, "window": [1280, 720]}')
    search = ["xdotool", "search", "--class", "^PieFace$"]
    with household.playing() as game:
        household.wait_until(game, household.desktop.shows_a_picture)
        assert subprocess.check_output(search, env={"DISPLAY": household.desktop.display})
        household.desktop.press(*["F11"] * 30)
        household.wait_until(game, household.desktop.shows_a_picture)
        assert game.poll() is None
    assert household.complaints() == []


@contextmanager
def couch_on(desktop, home, monkeypatch, size=(960, 540)):
    monkeypatch.setenv("DISPLAY", desktop.display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    pygame.display.quit()
    try:
        with closing(Couch(home, size, renderer="gpu")) as couch:
            assert couch.services.window.on_gpu
            yield couch
    finally:
        pygame.display.quit()


@pytest.fixture
def on_screen(household, monkeypatch):
    """A couch on the X screen, with a hit behind it and cream on a face."""
    with couch_on(household.desktop, household.home, monkeypatch) as couch:
        cast = couch.start(Setup("chain", 1, BOTS, deal={"triggers": (1, 9)})).context.cast
        couch.until(lambda: cast["billy"].cream.splats)
        couch.wait(1.6)
        yield couch


def test_other_threads_run_while_it_waits_for_the_screen(on_screen):
    turns, stop, interval = [], threading.Event(), sys.getswitchinterval()

    def count_turns():
        while not stop.wait(0.0002):
            turns.append(None)

    threading.Thread(target=count_turns).start()
    sys.setswitchinterval(30)  # so that the other thread runs only when this one lets go
    try:
        gained = 0
        for _frame in range(10):
            on_screen.app.draw()
            on_screen.services.window.display.compose()
            before = len(turns)
            on_screen.services.window.display.flip()
            gained += len(turns) - before
    finally:
        sys.setswitchinterval(interval)
        stop.set()
    assert gained


def test_with_a_thumb_on_alt_the_desktop_takes_nobodys_press(household, monkeypatch):
    """Openbox, like most desktops, has a menu on Alt+Space."""

    def type_keys(*command):
        household.desktop.xdotool(*command)
        for _frame in range(10):
            time.sleep(0.01)
            couch.frame()

    with couch_on(household.desktop, household.home, monkeypatch) as couch:
        couch.until(pygame.key.get_focused, lambda: type_keys("getmouselocation"), tries=100)
        presenter = couch.start(Setup("showdown", 1, (Player("billy"), Player("annie"))))
        couch.until(lambda: presenter.flow.moves(0))
        type_keys("keydown", "alt")
        for key in ("space", "Return") * 2:
            type_keys("key", key)
        type_keys("keyup", "alt")
        pushes = [step.move.seat for step in presenter.match.steps if step.move.verb == "push"]
        assert (pushes, couch.settings.fullscreen) == ([0, 1, 0, 1], False)
        assert not couch.services.window.native.grab_keyboard


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("event", [pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET])
def test_a_lost_device_loses_no_cream(on_screen, event, paused):
    if paused:
        on_screen.tap(ESCAPE)
    before = on_screen.picture()
    renderer = on_screen.app.draw().renderer
    for texture in renderer._textures.values():
        texture.update(pygame.Surface(texture.get_rect().size, 0, 32), texture.get_rect())
    assert difference(on_screen.picture(), before) > TOLERANCE
    on_screen.post(event)
    on_screen.app.advance(0)
    assert difference(on_screen.picture(), before) == 0


def test_another_size_or_renderer_loses_no_cream(on_screen):
    window, before = on_screen.services.window, on_screen.picture()
    for size in ((1000, 700), before.size):
        window.native.size = size
        on_screen.until(lambda size=size: on_screen.picture().size == size, pygame.event.pump)
    assert difference(on_screen.picture(), before) == 0
    for on_gpu in (False, True):
        window.use_gpu(on_gpu)
        assert window.on_gpu == on_gpu
        assert difference(on_screen.picture(), before, patch=20) <= TOLERANCE


def test_the_card_has_the_only_copy_of_a_sprite(on_screen):
    star = on_screen.app.draw().picture("icon/star")
    assert star.texture and star.surface.size == (0, 0)


def test_no_texture_outlives_its_window(on_screen):
    canvas = on_screen.app.draw()
    star = canvas.picture("icon/star")
    larger = canvas.renderer.resized(star, 2)
    on_screen.services.window.use_gpu(False)
    assert (star.texture, larger.texture) == (None, None)
    assert [each for each in gc.get_objects() if isinstance(each, Texture)] == []


def test_a_card_that_fails_in_mid_game_gives_way_to_the_processor(on_screen, monkeypatch):
    def fail():
        raise pygame.error("out of video memory")

    before = on_screen.picture()
    monkeypatch.setattr(on_screen.services.window.display, "flip", fail)
    on_screen.app.show()
    assert not on_screen.services.window.on_gpu
    assert difference(on_screen.picture(), before, patch=20) <= TOLERANCE


def test_the_camera_glides_on_the_card_and_rests_where_the_processor_does(on_screen):
    camera = on_screen.presenter.context.camera
    on_screen.presenter.context.cast["billy"].steady = True  # only a card tilts a head so big
    on_screen.wait(0.3)
    camera.move_to(Shot((600, 500), zoom=2, blur=1), seconds=1)
    pictures = []
    for _fifth in range(6):
        pictures.append(on_screen.picture())
        camera.update(0.21)
    steps = [difference(*pictures[index : index + 2]) for index in range(5)]
    assert min(steps) > TOLERANCE
    on_screen.services.window.use_gpu(False)
    assert difference(on_screen.picture(), pictures[-1], patch=20) <= TOLERANCE


def test_the_check_passes_a_card_that_is_not_emulated(on_screen, monkeypatch):
    from game.graphics import gpu_check

    on_screen.services.window.native.size = 480, 270
    on_screen.until(lambda: on_screen.picture().size == (480, 270), pygame.event.pump)
    display = on_screen.services.window.display
    monkeypatch.setattr(gpu_check.sdl, "opengl_renderer", lambda: "Mesa Intel(R) UHD Graphics")
    assert gpu_check.judge(display.canvas(1)) is Verdict.EMULATED  # by its cost alone
    monkeypatch.setattr(gpu_check, "_burdens_the_processor", lambda canvas: False)
    assert gpu_check.judge(display.canvas(1)) is Verdict.GOOD
