"""Stages as a family meets them: dropped on the window, or put in the user folder."""

import pygame

from game.scenes.match.play import PlayScene
from game.scenes.menus.last_question import PlacesScene
from tools.couch import SPACE

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="{orientation}" width="16" height="9" tilewidth="8" tileheight="8">
 <imagelayer id="1" name="wall"><image source="wall.png" width="128" height="72"/></imagelayer>
</map>"""
WALL = (20, 200, 90)


def write_map(folder, name="our den", orientation="orthogonal"):
    folder.mkdir(parents=True, exist_ok=True)
    wall = pygame.Surface((128, 72))
    wall.fill(WALL)
    pygame.image.save(wall, folder / "wall.png")
    (folder / f"{name}.tmx").write_text(MAP.format(orientation=orientation))
    return folder / f"{name}.tmx"


def open_picker(couch):
    couch.settings.lessons_seen = ["classic"]
    return couch.reach(PlacesScene, lambda: couch.tap(SPACE))


def play(couch):
    return couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter


def test_a_map_dropped_on_the_window_appears_in_the_picker_and_is_played_on(couch, tmp_path):
    picker = open_picker(couch)
    couch.post(pygame.DROPFILE, file=str(write_map(tmp_path / "desk")))
    couch.wait(1)
    assert "our den" in picker.menu.focus

    assert "our den" in play(couch).match.setup.stage
    couch.wait(6)
    assert couch.picture().get_at((20, 150))[:3] == WALL


def test_a_bad_map_is_named_once_and_the_others_are_offered(couch):
    stages = couch.services.storage.stages
    write_map(stages, "crooked", orientation="isometric")
    for number in range(4):
        write_map(stages, f"den {number}")
    picker = open_picker(couch)
    offered = set(picker.menu.items)
    couch.choose("more")
    offered |= set(picker.menu.items)

    (notice,) = couch.app.board.waiting
    assert "crooked.tmx" in notice and "isometric" in notice
    assert sum("own/den" in key for key in offered) == 4
    assert not any("crooked" in key for key in offered)


def test_dropping_something_else_says_why_it_is_no_stage(couch, tmp_path):
    (tmp_path / "notes.tmx").write_text("milk, eggs")
    couch.post(pygame.DROPFILE, file=str(tmp_path / "notes.tmx"))
    couch.frame()
    assert "notes.tmx" in couch.app.board.waiting[0]


def test_surprise_me_varies_the_stage(couch):
    couch.settings.stage = ""
    seen = set()
    for _match in range(6):
        couch.app.stack.cut_to()
        couch.services.storage.clear_autosave()
        couch.scene.enter()
        open_picker(couch)
        seen.add(play(couch).context.stage.id)
    assert len(seen) > 1
