"""Pads that come, go, drift and pretend, through SDL's own virtual devices."""

import ctypes

import pygame
import pytest

from game.engine.flow import FlowState
from game.engine.setup import Player, Setup
from game.input.devices import Button, Kind
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.title.scene import TitleScene
from game.system import sdl
from game.ui.prompt import draw_prompt
from tools.canvases import canvas_on, surface_of
from tools.couch import SPACE, person_for
from tools.virtual_pad import MOTION_SENSOR, UNMAPPED_STICK

FULL = 32767


@pytest.fixture
def pads(couch):
    """Two identical pads in Classic, with the first of several clicks made."""
    pads = couch.plug(), couch.plug()
    match = couch.reach(PlayScene, lambda: couch.push(*pads)).presenter.match
    couch.until(lambda: match.view.cranked == 1, lambda: couch.push(*pads))
    couch.wait(2)
    assert couch.presenter.flow.phase is FlowState.CHOOSING
    before = len(match.steps)
    couch.push(pads[0])
    couch.wait(0.1)
    return pads if len(match.steps) > before else pads[::-1]


def lose_the_active_pad(couch, pads):
    match = couch.presenter.match
    before = match.record
    pads[0].unplug()
    couch.wait(5)
    couch.at(ClaimScene)
    assert match.record == before
    return match, before


def next_seat_to_play(couch, match, press):
    played = len(match.steps)
    couch.until(lambda: len(match.steps) > played, press, tries=600)
    return match.steps[played].move.seat


def test_a_pad_that_is_pulled_out_pauses_and_a_new_pad_claims_its_seat(couch, pads):
    match, before = lose_the_active_pad(couch, pads)
    fresh = couch.plug()
    couch.push(fresh)

    assert couch.at(PlayScene).presenter.match.record == before
    seat = before.moves[-1].seat
    couch.until(lambda: match.to_move == [seat], lambda: couch.push(pads[1]))
    assert next_seat_to_play(couch, match, lambda: couch.push(fresh)) == seat


def test_a_free_key_claims_the_seat(couch, pads):
    _match, before = lose_the_active_pad(couch, pads)
    couch.tap(SPACE)
    seats = couch.at(PlayScene).presenter.context.seats
    assert seats[before.moves[-1].seat].button.label == "Space"
    assert tuple(seat.player for seat in seats) == before.setup.players


def test_the_other_player_mashing_does_not_take_the_seat(couch, pads):
    match, before = lose_the_active_pad(couch, pads)
    for _press in range(200):
        couch.push(pads[1])
    couch.at(ClaimScene)
    assert match.record == before


def test_a_bot_takes_over_and_gives_the_seat_back(couch, pads):
    match, before = lose_the_active_pad(couch, pads)
    seat = before.moves[-1].seat
    couch.choose("bot")
    couch.until(lambda: match.to_move == [seat], lambda: couch.push(pads[1]))
    assert next_seat_to_play(couch, match, couch.frame) == seat

    couch.push(pads[1], button=pygame.CONTROLLER_BUTTON_START)
    couch.choose("pad")
    couch.push(couch.plug())
    assert couch.at(PlayScene).presenter.context.seats[seat].button.label == "A"


def test_someone_with_one_button_gets_a_bot_in_the_end(couch, pads):
    lose_the_active_pad(couch, pads)
    couch.until(lambda: isinstance(couch.scene, PlayScene), lambda: couch.push(pads[1]), tries=700)
    assert [seat.button is None for seat in couch.presenter.context.seats].count(True) == 1


def test_each_click_rumbles_unless_rumble_is_off(couch, pads):
    assert pads[0].rumbles
    couch.settings.rumble = False
    for pad in pads:
        pad.rumbles.clear()
    for _press in range(300):
        couch.push(*pads)
    assert not any(pad.rumbles for pad in pads)


def test_losing_focus_pauses_a_match_with_people_in_it(couch, pads):
    couch.post(pygame.WINDOWFOCUSLOST)
    couch.frame()
    couch.at(PauseScene)


def test_eight_pads_join_and_a_ninth_is_turned_away(couch):
    pads = [couch.plug() for _pad in range(9)]
    for pad in pads:
        couch.push(pad)
    devices = [chair.device.number for chair in couch.at(LobbyScene).party.chairs]
    assert devices == [pad.instance_id for pad in pads[:8]]


def test_a_quick_plug_and_unplug_does_no_harm(couch):
    from tools.virtual_pad import VirtualPad

    VirtualPad().unplug()
    couch.push(couch.plug())
    assert len(couch.at(LobbyScene).party.chairs) == 1
    assert len(couch.services.input.pads) == 1


def test_an_unmapped_joystick_steers_and_presses(couch):
    stick = couch.plug(UNMAPPED_STICK)
    menu = couch.at(TitleScene).menu
    stick.hat(4)
    couch.frame()
    assert menu.focus == "options"
    stick.hat(0)
    stick.axis(1, -FULL)
    couch.frame()
    assert menu.focus == "play"
    couch.push(stick, button=0)
    (chair,) = couch.at(LobbyScene).party.chairs
    assert couch.services.input.button(chair.device).label == "1"


def test_a_motion_sensor_is_no_pad(couch):
    sensor = couch.plug(MOTION_SENSOR)
    assert not sensor.opened
    assert len(couch.services.input.pads) == 0


def test_a_drifting_stick_does_not_steer_and_a_trembling_one_steers_once(couch):
    pad, menu = couch.plug(), couch.at(TitleScene).menu
    menu.focus = "replay"
    for share in (0.1, 0.4, 0.2, 0.55, 0.3) * 20:
        pad.axis(0, round(share * FULL))
        couch.frame()
    assert menu.focus == "replay"
    for share in (0.7, 0.6) * 8:
        pad.axis(0, round(share * FULL))
        couch.frame()
    assert menu.focus == "album"


@pytest.mark.parametrize(
    ("make", "label"),
    [
        ({"vendor": 0x057E, "product": 0x2009}, "B"),
        ({"vendor": 0x054C, "product": 0x05C4}, "\N{MULTIPLICATION SIGN}"),
        ({"vendor": 0x045E, "product": 0x028E}, "A"),
        ({"vendor": 0x057E, "product": 0x2006}, "↓"),
        ({"vendor": 0x057E, "product": 0x2007}, "A"),
    ],
    ids=["Nintendo", "PlayStation", "Xbox", "left Joy-Con", "right Joy-Con"],
)
def test_the_bottom_button_acts_and_is_shown_as_the_pad_labels_it(couch, make, label):
    couch.push(couch.plug(**make))
    (chair,) = couch.at(LobbyScene).party.chairs
    assert couch.services.input.button(chair.device).label == label


def test_a_pad_pulled_out_while_steering_steers_no_further(couch):
    pad, menu = couch.plug(), couch.at(TitleScene).menu
    menu.focus = "replay"
    pad.button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, True)
    couch.frame()
    pad.unplug()
    couch.wait(2)
    assert menu.focus == "album"


def test_sdl_is_told_to_part_joy_cons_and_to_rumble_over_bluetooth_while_rumble_is_on(couch):
    def hints(*names):
        ask = sdl.library().SDL_GetHint
        ask.restype = ctypes.c_char_p
        return [ask(f"SDL_JOYSTICK_HIDAPI_{name}".encode()) for name in names]

    assert hints("COMBINE_JOY_CONS", "PS4_RUMBLE", "PS5_RUMBLE") == [b"0", b"1", b"1"]
    couch.choose("options")
    couch.choose("rumble")
    assert hints("PS4_RUMBLE", "PS5_RUMBLE") == [b"0", b"0"]


@pytest.mark.parametrize("label", ["A", "Start"])
def test_a_pads_button_is_much_darker_than_a_key_in_greyscale(couch, label):
    def lightness(kind):
        canvas = canvas_on(pygame.Surface((200, 100)), 1)
        surface_of(canvas).fill("white")
        draw_prompt(canvas, Button(kind, label), (100, 50))
        return pygame.transform.average_color(pygame.transform.grayscale(surface_of(canvas)))[0]

    assert lightness(Kind.PAD) < lightness(Kind.KEY) - 25


@pytest.mark.parametrize(
    ("mode", "deal"),
    [("classic", {"spins": (1,), "triggers": (1,)}), ("chain", {"triggers": (1, 9)})],
)
def test_a_splat_rumbles_its_victims_pad_at_full_strength_and_no_other(couch, mode, deal):
    players = Player("billy"), Player("annie")
    presenter = couch.start(Setup(mode, 1, players, deal=deal), list(map(person_for, players)))
    pads = couch.plug(), couch.plug()
    couch.reach(ClaimScene)
    for pad in pads:
        couch.push(pad)
    couch.until(lambda: presenter.context.kids[0].cream.splats, lambda: couch.push(*pads))
    assert [0xFFFF in pad.rumbles for pad in pads] == [True, False]
