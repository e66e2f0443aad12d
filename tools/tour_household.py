"""The tour's walk through the screens of people, photos, the album and the ladder."""

import time
from collections import Counter
from typing import TYPE_CHECKING

import pygame

from game.engine.look import CHOICES
from game.engine.phrase import Phrase
from game.people.household import Household
from game.photos.head import MOST_HEADS
from game.scenes.lobby.heads.pointing import Tool
from game.scenes.lobby.heads.scene import HeadsScene
from game.scenes.lobby.scene import LobbyScene
from game.scenes.menus.dialog import UnsavedScene
from game.scenes.photo.picking import PhotoPickerScene
from game.scenes.photo.placing import PlacingScene
from game.scenes.picker.scene import PickerScene
from game.scenes.stickers.collection import STICKERS
from tools.couch import ESCAPE
from tools.drawn_photos import SITTERS, finding, group_photo

if TYPE_CHECKING:
    from tools.tour import Stops, Tour

_SETTLE = 0.7  # seconds for the curtain to pass


def walk(tour: "Tour") -> "Stops":
    yield from _looks(tour)
    yield from _photos(tour)
    yield from _album(tour)
    yield from _ladder(tour)
    yield from _unsaved(tour)


def _looks(tour: "Tour") -> "Stops":
    couch, count = tour.couch, tour.plan.players
    couch.unplug_all()
    couch.app.stack.cut_to()
    tour.seat_the_family()
    couch.choose("play")
    couch.tap(*couch.settings.keys[:count])
    couch.work_card(0, "cake", "done")
    for slot in range(count):
        couch.work_card(slot, "look", "dice")
    pages = [*CHOICES, "no look"]
    for first in range(0, len(pages), count):
        for slot, page in enumerate(pages[first:][:count]):
            couch.turn_to(slot, page)
        couch.wait(_SETTLE)
        yield f"maker_{first}"
    for slot in range(count):
        couch.work_card(slot, "done")


def _photos(tour: "Tour") -> "Stops":
    couch, keys = tour.couch, tour.couch.settings.keys
    couch.photos.mkdir(exist_ok=True)
    group_photo().save(photo := couch.photos / "park.jpg")
    couch.work_card(0, "photo")
    picker = couch.at(PhotoPickerScene)
    while picker.searching:  # which takes no game time, or the picture would vary
        picker.update(0)
        time.sleep(0.001)
    couch.wait(_SETTLE)
    yield "photo_picker"
    with finding(min(MOST_HEADS, 3 * tour.plan.players // 2)):
        couch.choose(str(photo))
        couch.finish_chores()
    shelf = couch.at(HeadsScene)
    couch.wait(3)
    couch.tap(pygame.KSCAN_RIGHT)
    couch.tap(keys[0])
    couch.wait(1.2)
    yield "heads_taken"
    couch.tap(keys[1])
    couch.tap(keys[0])
    couch.tap(pygame.KSCAN_S)
    couch.key(keys[0], down=True)
    couch.wait(1.2)
    yield "heads_replacing"
    couch.wait(1)
    couch.key(keys[0], down=False)
    couch.wait(_SETTLE)
    yield "heads_named"
    couch.click(shelf.areas()[Tool.PHOTO].center)
    couch.wait(_SETTLE)
    yield "photo_use"
    couch.choose("place")
    couch.wait(_SETTLE)
    yield "photo_one_eye"
    framed, sitter = couch.at(PlacingScene).framed, SITTERS[0]
    couch.click(framed.place_of((sitter.x - sitter.gap / 2, sitter.y)))
    couch.point(framed.place_of((sitter.x + sitter.gap / 2, sitter.y)))
    couch.wait(_SETTLE)
    yield "photo_other_eye"
    couch.until(lambda: couch.scene is shelf, lambda: couch.tap(ESCAPE))
    couch.tap(ESCAPE)
    couch.finish_chores()
    couch.at(LobbyScene)


def _album(tour: "Tour") -> "Stops":
    couch = tour.couch
    couch.app.stack.cut_to()
    _give_a_long_history(couch.household)
    (pictures := couch.services.storage.folder / "pictures").mkdir(exist_ok=True)
    for file in pictures.iterdir():  # a portrait has the date on it
        file.unlink()
    group_photo().resize((400, 300)).save(pictures / "park.gif")
    couch.app.stack.top.enter()
    couch.wait(2)
    yield "title_family"
    couch.choose("album")
    first = couch.services.household.people[0]
    for item, stop in (
        *((first.id, "album_person"), ("remove", "album_remove"), ("no", "")),
        *(("sticker", "album_stickers"), ("back", ""), ("back", "")),
        *(("decor", "album_decor"), ("back", ""), ("pictures", "album_pictures")),
        *(("pictures/park.gif", "album_highlight"), ("back", ""), ("back", "")),
        *((first.id, ""), ("remove", "album_remove_pictures"), ("no", "")),
    ):
        first.pictures = ["park.gif"] if stop == "album_remove_pictures" else []
        couch.choose(item)
        couch.wait(_SETTLE)
        if stop:
            yield stop


def _ladder(tour: "Tour") -> "Stops":
    couch = tour.couch
    couch.app.stack.cut_to()
    couch.household.set_table(couch.household.at_table[:1])
    couch.choose("play")
    couch.tap(couch.settings.keys[0])
    couch.choose("play")
    couch.reach(PickerScene)
    couch.choose("ladder")
    couch.wait(2)
    yield "ladder"


def _unsaved(tour: "Tour") -> "Stops":
    couch = tour.couch
    couch.app.stack.cut_to()
    couch.wait(_SETTLE)
    everything = [Phrase("names, faces and stickers"), Phrase("the Cup"), Phrase("the options")]
    couch.app.stack.push(UnsavedScene(couch.services, everything, "Pie Face"))
    couch.wait(_SETTLE)
    yield "unsaved"


def _give_a_long_history(household: Household) -> None:
    first, *others = household.people
    counts = Counter({sticker.counted: sticker.needed for sticker in STICKERS[::2]})
    pied = {other.id: 3 * place + 1 for place, other in enumerate(others)}
    counts.update({"win": 1234, "rung:0": 1, "rung:1": 1, "rung_lost:2": 3})
    first.counts, first.pied = dict(counts), pied
    for other in others[:1]:  # the only rivalry, so that the title is the same on every day
        other.pied = {first.id: 2}
    for person in household.people:
        person.bests, person.youngest = {}, False
    household.champion = first.id
