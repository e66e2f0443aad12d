"""Making yourself and picking yourself, through real events and pads."""

from dataclasses import replace

import pygame

from game.engine.look import BIRTHDAY_HAT, Look
from game.engine.setup import Player
from game.people.household import MAX_PEOPLE
from game.people.person import Crank
from game.scenes.lobby.scene import LobbyScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.picker.scene import PickerScene
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE, person_for

LEFT, RIGHT, UP, DOWN = pygame.KSCAN_LEFT, pygame.KSCAN_RIGHT, pygame.KSCAN_UP, pygame.KSCAN_DOWN
GRAN = person_for(
    Player("kiki", name="Gran", look=Look("grandparent"), person="a" * 16, options={"beat": True}),
    crank=Crank.HOLD,
)
DAD = person_for(Player("jerry", name="Dad", look=Look("adult", beard="full"), person="b" * 16))


def stored(couch):
    return Storage(couch.services.storage.folder).household.people


def names(couch):
    return [player.name or player.kid for player in couch.at(LobbyScene).party.players]


def test_two_pads_make_their_looks_at_once_and_both_are_kept(couch):
    pads = couch.plug(), couch.plug()
    for pad in pads:
        couch.push(pad)
    couch.wait(1)
    down, right = pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    for button in (down, 0, down, down, 0, down, right):
        couch.push(*pads, button=button)
    for button in (right, down, down, down, right):
        couch.push(pads[1], button=button)
    for slot in range(2):
        couch.work_card(slot, "done")
    couch.app.stack.cut_to()
    assert [person.look for person in stored(couch)] == [
        Look("teen"),
        Look("adult", hair="parted"),
    ]


def test_the_dice_give_another_look_each_time(couch):
    couch.tap(SPACE)
    couch.work_card(0, "look")
    looks = set()
    for _throw in range(6):
        couch.work_card(0, "dice")
        looks.add(couch.scene.table.cards[0].player.look)
    assert len(looks) == 6


def test_left_and_right_go_through_the_households_faces_and_back(couch):
    couch.move_in([GRAN, DAD])
    couch.tap(SPACE)
    seen = []
    for key in (RIGHT, RIGHT, RIGHT, LEFT, LEFT, LEFT):
        couch.tap(key)
        seen += names(couch)
    assert seen == ["Gran", "Dad", "annie", "Dad", "Gran", "billy"]
    couch.tap(RIGHT)
    (chair,) = couch.scene.party.chairs
    assert (chair.player, chair.person.crank) == (GRAN.snapshot(), Crank.HOLD)
    couch.app.stack.cut_to()
    assert [person.snapshot() for person in stored(couch)] == [GRAN.snapshot(), DAD.snapshot()]


def test_nobody_sits_at_the_table_twice(couch):
    couch.move_in([GRAN, DAD])
    couch.set_table([person_for(Player("billy", name="Ben"), key=0), replace(GRAN, key=1)])
    couch.tap(SPACE)
    couch.tap(RIGHT)
    assert names(couch) == ["Gran", "Gran"]  # the second only waits
    couch.tap(ENTER)
    assert names(couch) == ["Ben", "Gran"]
    couch.tap(SPACE)
    couch.tap(pygame.KSCAN_D)
    assert names(couch) == ["Dad", "Gran"]


def test_picking_your_face_on_another_key_leaves_no_chair_waiting_for_you(couch):
    couch.move_in([GRAN])
    couch.set_table([person_for(Player("billy"), key=0), replace(GRAN, key=1)])
    for key in (SPACE, RIGHT, SPACE):
        couch.tap(key)
        couch.wait(0.5)
    assert couch.reach(PickerScene).party.people[0].player == GRAN.snapshot()
    assert [person.name for person in couch.household.at_table] == ["Gran"]


def test_removing_someone_asks_first_and_mashing_says_no(couch):
    couch.move_in([GRAN, DAD])
    couch.set_table([replace(GRAN, key=0)])
    couch.tap(SPACE)
    couch.work_card(0, "forget")
    couch.at(ConfirmScene)
    couch.tap(SPACE)
    assert len(stored(couch)) == 2
    couch.work_card(0, "forget")
    couch.choose("yes")
    couch.app.stack.cut_to()
    assert [person.id for person in stored(couch)] == [DAD.id]
    assert couch.household.at_table == []


def test_a_birthday_brings_a_hat_a_cake_and_bunting_for_that_day_only(couch, drawn):
    couch.set_table([person_for(Player("billy", name="Al", hat="chef"), key=0)])
    couch.tap(SPACE)
    couch.work_card(0, "cake", "done")
    assert {"A", "L", "album/cake"} <= {name for name, _at in drawn(couch)}
    assert couch.scene.party.players[0].hat == BIRTHDAY_HAT
    couch.app.stack.cut_to()
    couch.household.people[0].birthday = "02-30"
    couch.tap(SPACE)
    assert couch.at(LobbyScene).party.players[0].hat == "chef"


def test_the_fifty_first_plays_as_a_guest_and_is_told(couch):
    couch.move_in(person_for(Player("kiki", name=str(n))) for n in range(MAX_PEOPLE))
    couch.tap(SPACE)
    couch.choose("play")
    couch.reach(PickerScene)
    assert len(stored(couch)) == MAX_PEOPLE and "room for 50" in couch.app.board.waiting[0]


def test_a_child_who_mashes_an_open_card_does_not_keep_the_family_in_the_lobby(couch):
    couch.tap(SPACE)
    couch.work_card(0, "look", "done")
    couch.tap(DOWN)
    couch.until(
        lambda: isinstance(couch.scene, PickerScene),
        lambda: (couch.tap(SPACE), couch.wait(0.3)),
        tries=120,
    )
    assert couch.scene.party.people[0].player.look == Look()


def test_the_household_is_still_in_reach_after_making_a_face(couch):
    ben = person_for(Player("billy", name="Ben", person="c" * 16), key=0)
    couch.move_in([ben, GRAN])
    couch.set_table([ben])
    for key in (SPACE, RIGHT, LEFT):
        couch.tap(key)
    couch.work_card(0, "look", "done")
    couch.tap(RIGHT)
    assert names(couch) == ["Gran"]
