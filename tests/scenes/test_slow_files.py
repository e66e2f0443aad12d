"""A file that takes long to open holds up nothing else."""

import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.scenes.navigation.evening import lobby_scene
from game.scenes.navigation.photos import photo_picker
from game.scenes.photo.use import UseScene
from game.scenes.title.scene import TitleScene
from game.system import chores
from tests.photos.files import slow_to_open
from tests.stage.maps import Maps

GREEN = 0, 200, 0


def saved(couch, name):
    couch.photos.mkdir(exist_ok=True)
    Image.new("RGB", (320, 240), GREEN).save(couch.photos / name)
    return couch.photos / name


def play_until(couch, done):
    """As the loop does, in which no frame waits for a thumbnail."""
    couch.until(done, lambda: (couch.frame(), couch.app.show(), time.sleep(0.01)), tries=2000)


def test_the_game_goes_on_and_says_so_until_a_dropped_photo_arrives(couch, monkeypatch):
    monkeypatch.setattr(chores, "_SLOW", 0)
    with slow_to_open(photo := saved(couch, "cloud.jpg")):
        couch.post(pygame.DROPFILE, file=str(photo))
        couch.wait(0.5)
        couch.at(TitleScene)
        assert couch.app.board.waiting == ["Still opening cloud.jpg…"]
    couch.finish_chores()
    couch.at(UseScene)
    assert not couch.app.board.waiting  # which would cover the shelf


def test_the_game_goes_on_until_a_dropped_stage_arrives(couch, tmp_path):
    with slow_to_open(file := Maps(tmp_path / "cloud").write()):
        couch.post(pygame.DROPFILE, file=str(file))
        couch.wait(0.5)
        assert couch.settings.stage == "kitchen"
    couch.finish_chores()
    assert couch.settings.stage.startswith("own/")


def test_the_picker_shows_and_opens_the_others_meanwhile(couch):
    near = saved(couch, "near.jpg")
    with slow_to_open(far := saved(couch, "far.jpg")) as is_awaited:
        couch.app.stack.push(picker := photo_picker(couch.services, lobby_scene))
        play_until(couch, is_awaited)
        middle = pygame.Vector2(picker.menu.items[str(near)].area.center) / 2
        screen = couch.services.window.display.screenshot
        play_until(couch, lambda: screen().get_at(middle)[:3] == pytest.approx(GREEN, abs=9))
        for path in (far, near):
            couch.choose(str(path))
        play_until(couch, lambda: isinstance(couch.scene, UseScene))
        assert is_awaited()


def test_closing_the_game_does_not_wait_for_it(couch, tmp_path):
    program = f"""
import pathlib, pygame
from tools.couch import Couch
couch = Couch(pathlib.Path({str(tmp_path / "other")!r}))
couch.post(pygame.DROPFILE, file={str(photo := saved(couch, "cloud.jpg"))!r})
couch.frame()
input()
couch.close()
"""
    command, root = [sys.executable, "-c", program], Path(__file__).parents[2]
    with (
        slow_to_open(photo) as is_awaited,
        subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE) as game,
    ):
        couch.until(is_awaited, lambda: time.sleep(0.01), tries=3000)
        game.communicate(b"close now\n", timeout=30)
        assert game.returncode == 0
        assert is_awaited()
