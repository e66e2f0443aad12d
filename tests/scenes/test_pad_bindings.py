"""Each kind of pad has its own bindings, on anything that can be pressed."""

from contextlib import closing

import pygame
import pytest

from game.input.devices import Action, Device, Kind
from game.scenes.menus.bindings import BindingsScene
from game.scenes.stack import Scene
from tools.couch import Couch
from tools.virtual_pad import GAMEPAD, UNMAPPED_STICK

DANCE_MAT = 0, 3, 16, 1
WITH_SPARE_BUTTONS = 1, 6, 30, 0
FULL, LEAST = 32767, -32768


class Listener(Scene):
    def __init__(self):
        self.heard = []

    def press(self, press):
        self.heard.append(press.action)


def button(number):
    return lambda pad, down: pad.button(number, down)


def axis(number, pushed, rest=0):
    return lambda pad, down: pad.axis(number, pushed if down else rest)


def hat(pad, down):
    pad.hat(pygame.HAT_UP * down)


def tap(couch, pad, control):
    for down in (True, False):
        control(pad, down)
        couch.frame()


def ask_for_action_button(couch):
    for item in ("options", "keys", "PAD go"):
        couch.choose(item)


def heard(couch, pad, control):
    couch.app.stack.push(listener := Listener())
    tap(couch, pad, control)
    couch.app.stack.pop()
    return listener.heard


def test_binding_a_dance_mat_leaves_the_gamepad_alone_now_and_next_time(tmp_path):
    for launch in range(2):
        with closing(Couch(tmp_path)) as couch:
            gamepad, mat, twin = map(couch.plug, (GAMEPAD, DANCE_MAT, DANCE_MAT))
            if launch == 0:
                ask_for_action_button(couch)
                tap(couch, mat, button(3))
                couch.choose("done")
            pressed = (gamepad, 0), (gamepad, 3), (mat, 0), (mat, 3), (twin, 3)
            actions = [heard(couch, pad, button(number)) for pad, number in pressed]
            assert actions == [[Action.GO], [], [], [Action.GO], [Action.GO]]


@pytest.mark.parametrize(
    ("shape", "control", "label"),
    [
        (GAMEPAD, axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, FULL, LEAST), "RT"),
        (GAMEPAD, button(pygame.CONTROLLER_BUTTON_DPAD_LEFT), "←"),
        (GAMEPAD, button(pygame.CONTROLLER_BUTTON_GUIDE), "Home"),
        (GAMEPAD, axis(pygame.CONTROLLER_AXIS_RIGHTY, LEAST), "4-"),
        (WITH_SPARE_BUTTONS, button(pygame.CONTROLLER_BUTTON_MAX - 2), "20"),
        (WITH_SPARE_BUTTONS, button(27), "28"),
        (DANCE_MAT, button(13), "14"),
        (DANCE_MAT, hat, "↑"),
        (UNMAPPED_STICK, axis(0, FULL), "→"),
    ],
    ids=["trigger", "cross", "home", "right stick", "paddle", "spare", "mat", "hat", "stick"],
)
def test_anything_that_can_be_pressed_can_be_bound_and_then_does_only_that(
    couch, shape, control, label
):
    pad = couch.plug(shape)
    couch.frame()
    ask_for_action_button(couch)
    tap(couch, pad, control)
    assert couch.at(BindingsScene).caption.text == "Keys and buttons"
    assert [heard(couch, pad, control) for _press in range(3)] == [[Action.GO]] * 3
    assert couch.services.input.button(Device(Kind.PAD, pad.instance_id)).label == label


def test_a_pedal_is_bound_where_it_is_pressed_and_not_where_it_rests(couch):
    pad, pedal = couch.plug(DANCE_MAT), axis(2, FULL, LEAST)
    pedal(pad, down=False)
    ask_for_action_button(couch)
    tap(couch, pad, pedal)
    couch.app.stack.push(listener := Listener())
    pedal(pad, down=True)
    couch.frame()
    assert listener.heard == [Action.GO]


def test_the_screen_shows_the_bindings_of_the_pad_in_use(couch, drawn):
    gamepad, mat = couch.plug(), couch.plug(DANCE_MAT)
    ask_for_action_button(couch)
    tap(couch, mat, button(13))
    assert "14" in dict(drawn(couch))
    tap(couch, gamepad, button(pygame.CONTROLLER_BUTTON_DPAD_LEFT))
    assert "14" not in dict(drawn(couch))
