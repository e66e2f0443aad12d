"""The two single files, the wheel and the git install, each run as a player would run it."""

import json
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.record import Record, dump_record
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.stage import Stages
from game.storage.folder import Storage
from game.storage.log import LOG_NAME
from game.system.paths import LEVELS
from tests.stage.maps import PNG
from tests.stage.test_packed import NamedByWindows, showing, zipped
from tools.ship.pads import OutsidePads

ROOT = Path(__file__).parents[2]
LINUX = pytest.param(ROOT / "dist/PieFace", id="linux")
WINDOWS = pytest.param(
    ROOT / "dist/PieFace.exe", id="windows", marks=pytest.mark.xdist_group("wine")
)
STAGES = ("kitchen", "fair", "garden", "moon")


def watch_demo(household, mode):
    with household.playing("--speed", "20", "demo", mode, "--players", "2", "--seed", "1") as game:
        household.wait_until(game, household.desktop.shows_a_picture)
        assert household.finish(game) == (0, "")
    assert [replay["mode"] for replay in household.replays()] == [mode]
    assert household.complaints() == []


def play_a_match(household, game, press):
    household.wait_until(game, household.replays, press)
    assert household.complaints() == []
    assert [player.get("bot") for player in household.replays()[0]["players"]] == [None, None]


@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_a_demo_plays_in_a_window_from_a_read_only_folder(household, build):
    household.receive(build)
    assert not household.shelf_is_writable()
    watch_demo(household, "contest")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("build", [LINUX])
def test_every_game_plays(household, build, mode):
    household.receive(build)
    watch_demo(household, mode)


@pytest.mark.parametrize(
    ("build", "stage"),
    [
        *((*LINUX.values, stage) for stage in STAGES),
        pytest.param(*WINDOWS.values, "moon", marks=WINDOWS.marks),
    ],
)
def test_a_shipped_stage_loads(household, build, stage, tmp_path):
    household.receive(build)
    backdrop = tmp_path / "backdrop.png"
    with household.playing("stage", str(LEVELS / f"{stage}.tmx"), "--png", str(backdrop)) as game:
        status, printed = household.finish(game)
    assert status == 0, printed
    assert pygame.image.load(backdrop).width >= 1920


@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_a_zip_from_japanese_windows_loads(household, build, tmp_path):
    """The build must bring the code pages, which nothing imports by name."""
    household.receive(build)
    entries = {"den.tmx": showing("壁.png"), NamedByWindows("壁.png", "cp932"): PNG}
    with household.playing("stage", str(zipped(tmp_path / "den.zip", entries))) as game:
        status, printed = household.finish(game)
    assert status == 0, printed


@pytest.mark.parametrize("build", [LINUX])
def test_two_pads_pressing_a_play_from_the_title_through_a_match(household, build, tmp_path):
    household.receive(build)
    pads = OutsidePads(tmp_path)

    def press():
        for slot in (0, 1):
            pads.tap(slot, pygame.CONTROLLER_BUTTON_A)

    with household.playing("--speed", "20", extra=pads.environment) as game:
        household.wait_until(game, household.desktop.shows_a_picture)
        pads.plug(0)
        pads.plug(1)
        play_a_match(household, game, press)
    pads.close()


@pytest.mark.parametrize("build", [LINUX])
def test_a_stick_steers_in_food_fight_while_another_pad_keeps_one_button(
    household, build, tmp_path
):
    players = (Player("billy"), Player("annie"))
    Storage(household.home).autosave(Record(Setup("fight", 1, players)), None)
    household.receive(build)
    pads, sides = OutsidePads(tmp_path), cycle((1, -1))

    def press():
        pads.push_stick(0, next(sides), 0)
        for slot in (0, 1):
            pads.tap(slot, pygame.CONTROLLER_BUTTON_A)

    with household.playing("--speed", "20", extra=pads.environment) as game:
        household.wait_until(game, household.desktop.shows_a_picture)
        pads.plug(0)
        pads.plug(1)
        pads.tap(0, pygame.CONTROLLER_BUTTON_A)
        play_a_match(household, game, press)
    pads.close()
    moves = household.replays()[0]["moves"]
    assert len({seat for seat, verb, *_ in moves if verb == "steer"}) == 1
    assert {seat for seat, verb, *_ in moves if verb == "hold"} == {0, 1}


@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_from_the_portrait_a_click_saves_a_highlight_as_a_gif(household, build):
    cup = Cup(1, (Player("billy"), Player("annie")), length=3)
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    Storage(household.home).autosave(cup.records[-1], cup)
    (household.home / "settings.json").write_text('{"format": 1, "fullscreen": true}')
    household.receive(build)
    desktop = household.desktop

    def pictures(kind):
        return list(household.home.glob(f"pictures/*.{kind}"))

    def click_on_best_moments():
        desktop.xdotool("mousemove", "700", "64", "mousedown", "1", "sleep", "0.06", "mouseup", "1")

    with household.playing("--speed", "3") as game:
        household.wait_until(game, desktop.shows_a_picture)
        household.wait_until(game, lambda: pictures("png"), lambda: desktop.press("space"))
        household.wait_until(game, lambda: pictures("gif"), click_on_best_moments)
    assert Image.open(pictures("gif")[0]).n_frames > 50
    assert household.complaints() == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_it_plays_with_all_its_assets(household, source, tmp_path):
    def uv(*arguments):
        subprocess.run(["uv", "--quiet", *arguments], cwd=tmp_path, check=True)

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    uv("venv", "--python", sys.executable, "installed")
    uv("pip", "install", "--python", "installed", package)

    (game,) = tmp_path.glob("installed/lib/*/site-packages/game")
    shipped = subprocess.check_output(
        ["git", "ls-files", "-z", "assets", "levels"], cwd=ROOT, text=True
    )
    assert [name for name in shipped.split("\0") if not (game / name).exists()] == []
    household.use(tmp_path / "installed/bin/pie-face")
    watch_demo(household, "classic")


@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_what_a_killed_copy_unpacked_is_cleared_by_the_next(household, build):
    household.receive(build)

    def claimed():
        return {file.parent for file in household.temp.glob("_MEI*/pie-face.claim")}

    def start_and_kill():
        earlier = claimed()
        with household.playing() as game:
            household.wait_until(game, lambda: claimed() and claimed().isdisjoint(earlier))
        return claimed()

    (first,), (second,) = start_and_kill(), start_and_kill()
    assert (list(first.glob("*")), second.exists()) == ([], True)


@pytest.mark.parametrize("build", [WINDOWS])
def test_a_food_fight_from_linux_ends_the_same_on_windows(household, build, tmp_path):
    household.receive(build)
    players = tuple(Player(kid, Level.NORMAL) for kid in KIDS[:4])
    fight, stages, verbs = MODES["fight"], Stages(tmp_path), set()
    for stage, sides in (("garden", "free"), ("moon", "knockout"), ("jelly", "socks")):
        setup = Setup("fight", 1, players, {"sides": sides}, stage)
        match = play_out(fight, fight.lay_out(setup, lambda stage: stages.arena(stage).floor))
        verbs |= {move.verb for move in match.record.moves}
        file = tmp_path / f"{stage}.json"
        file.write_bytes(dump_record(match.record))
        with household.playing("replay", str(file), "--json") as game:
            status, printed = household.finish(game)
        assert status == 0, printed
        assert json.loads(printed)["scores"] == list(match.standing.scores)
    assert {"steer", "dash", "hold"} <= verbs


@pytest.mark.parametrize("build", [LINUX, WINDOWS])
def test_a_second_double_click_ends_by_itself_and_leaves_the_first_running(household, build):
    household.receive(build)
    with household.playing() as first:
        household.wait_until(first, (household.home / LOG_NAME).exists)
        with household.playing() as second:
            assert household.finish(second)[0] == 1
            assert first.poll() is None
