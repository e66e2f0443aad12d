"""Real kills, and what is there afterwards."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.catalog import MODES
from game.engine.cup import champion
from game.engine.match import Record
from game.engine.record import load_record
from game.engine.setup import Player, Setup
from game.launch import run_guarded
from game.scenes.cup.crowning import CrowningScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.dialog import TroubleScene
from game.scenes.navigation.unfinished import all_unfinished, unfinished
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from game.storage.log import start_log
from tools.couch import SPACE, Couch

ROOT = Path(__file__).parents[2]


def family(home, mode, kill_when=lambda screens, moves: False):
    """The screens that were reached, and the moves of the last."""
    command = [sys.executable, Path(__file__).with_name("family.py"), home, mode]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    screens, moves = [], 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        for line in process.stdout:
            screen, moves = line.split()[0], int(line.split()[1])
            screens += [screen] if screens[-1:] != [screen] else []
            if kill_when(screens, moves):
                process.kill()
                return screens, moves
    assert process.returncode == 0
    return screens, moves


@pytest.fixture
def reopen():
    opened = []
    yield lambda home: opened.append(Couch(home)) or opened[-1]
    for couch in opened:
        couch.close()


@pytest.mark.parametrize(
    ("mode", "moves", "unsaved"), [("classic", 9, 0), ("contest", 2, 0), ("showdown", 150, 140)]
)
def test_after_a_kill_continue_comes_first_and_resumes_at_the_same_click(
    tmp_path, reopen, mode, moves, unsaved
):
    home = tmp_path / "Zoë's дом"
    _screens, made = family(home, mode, lambda screens, made: made >= moves)
    saved = unfinished(Storage(home), cup=False).record
    assert len(saved.moves) >= made - unsaved

    couch = reopen(home)
    assert couch.at(TitleScene).menu.focus == "continue"
    couch.tap(SPACE)
    couch.reach(ClaimScene)
    for _pad in range(2):
        couch.push(couch.plug())
    resumed = couch.at(PlayScene).presenter
    assert resumed.match.record == saved
    assert [seat.button.label for seat in resumed.context.seats] == ["Space", "Enter", "A", "A"]


@pytest.mark.long
def test_a_whole_cup_on_mixed_devices_is_killed_in_the_middle_and_continued(tmp_path):
    family(tmp_path, "cup", lambda screens, moves: screens.count("VoteScene") == 2 and moves)
    storage = Storage(tmp_path)
    before = unfinished(storage, cup=True)
    assert len(before.cup.players) == 4
    assert before.cup.records

    screens, _moves = family(tmp_path, "cup")
    assert "LobbyScene" not in screens
    assert screens[-3:] == ["PlayScene", "CrowningScene", "PortraitScene"]
    records = tuple(map(load_record, storage.archive.replays.newest_first()[::-1]))
    assert records[: len(before.cup.records)] == before.cup.records
    interrupted = records[len(before.cup.records)]
    assert interrupted.moves[: len(before.record.moves)] == before.record.moves
    assert champion(type(before.cup)(**vars(before.cup) | {"records": records}), MODES)
    (portrait,) = (tmp_path / "pictures").glob("*.png")
    assert pygame.image.load(portrait).size == (1920, 1080)
    assert all_unfinished(Storage(tmp_path)) == []


@pytest.mark.long
def test_a_cup_left_at_the_trophy_comes_back_to_it_and_counts_nothing_twice(couch):
    couch.settings.mode = "cup"
    couch.until(lambda: isinstance(couch.scene, CrowningScene), lambda: couch.tap(SPACE), 10**5)
    replays = couch.services.storage.archive.replays.newest_first()
    couch.app.stack.cut_to()
    couch.tap(SPACE)
    couch.at(CrowningScene)
    assert couch.services.storage.archive.replays.newest_first() == replays


def test_a_save_whose_stage_is_gone_opens_in_the_kitchen(tmp_path, reopen):
    players = Player("billy"), Player("annie")
    Storage(tmp_path).autosave(Record(Setup("classic", 1, players, stage="own/gone.tmx")))
    couch = reopen(tmp_path)
    couch.tap(SPACE)
    assert couch.presenter.context.stage.id == "kitchen"


def test_a_damaged_save_is_kept_aside_and_the_game_says_so_and_starts(tmp_path, reopen):
    (tmp_path / "autosave.json").write_text('{"format": 1, "mode": "cla')
    couch = reopen(tmp_path)
    couch.frame()
    assert couch.at(TitleScene).menu.focus == "play"
    assert "autosave.kept-1.json" in couch.app.board.waiting[0]


def test_with_nowhere_to_save_the_game_plays_and_says_so_once(tmp_path, reopen):
    (tmp_path / "file").touch()
    couch, said = reopen(tmp_path / "file" / "home"), []
    couch.settings.mode = "chain"
    couch.app.board.post = lambda notices: said.extend(notices) or notices.clear()
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    assert ["cannot save" in notice for notice in said] == [True]


def test_an_unexpected_error_is_logged_and_the_match_is_there_to_continue(couch, monkeypatch):
    start_log(couch.services.storage.folder)
    presenter = couch.start(Setup("classic", 1, (Player("billy"), Player("annie"))))
    couch.until(lambda: presenter.match.steps, lambda: couch.tap(SPACE))
    monkeypatch.setattr(presenter.show, "draw", lambda canvas: 1 / 0)
    seen = []

    def look_and_leave(scene, canvas):
        seen.extend(couch.app.stack.scenes)
        couch.post(pygame.QUIT)

    monkeypatch.setattr(TroubleScene, "draw", look_and_leave)
    run_guarded(couch.app, recoveries=1)

    assert seen[0].menu.focus == "continue"
    assert "ZeroDivisionError" in couch.services.storage.log_file.read_text()
    assert (
        unfinished(Storage(couch.services.storage.folder), False).record.moves
        == presenter.match.record.moves
    )
