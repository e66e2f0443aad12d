"""What is promised about photos is true, and quitting says what it would lose."""

from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.catalog import MODES
from game.engine.cup import new_cup, next_setup
from game.engine.look import Look
from game.engine.record import Saved
from game.engine.setup import Player
from game.engine.simulate import play_out
from game.scenes.ceremony.base import HOLD_SECONDS
from game.scenes.cup.portrait import PortraitScene
from game.scenes.highlights.scene import HighlightScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.menus.dialog import UnsavedScene
from game.scenes.menus.removing import PicturesToRemoveScene
from game.scenes.navigation.evening import resume
from game.storage.folder import Storage
from tools.couch import SPACE, person_for
from tools.drawn_photos import finding, group_photo

HEAD = Path(__file__).parents[1] / "samples/head-1.zip"


def picture(couch):
    file = couch.photos.with_name("picture.png")
    Image.new("RGBA", (64, 64), "red").save(file)
    return file.read_bytes()


def to_the_portrait(couch, seed, *people):
    players = tuple(person.snapshot() for person in people)
    cup = new_cup(seed, players, {}, 3, ("kitchen",), {"chain": MODES["chain"]})
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    couch.app.stack.cut_to()
    resume(couch.services, Saved(cup.records[-1], cup))
    return couch.reach(PortraitScene, lambda: couch.idle(0.25))


def pictures(couch):
    return couch.services.storage.archive.pictures.newest_first()


@pytest.fixture
def family(couch):
    look = Look(photo=couch.services.storage.photos.add_face(HEAD.read_bytes()))
    players = (
        Player("billy", name="Gran", look=look),
        Player("annie", name="Al"),
        Player("kiki", name="Bo"),
    )
    couch.set_table(person_for(player, key=key) for key, player in enumerate(players))
    couch.services.reload_faces()
    return couch.household.people


@pytest.fixture
def portraits(couch, family):
    """Newest first: two with Gran, and one without."""
    gran, al, bo = family
    for seed, people in enumerate([(al, bo), (gran, al), (gran, bo)]):
        to_the_portrait(couch, seed, *people)
        couch.idle(4)
    couch.app.stack.cut_to()
    return pictures(couch)


def remove_in_the_album(couch, gran):
    for item in ("album", gran.id, "remove"):
        couch.choose(item)


def remove_the_photo(couch, gran):
    couch.choose("play")
    couch.tap(SPACE)
    couch.work_card(0, "look", "no photo")


@pytest.mark.parametrize("ask", [remove_in_the_album, remove_the_photo])
def test_the_pictures_with_that_face_are_shown_and_go_unless_they_are_kept(
    couch, family, portraits, ask
):
    ask(couch, family[0])
    assert couch.at(PicturesToRemoveScene).entries == portraits[:2]
    couch.picture()
    couch.choose(portraits[1].name)
    couch.choose("yes")
    assert (pictures(couch), couch.services.storage.photos.faces()) == (portraits[1:], {})


def test_a_press_removes_nothing_and_all_pictures_can_be_kept(couch, family, portraits):
    remove_in_the_album(couch, gran := family[0])
    couch.wait(1)
    couch.tap(SPACE)
    assert gran in couch.household
    for item in ("remove", "keep all", "yes"):
        couch.choose(item)
    assert gran not in couch.household and pictures(couch) == portraits


@pytest.mark.long
def test_a_gif_is_known_to_show_a_photo(couch, family):
    to_the_portrait(couch, 1, *family)
    couch.choose("camera")
    scene = couch.at(HighlightScene)
    couch.until(lambda: scene.clip)
    couch.tap(SPACE)
    couch.finish_chores()
    later = Storage(couch.services.storage.folder)
    found = [sorted(p.suffix for p in later.pictures_of(each)) for each in later.household.people]
    assert found == [[".gif", ".png"], [], []]


def test_any_picture_and_any_wall_can_be_deleted_after_a_question(couch, drawn):
    couch.photos.mkdir()
    group_photo().save(photo := couch.photos / "park.jpg")
    with finding(0):
        couch.post(pygame.DROPFILE, file=str(photo))
        couch.finish_chores()
    assert any("On the wall, the whole photo is kept" in words for words, _at in drawn(couch))
    couch.choose("wall")
    couch.finish_chores()
    storage = couch.services.storage
    storage.archive.pictures.add("tag", "portrait.png", picture(couch))
    for item in ("back", "album", "pictures"):
        couch.choose(item)
    for left in (1, 0):
        for item in (couch.scene.menu.focus, "delete", "no", "delete", "yes"):
            couch.choose(item)
        assert len(couch.scene.entries) == len(list(storage.folder.rglob("[w0]*.png"))) == left
    assert not any("photo" in stage for stage in couch.services.stages.ids)


def test_a_portrait_that_is_skipped_is_stored(couch, family):
    portrait = to_the_portrait(couch, 1, *family)
    couch.until(lambda: portrait.time > 0.5)
    couch.key(SPACE, down=True)
    couch.wait(HOLD_SECONDS + 0.1)
    couch.key(SPACE, down=False)
    couch.tap(SPACE)
    assert couch.scene is not portrait and len(pictures(couch)) == 1


@pytest.mark.parametrize("by_the_menu", [False, True])
def test_quitting_on_a_full_disk_says_what_is_unsaved(couch, no_room_for, drawn, by_the_menu):
    no_room_for("people.json")
    couch.tap(SPACE)
    couch.at(LobbyScene)
    couch.work_card(0, "look", "done")
    couch.choose("back")
    if by_the_menu:
        couch.choose("quit")
        couch.choose("yes")
    else:
        couch.post(pygame.WINDOWCLOSE)
        couch.frame()
    couch.choose("again")
    couch.at(UnsavedScene)
    assert "Not saved: names, faces and stickers." in dict(drawn(couch))
    no_room_for(None)
    couch.choose("again")
    assert not couch.app.running and Storage(couch.services.storage.folder).household.people
