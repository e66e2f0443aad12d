"""Stickers and what they bring, the pictures, and the ladder."""

from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.history import match_deeds
from game.engine.ladder import RUNGS, rung_of
from game.engine.look import HATS, Look
from game.engine.record import Saved
from game.engine.setup import KIDS, Level, Player
from game.engine.simulate import play_out
from game.graphics import art
from game.props import decor
from game.scenes.navigation.evening import resume
from game.scenes.picker.ladder import LadderScene
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from game.scenes.stickers.collection import HAT, STICKERS, earned
from game.scenes.stickers.drawing import reward_sprite
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE, person_for
from tools.sticker_pace import stickers_by_evening

GRAN = Player("billy", name="Gran", look=Look("grandparent"), person="a" * 16)


def with_counts(couch, **counts):
    couch.set_table([person_for(GRAN, key=0, counts=counts)])


def test_there_are_forty_stickers_each_with_a_picture_and_words_of_its_own():
    assert len({sticker.words for sticker in STICKERS}) == len(STICKERS) >= 40
    brought = [sticker.reward for sticker in STICKERS if sticker.reward]
    assert sorted(name for kind, name in brought if kind == HAT) == sorted(HATS)
    assert all(decor.style_of(dict([r])) != decor.style_of({}) for r in brought if r[0] != HAT)
    assert all(
        art.drawing(name) for name in (*(s.picture for s in STICKERS), *map(reward_sprite, brought))
    )


@pytest.mark.long
def test_a_small_child_earns_some_at_once_and_the_best_has_some_left_after_ten_evenings():
    first, *_between, tenth = stickers_by_evening(seed=1)
    assert first[0] >= 5 and first[0] < tenth[0] and max(tenth) <= len(STICKERS) - 5


def test_a_child_with_no_name_is_shown_their_first_stickers_and_keeps_them(couch, drawn):
    couch.settings.lessons_seen = ["chain"]
    for key in (SPACE, ENTER):
        couch.tap(key)
    couch.choose("play")
    couch.reach(PickerScene, lambda: (couch.tap(SPACE), couch.wait(1)))
    couch.choose("chain")
    couch.reach(PodiumScene, lambda: (couch.tap(SPACE, ENTER), couch.wait(0.5)))
    couch.wait(2)
    assert "album/sticker" in {name for name, _at in drawn(couch)}
    people = Storage(couch.services.storage.folder).household.people
    assert sorted(len(earned(person.counts)) for person in people) == [1, 2]


def test_a_cup_counts_once_however_often_its_ending_is_continued(couch):
    with_counts(couch)
    cup = Cup(1, (GRAN, Player("annie", Level.EASY)), length=3)
    while setup := next_setup(cup, MODES):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    for _time in range(2):
        resume(couch.services, Saved(cup.records[-1], cup))
    assert couch.services.household.find(GRAN).counts["cup"] == 1


def test_only_a_hat_that_was_earned_can_be_worn(couch):
    with_counts(couch, splat=1)
    couch.tap(SPACE)
    hats = set()
    for _press in range(4):
        couch.work_card(0, "hat")
        hats.add(couch.scene.party.players[0].hat)
    assert hats == {"", "propeller"}


def test_only_a_decoration_that_was_earned_can_be_chosen(couch):
    with_counts(couch, cup=1)
    for item in ("album", "decor", "cream strawberry", "cream mint", "paint gold"):
        couch.choose(item)
    assert Storage(couch.services.storage.folder).settings.decor == {"cream": "strawberry"}
    assert couch.app.draw().loader.style == decor.style_of({"cream": "strawberry"})


def test_the_pictures_open_and_a_highlight_moves(couch):
    (folder := couch.services.storage.folder / "pictures").mkdir()
    red, blue = (Image.new("RGB", (64, 36), colour) for colour in ("red", "blue"))
    blue.save(folder / "portrait.png")
    red.save(folder / "moment.gif", save_all=True, append_images=[blue], duration=500)
    (folder / "torn.png").write_bytes(b"\x89PNG")
    couch.choose("album")
    couch.choose("pictures")
    seen = {}
    for name in ("portrait.png", "moment.gif", "torn.png"):
        couch.choose(f"pictures/{name}")
        for _look in range(3):
            couch.wait(0.6)
            seen.setdefault(name, set()).add(couch.picture().get_at((200, 100)).rgb)
        couch.choose("back")
    assert seen["portrait.png"] == {(0, 0, 255)} < seen["moment.gif"] and len(seen["torn.png"]) == 1


def test_the_ladder_has_every_kid_and_each_rung_is_known_by_its_record():
    assert sorted(rung.rival.kid for rung in RUNGS[:-1]) == sorted(KIDS)
    for place, rung in enumerate(RUNGS):
        setup = MODES[rung.mode].with_own_options(
            rung.setup_for(replace(GRAN, options={"beat": True}), seed=5)
        )
        assert rung_of(setup) == place and rung_of(replace(setup, stage="own/x")) is None
    record = play_out(MODES["classic"], RUNGS[0].setup_for(GRAN, seed=3)).record
    counts = match_deeds(record, MODES)[record.setup.players[0].kid].counts
    assert counts["rung:0"] == counts["win"]


def test_one_alone_climbs_a_rung_by_winning_it(couch):
    with_counts(couch, **{f"rung:{place}": 1 for place in range(3)})
    couch.settings.lessons_seen = ["chain"]
    couch.tap(SPACE)
    couch.choose("play")
    couch.reach(PickerScene)
    couch.wait(1)
    for key in (pygame.KSCAN_UP, SPACE):
        couch.tap(key)
    ladder = couch.at(LadderScene)
    assert list(ladder.menu.items) == ["3", "2", "1", "0", "back"]
    for _try in range(12):
        couch.choose("3")
        match = couch.presenter.match
        assert [player.kid for player in match.setup.players] == ["billy", "annie"]
        couch.reach(PodiumScene, lambda: (couch.tap(SPACE), couch.wait(0.5)))
        couch.choose("ladder")
        assert ladder.climbed == 3 + (0 in match.standing.winners)
        if ladder.climbed == 4:
            return
    pytest.fail("twelve games of luck were all lost")


def test_the_sock_king_is_met_alone(couch):
    with_counts(couch, **{f"rung:{place}": 1 for place in range(8)})
    couch.settings.lessons_seen = ["fight"]
    couch.tap(SPACE)
    couch.choose("play")
    couch.reach(PickerScene)
    couch.choose("ladder")
    couch.choose("8")
    couch.wait(5)
    setup = couch.presenter.match.setup
    assert setup.players == (GRAN,) and setup.layout and rung_of(setup) == 8
