"""The cards of the games, and who may choose which."""

from dataclasses import replace

import pygame
import pytest

from game.catalog import MODES
from game.engine.options import Option
from game.engine.setup import Player
from game.graphics.canvas import SAFE
from game.input.seating import Party
from game.scenes.cup.vote import VoteScene
from game.scenes.match.lesson import LessonScene
from game.scenes.navigation.evening import picker_scene
from game.scenes.navigation.unfinished import all_unfinished
from game.scenes.picker.cup_length import CupLengthScene
from game.scenes.picker.scene import PickerScene
from tools import template
from tools.canvases import transcribed
from tools.couch import SPACE, person_for

PLAYERS = Player("billy"), Player("annie")


def open_picker(couch, keys=(0, 1), scan=False):
    family = [
        person_for(player, scan=scan, key=key) for player, key in zip(PLAYERS, keys, strict=True)
    ]
    couch.set_table(family)
    couch.app.stack.push(picker_scene(couch.services, Party.resuming(PLAYERS, couch.household)))
    couch.wait(0.7)
    return couch.at(PickerScene)


@pytest.fixture
def secretive(monkeypatch):
    monkeypatch.setattr(type(MODES["chain"].rules), "has_sealed_moves", True)


@pytest.mark.parametrize("calm", [False, True])
def test_every_card_moves_unless_motion_is_reduced(couch, calm):
    couch.settings.reduced_motion = calm
    items = open_picker(couch).menu.items
    looks = {game: set() for game in (*MODES, "cup")}
    for _look in range(4):
        couch.wait(0.9)
        picture = couch.picture()
        for game, seen in looks.items():
            inside = [side / 2 for side in items[game].area.inflate(-120, -120)]
            seen.add(pygame.image.tobytes(picture.subsurface(inside), "RGB"))
    assert {game for game, seen in looks.items() if (len(seen) == 1) != calm} == set()


def test_every_card_is_in_sight_with_the_picture_of_its_kind(couch, drawn):
    items = open_picker(couch).menu.items
    sprites = drawn(couch)
    for game, mode in MODES.items():
        area = items[game].area
        assert SAFE.inflate(1, 1).contains(area)
        assert [key for key, item in items.items() if item.area.colliderect(area)] == [game]
        assert any(
            name == f"menu/kind_{mode.kind}" and area.collidepoint(at) for name, at in sprites
        )
    assert len(sprites) < 20 * len(items)


def test_down_from_the_first_card_reaches_the_second_row(couch):
    menu = open_picker(couch).menu
    couch.tap(pygame.KSCAN_DOWN)
    assert menu.focus == "fight"


def test_scanning_visits_every_game_in_reading_order(couch):
    menu, visited = open_picker(couch, scan=True).menu, {}
    couch.until(
        lambda: visited.setdefault(menu.focus, menu.items[menu.focus].area) and menu.focus == "cup"
    )
    assert list(visited).index("way") == list(visited).index("rush") + 1
    del visited["way"]
    assert list(visited) == [*MODES, "cup"]
    assert list(visited.values()) == sorted(visited.values(), key=lambda area: (area.y, area.x))


@pytest.mark.parametrize(("keys", "next_screen"), [((0, 0), PickerScene), ((0, 1), LessonScene)])
def test_sharers_are_shown_why_they_cannot_play(couch, drawn, secretive, keys, next_screen):
    open_picker(couch, keys)
    couch.choose("chain")
    couch.at(next_screen)
    names = {name for name, _at in drawn(couch)}
    told = {"icon/no", "You each need your own button for this game."} <= names
    assert told == (next_screen is PickerScene)


def test_sharers_with_one_button_do_not_start_on_a_game_that_refuses_them(couch, secretive):
    couch.settings.mode = "chain"
    open_picker(couch, (0, 0))
    couch.tap(SPACE)
    assert couch.settings.mode == "classic"


@pytest.mark.parametrize("keys", [(0, 0), (0, 1)])
def test_a_cup_leaves_out_what_its_players_cannot_play(couch, secretive, keys):
    open_picker(couch, keys)
    couch.choose("cup")
    couch.choose("3")
    couch.at(VoteScene)
    (saved,) = all_unfinished(couch.services.storage)
    assert ("chain" in saved.cup.games) == (keys == (0, 1))


@pytest.mark.parametrize("way_out", ["button", "key"])
def test_backing_out_of_the_cups_length_returns_to_the_picker_and_starts_nothing(couch, way_out):
    open_picker(couch, (0, 1))
    picker = couch.scene
    couch.choose("cup")
    couch.at(CupLengthScene)
    couch.wait(0.5)
    couch.tap(pygame.KSCAN_RIGHT)
    couch.choose("back") if way_out == "button" else couch.tap(pygame.KSCAN_ESCAPE)
    assert couch.scene is picker and picker.menu.focus == "cup"
    assert (couch.settings.cup_length, all_unfinished(couch.services.storage)) == (3, [])


def test_whoever_steers_chooses_the_cups_length_beside_a_masher(couch):
    open_picker(couch, (0, 1))
    couch.choose("cup")
    question, pad = couch.at(CupLengthScene), couch.plug()
    couch.until(lambda: question.time > 0.7, lambda: couch.tap(SPACE), tries=60)
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    couch.until(lambda: question.time > 3, lambda: couch.tap(SPACE), tries=200)
    couch.push(pad)
    (saved,) = all_unfinished(couch.services.storage)
    assert saved.cup.length == 5


@pytest.fixture
def more_games(monkeypatch):
    """Two more, each with a help of its own, in the place of one."""
    monkeypatch.delitem(MODES, "cannon")
    for game, icon in (("template", "star"), ("together", "crown")):
        rules = type(template.MODE.rules)()
        rules.options = (Option(game, icon, "Head start", per_seat=True),)
        monkeypatch.setitem(MODES, game, replace(template.MODE, id=game, rules=rules))


def test_every_title_fits_among_ten_cards(couch, more_games):
    couch.settings.language = "de"
    couch.services.apply_settings()
    couch.reach(PickerScene, lambda: couch.tap(SPACE))
    couch.wait(1)
    with transcribed() as written:
        couch.picture()
    assert ("Kettenreaktion",) in [block.lines for block, _area in written]
    assert [block.lines for block, _area in written if not block.fits] == []


def test_more_helps_than_a_column_holds_do_not_overlap(couch, more_games):
    couch.settings.mode = "cup"
    couch.reach(PickerScene, lambda: couch.tap(SPACE))
    couch.choose("helps")
    items = couch.scene.menu.items
    assert {"star", "crown"} <= set(items)
    areas = [item.area for item in items.values()]
    assert all(len(area.collidelistall(areas)) == 1 for area in areas)
