"""Rolling and dashing in the real game, by keys and virtual pads."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.catalog import MODES
from game.engine.flow import FlowState
from game.input.devices import MOUSE, Action, Device, KeySet, Kind
from game.input.owners import key_owners
from game.input.seating import Chair, Party
from game.modes.fight import controls
from game.modes.fight.play.moves import DASH, STEER, steer_for
from game.people.person import Person
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from tests.modes.fight.bouts import fight
from tools.couch import ENTER, ESCAPE, SPACE, on_their_keys
from tools.virtual_pad import UNMAPPED_STICK

W, A, S, D, E, Q = (getattr(pygame, f"KSCAN_{letter}") for letter in "WASDEQ")
UP, LEFT, DOWN = pygame.KSCAN_UP, pygame.KSCAN_LEFT, pygame.KSCAN_DOWN
B = pygame.CONTROLLER_BUTTON_B


def playing(couch, keys, *pads, scanners=(), sides="free"):
    """The first seats are on those action keys, and the rest on the pads."""
    setup = fight(len(keys) + len(pads), sides)
    people = enumerate(on_their_keys(setup.players))
    couch.start(setup, [replace(one, scan=seat in scanners) for seat, one in people])
    devices = [Device(Kind.KEY, key) for key in keys]
    devices += [Device(Kind.PAD, pad.instance_id) for pad in pads]
    for chair, device in zip(couch.at(PlayScene)._chairs, devices, strict=True):
        chair.take(device)
    wait_for_play(couch)


def wait_for_play(couch):
    couch.frame()
    couch.until(lambda: couch.presenter.flow.phase is FlowState.CHOOSING)


def steers(couch):
    return [driver.steer for driver in couch.presenter.match.view.drivers]


def made(couch, verb):
    return [step for step in couch.presenter.match.steps if step.move.verb == verb]


def dashers(couch):
    return [step.move.seat for step in made(couch, DASH)]


def push_keys(couch, *scancodes, down=True):
    for scancode in scancodes:
        couch.key(scancode, down)
    couch.frame()


def test_two_sets_of_keys_and_two_pads_each_steer_and_dash_their_own_kid_at_once(couch):
    stick, cross = couch.plug(), couch.plug()
    playing(couch, (0, 1), stick, cross)
    stick.stick(34)
    cross.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, True)
    push_keys(couch, W, D, UP)
    assert steers(couch) == [steer_for(degrees) for degrees in (315, 270, 34, 90)]
    couch.push(cross, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    couch.tap(pygame.KSCAN_SLASH)
    couch.push(stick, button=B)
    couch.tap(E)
    assert dashers(couch) == [3, 1, 2, 0]
    push_keys(couch, UP, down=False)
    assert steers(couch)[:2] == [steer_for(315), 0]


def test_the_picture_moves_in_the_frame_of_the_push(couch):
    playing(couch, (0, 1))
    fighter = couch.presenter.show.picture.fighters[0]
    before = fighter.at.x
    push_keys(couch, D)
    assert fighter.at.x > before


def test_a_joystick_without_a_mapping_steers_by_stick_and_hat(couch):
    pad = couch.plug(UNMAPPED_STICK)
    playing(couch, (0,), pad)
    pad.stick(200)
    couch.wait(0.1)
    assert steers(couch)[1] == steer_for(200)
    pad.hat(pygame.HAT_RIGHTUP)
    couch.wait(0.1)
    assert steers(couch)[1] == steer_for(315)


def test_a_drifting_stick_and_a_scanners_stick_move_nobody(couch):
    worn, switch = couch.plug(), couch.plug()
    playing(couch, (), worn, switch, scanners=[1])
    for degrees in range(0, 360, 20):
        worn.stick(degrees, 0.52)
        switch.stick(degrees)
        couch.frame()
    assert steers(couch) == [None, None]


def test_a_stick_that_trembles_or_springs_back_keeps_its_aim(couch):
    pad = couch.plug()
    playing(couch, (0,), pad)
    for degrees, reach in ((4, 1), (7, 1), (4, 1), (7, 1), (25, 0.6), (180, 0.7), (0, 0)):
        pad.stick(degrees, reach)
        couch.wait(2 / 60)
    assert [step.move.amount for step in made(couch, STEER)] == [steer_for(0), 0]


def test_two_keys_that_come_up_a_moment_apart_keep_their_diagonal(couch):
    playing(couch, (0, 1))
    push_keys(couch, W, A)
    couch.wait(0.2)
    push_keys(couch, W, down=False)
    couch.wait(2 / 60)
    push_keys(couch, A, down=False)
    couch.wait(0.1)
    assert [step.move.amount for step in made(couch, STEER)] == [steer_for(225), 0]


@pytest.mark.parametrize(("long_record", "apart"), [(10_000, 1), (0, 6)])
def test_a_wiggled_stick_makes_few_moves(couch, monkeypatch, long_record, apart):
    monkeypatch.setattr(controls, "_LONG_RECORD", long_record)
    pad = couch.plug()
    playing(couch, (0,), pad)
    for frame in range(60):
        pad.stick(frame * 50)
        couch.frame()
    ticks = [step.before.ticks for step in made(couch, STEER)]
    assert min(later - tick for tick, later in pairwise(ticks)) == apart
    pad.stick(0, 0)
    couch.wait(2 / 60)
    assert steers(couch)[1] == 0


@pytest.mark.parametrize(("ticks_early", "dashes"), [(3, 2), (10, 1)])
def test_a_dash_that_is_a_little_early_is_kept(couch, ticks_early, dashes):
    playing(couch, (0, 1))
    couch.tap(E)
    couch.until(lambda: couch.presenter.match.view.drivers[0].dash == ticks_early)
    couch.tap(E)
    couch.wait(0.6)
    assert dashers(couch) == [0] * dashes


def test_steering_catches_up_after_a_pause(couch):
    playing(couch, (0, 1))
    push_keys(couch, D)
    couch.wait(0.5)
    couch.tap(ESCAPE)
    push_keys(couch, D, down=False)
    couch.wait(0.5)
    couch.tap(ESCAPE)
    push_keys(couch, LEFT)
    wait_for_play(couch)
    couch.wait(0.1)
    assert steers(couch) == [0, steer_for(180)]


def test_a_key_that_is_held_between_rounds_steers_again(couch):
    playing(couch, (0, 1), sides="knockout")
    push_keys(couch, D)
    match = couch.presenter.match
    couch.until(lambda: match.view.round_ticks < 0)
    couch.until(lambda: match.view.round_ticks > 1)
    assert steers(couch) == [steer_for(0), None]


def test_a_kid_stops_when_a_key_takes_over_from_a_lost_pad(couch):
    pad = couch.plug()
    playing(couch, (0,), pad)
    pad.stick(90)
    couch.wait(0.2)
    couch.unplug(pad)
    couch.wait(1)
    couch.reach(PlayScene, lambda: couch.hold(ENTER, 0.5))
    wait_for_play(couch)
    couch.frame()
    assert steers(couch) == [None, 0]


def test_an_action_key_on_e_keeps_its_job_and_the_dash_moves_on(couch):
    couch.settings.keys = (E, *couch.settings.keys[1:])
    playing(couch, (0, 1))
    push_keys(couch, E)
    assert couch.presenter.match.view.pitchers[0].down and not dashers(couch)
    couch.tap(pygame.KSCAN_F)
    assert dashers(couch) == [0]


@pytest.mark.parametrize(
    ("present", "letters", "arrows"),
    [([1], 1, 1), ([2, 1, 0], 0, 1), ([3, 1, 2], 2, 1), ([3, 2], 2, 3), ([None, 0], 0, None)],
)
def test_a_set_of_keys_whose_owner_is_away_goes_to_the_next(present, letters, arrows):
    def device(key):
        return MOUSE if key is None else Device(Kind.KEY, key)

    owners = key_owners(list(map(device, present)))
    assert owners == {KeySet.LETTERS: device(letters), KeySet.ARROWS: device(arrows)}


def test_the_lesson_offers_the_stick_and_then_the_dash_and_neither_skips_it(couch, monkeypatch):
    shown = set()
    for name in ("draw_steering", "draw_dash"):
        path = f"game.modes.fight.drawing.steering_signs.{name}"
        monkeypatch.setattr(path, lambda *_where, name=name, time: shown.add(name))

    def signs():
        couch.wait(0.2)
        shown.clear()
        couch.picture()
        return shown

    pad = couch.plug()
    party = Party([Chair(Person("jerry"), device=Device(Kind.PAD, pad.instance_id))])
    stack = couch.app.stack
    stack.push(LessonScene(couch.services, MODES["fight"], party, stack.pop))
    couch.wait(1.5)
    assert signs() == {"draw_steering"}
    pad.stick(90)
    couch.wait(4.5)
    assert signs() == {"draw_dash"}
    couch.push(pad, button=B)
    assert not signs() and isinstance(couch.scene, LessonScene)


def test_in_the_lobby_each_set_works_its_owners_card_and_is_lent_once_they_are_ready(couch):
    lobby = couch.reach(LobbyScene, lambda: couch.tap(SPACE))
    couch.wait(1)
    couch.tap(ENTER, Q)

    def opened_by(scancode):
        couch.wait(1)
        couch.tap(scancode)
        opened = [card for card in lobby.table.cards if card.pages]
        for card in opened:
            card.work(Action.BACK)
        return [card.chair.device.number for card in opened]

    assert (opened_by(S), opened_by(DOWN)) == ([0], [1])
    couch.tap(ENTER)
    couch.tap(Q)
    assert (opened_by(S), opened_by(DOWN)) == ([0], [2])


def test_a_seat_that_passes_to_one_switch_gets_its_circling_arrow_back(couch):
    playing(couch, (0, 1))
    couch.hold(D, 0.2)
    assert steers(couch)[0] is not None
    couch.at(PlayScene)._chairs[0].person.scan = True
    couch.frame()
    assert steers(couch)[0] is None
