"""Stages as a family meets them: dropped on the window, or put in the user folder."""

import ctypes
import json
import os
import shutil
import struct
import sys
import threading

import pygame
import pytest

from game.engine.setup import Player
from game.scenes.match.play import PlayScene
from game.scenes.picker.scene import PickerScene
from game.stage import scenery
from game.system import language, sdl
from tools.canvases import surface_of
from tools.couch import SPACE, Couch, person_for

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
    return couch.reach(PickerScene, lambda: couch.tap(SPACE))


def offered(couch):
    """Every stage that the picker goes through, until it is back at the first."""
    seen = []
    while couch.settings.stage not in seen:
        seen.append(couch.settings.stage)
        couch.choose("stage")
    return seen


def turn_to(couch, stage):
    couch.until(lambda: couch.settings.stage == stage, lambda: couch.choose("stage"), tries=9)


def play(couch):
    return couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter


def test_a_map_dropped_on_the_window_appears_in_the_picker_and_is_played_on(couch, drawn, tmp_path):
    open_picker(couch)
    couch.post(pygame.DROPFILE, file=str(write_map(tmp_path / "desk")))
    couch.finish_chores()
    couch.wait(1)
    assert "Our den" in dict(drawn(couch))

    assert "our den" in play(couch).match.setup.stage
    couch.wait(6)
    assert couch.picture().get_at((20, 150))[:3] == WALL


def test_a_bad_map_is_named_once_and_the_others_are_offered(couch):
    stages = couch.services.storage.stages
    write_map(stages, "crooked", orientation="isometric")
    for number in range(4):
        write_map(stages, f"den {number}")
    open_picker(couch)
    stages = offered(couch)

    (notice,) = couch.app.board.waiting
    assert "crooked.tmx" in notice and "isometric" in notice
    assert sum("own/den" in key for key in stages) == 4
    assert not any("crooked" in key for key in stages)


def test_dropping_something_else_says_why_it_is_no_stage(couch, tmp_path):
    (tmp_path / "notes.tmx").write_text("milk, eggs")
    couch.post(pygame.DROPFILE, file=str(tmp_path / "notes.tmx"))
    couch.finish_chores()
    assert "notes.tmx" in couch.app.board.waiting[0]


def test_surprise_me_varies_the_stage(couch):
    couch.settings.stage = ""
    seen = set()
    for _match in range(6):
        couch.app.stack.cut_to()
        couch.choose("play")
        open_picker(couch)
        seen.add(play(couch).context.stage.id)
    assert len(seen) > 1


def drop(couch, path):
    """As SDL reports it: the bytes of the name, whatever their encoding."""
    library = sdl.library()
    library.SDL_strdup.restype = ctypes.c_void_p
    name = library.SDL_strdup(os.fsencode(path))
    library.SDL_PushEvent(struct.pack("IIP40x", pygame.DROPFILE, 0, name))
    couch.finish_chores()


def shown_on_card(couch):
    card = couch.scene.menu.items["stage"].area
    return tuple(surface_of(couch.app.draw()).get_at(((card.left + 100) / 2, (card.top + 30) / 2)))[
        :3
    ]


def shows_the_wall(couch):
    return shown_on_card(couch) == pytest.approx(WALL, abs=4)


@pytest.mark.parametrize("packed", [True, False], ids=["zip", "folder"])
def test_every_map_in_a_dropped_zip_or_folder_is_taken_or_explained(couch, tmp_path, packed):
    gift = tmp_path / "gift"
    write_map(gift, "crooked", orientation="isometric")
    write_map(gift, "den")
    drop(couch, shutil.make_archive(gift, "zip", gift) if packed else gift)
    shutil.rmtree(gift)
    refusal, welcome = couch.app.board.waiting
    assert "crooked.tmx" in refusal and welcome == "New stage: Den"
    open_picker(couch)
    assert play(couch).context.stage.id == "own/den/den"


def test_refusals_are_shown_in_the_players_language(couch, tmp_path):
    write_map(couch.services.storage.stages, "crooked", orientation="isometric")
    language.set_language("de")
    (tmp_path / "list.txt").write_text("milk")
    drop(couch, tmp_path / "list.txt")
    couch.frame()
    (dropped,) = couch.app.board.waiting
    open_picker(couch)
    couch.frame()
    listed = couch.app.board.waiting[-1]
    assert dropped.startswith("list.txt: das ist keine Karte")
    assert listed.startswith("crooked.tmx: die Karte ist")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
@pytest.mark.parametrize("dropped", [True, False])
def test_a_name_that_is_not_utf8_is_shown_played_and_remembered(couch, tmp_path, dropped):
    storage = couch.services.storage
    file = write_map(tmp_path / "desk" if dropped else storage.stages, os.fsdecode(b"F\xeate"))
    drop(couch, file)
    assert couch.app.board.waiting == ["New stage: Fête"]
    open_picker(couch)
    couch.picture()
    assert play(couch).context.stage.title == "Fête"
    couch.app.stack.clear()
    couch.close()

    again = Couch(storage.folder)
    assert again.services.stages.get(again.settings.stage).title == "Fête"
    assert play(again).context.stage.title == "Fête"
    again.close()


def test_the_picker_answers_while_a_preview_is_being_painted(couch, monkeypatch):
    write_map(couch.services.storage.stages)
    let_go, build = threading.Event(), scenery.build

    def slow(plan, scale):
        if plan.title == "Our den":
            let_go.wait(5)
        return build(plan, scale)

    monkeypatch.setattr(scenery, "build", slow)
    couch.settings.stage = "own/our den"
    open_picker(couch)
    couch.wait(1.5)
    assert not shows_the_wall(couch)
    let_go.set()
    couch.until(lambda: shows_the_wall(couch), tries=500)


def test_a_stage_whose_picture_proves_damaged_leaves_the_picker_with_a_word(couch):
    wall = write_map(couch.services.storage.stages).with_name("wall.png")
    wall.write_bytes(wall.read_bytes()[:45] + bytes(10) + wall.read_bytes()[55:])
    couch.settings.stage = "own/our den"
    open_picker(couch)
    couch.until(lambda: couch.app.board.waiting)
    assert "wall.png" in couch.app.board.waiting[0]
    couch.choose("stage")
    assert "own/our den" not in offered(couch)


def test_the_card_that_is_chosen_shows_its_stage_and_is_played_on_and_kept(couch):
    open_picker(couch)
    couch.wait(1.5)
    kitchen = shown_on_card(couch)
    turn_to(couch, "moon")
    couch.wait(0.5)
    assert shown_on_card(couch) != kitchen
    couch.choose("classic")
    assert play(couch).context.stage.id == "moon"
    assert couch.services.storage.settings.stage == "moon"


def test_the_stages_go_round_either_way_through_the_surprise(couch):
    open_picker(couch)
    stages = offered(couch)
    assert stages == [*couch.services.stages.ids, ""]
    couch.choose("stage back")
    assert couch.settings.stage == ""


@pytest.mark.parametrize("chosen", [None, 5])
def test_a_cup_is_as_long_as_the_card_chosen_or_else_as_last_time(couch, chosen):
    couch.settings.mode, couch.settings.cup_length = "cup", 7
    open_picker(couch)
    if chosen:
        for item in ("cup", str(chosen)):
            couch.choose(item)
    play(couch)
    storage = couch.services.storage
    saved = [json.loads(file.read_bytes()) for file in storage.folder.glob("*.json")]
    assert [each["cup"]["length"] for each in saved if each.get("cup")] == [chosen or 7]
    assert storage.settings.cup_length == (chosen or 7)


def test_a_map_saved_meanwhile_is_there_after_going_back_and_forward(couch):
    open_picker(couch)
    write_map(couch.services.storage.stages)
    couch.choose("back")
    open_picker(couch)
    assert "own/our den" in offered(couch)


def test_a_double_press_does_not_pick_a_game(couch):
    open_picker(couch)
    couch.wait(0.1)
    couch.tap(SPACE)
    couch.wait(5)
    couch.at(PickerScene)


def test_the_picker_scans_for_a_one_switch_player(couch):
    couch.set_table([person_for(Player("billy"), scan=True, key=0)])
    picker = open_picker(couch)
    couch.until(lambda: picker.menu.focus == "stage", tries=3000)
