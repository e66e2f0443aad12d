"""A pad that the system shows twice is one person, and two people never are."""

import random
from functools import partial

import pygame
import pytest

from game.input.devices import Kind
from game.scenes.lobby.scene import LobbyScene
from tools.couch import ENTER


def bottom(pad):
    return partial(pad.button, pygame.CONTROLLER_BUTTON_A)


def press(couch, *buttons, lag=0, held=6, rest=24):
    """Each a few frames after the last, and for as long as a finger takes."""
    for down, frames in ((True, held), (False, rest)):
        for button in buttons:
            button(down)
            couch.wait(lag / 60)
        couch.wait(frames / 60)


def seated(couch):
    return [chair.device for chair in couch.at(LobbyScene).party.chairs]


@pytest.fixture
def two(couch):
    return couch.plug(), couch.plug()


@pytest.mark.parametrize(("lag", "presses"), [(0, 2), (1, 3)])
def test_a_pad_shown_twice_keeps_one_seat(couch, two, lag, presses):
    for _press in range(presses):
        press(couch, *map(bottom, two), lag=lag)
    assert [device.number for device in seated(couch)] == [two[0].instance_id]
    press(couch, *map(bottom, reversed(two)), lag=lag)
    assert len(seated(couch)) == 1


def test_a_pad_that_also_types_is_one_person_and_steers_once(couch):
    pad = couch.plug()
    for _press in range(3):
        press(couch, partial(couch.key, ENTER), bottom(pad))
    assert [device.kind for device in seated(couch)] == [Kind.PAD]

    def steer(key, button):
        press(couch, partial(couch.key, key), partial(pad.button, button))

    couch.wait(1)
    for _page in ("kid", "name"):
        steer(pygame.KSCAN_DOWN, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    press(couch, partial(couch.key, ENTER), bottom(pad))
    for _letter in "AB":
        steer(pygame.KSCAN_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    press(couch, partial(couch.key, ENTER), bottom(pad))
    assert couch.at(LobbyScene).table.cards[0].page.label == "B|"


def test_people_who_once_pressed_apart_may_coincide_as_often_as_they_like(couch, two):
    press(couch, *map(bottom, two))
    press(couch, bottom(two[1]))
    for _press in range(4):
        press(couch, *map(bottom, two))
    assert len(seated(couch)) == 2


def test_mashing_in_step_merges_nobody(couch, two):
    for _press in range(14):
        press(couch, *map(bottom, two), held=4, rest=6)
    assert len(seated(couch)) == 2


def test_eight_who_press_at_random_stay_eight(couch):
    pads, luck = [couch.plug() for _pad in range(8)], random.Random(3)
    for _frame in range(1200):
        for pad in pads:
            if luck.random() < 0.06:
                bottom(pad)(luck.random() < 0.5)
        couch.frame()
        assert len(couch.services.input.spare_pads(())) == 8


def test_one_press_alone_undoes_a_mistake(couch, two):
    for _press in range(2):
        press(couch, *map(bottom, two))
    assert len(seated(couch)) == 1
    press(couch, bottom(two[1]))
    assert len(seated(couch)) == 2
