"""A key or pad without a seat is answered, takes nothing, and sits down at the next match."""

from functools import cache

import pygame
import pytest

from game.catalog import MODES
from game.engine.record import Saved
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.input.devices import Kind
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation import evening
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.seating.welcome import WelcomeScene
from game.scenes.title.scene import TitleScene
from game.storage.settings import ACTION_KEYS
from tools.alone import KeysAlone
from tools.couch import ESCAPE, SPACE, person_for, with_id

PEOPLE = tuple(with_id(Player(kid)) for kid in KIDS)
SPARE_KEY = ACTION_KEYS[2]
PROMISE = "You are in next round!"


def names(couch, drawn):
    return [name for name, _at in drawn(couch)]


@cache
def finished(players):
    return play_out(MODES["chain"], Setup("chain", 3, players)).record


def open_result(couch, players=PEOPLE[:2], absent=()):
    couch.settings.lessons_seen = ["chain"]
    couch.set_table([*(person_for(p, key=key) for key, p in enumerate(players)), *absent])
    evening.resume(couch.services, Saved(finished(players)))
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))


def ask_for_a_rematch(couch):
    couch.idle(10)
    couch.tap(SPACE)


def next_players(couch):
    couch.at(WelcomeScene)
    return couch.reach(PlayScene, lambda: couch.idle(0.25)).presenter.match.setup.players


def test_a_press_in_a_match_is_answered_and_makes_no_move_and_no_pause(couch, drawn):
    presenter, pad = couch.start(Setup("classic", 3, PEOPLE[:2])), couch.plug()
    couch.until(lambda: presenter.flow.moves(0))
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_START)
    couch.at(PlayScene)
    assert PROMISE in names(couch, drawn)
    for _press in range(20):
        couch.push(pad)
        couch.wait(0.2)
    assert not presenter.match.steps
    assert PROMISE not in names(couch, drawn)  # mashing does not keep the caption away


def test_a_latecomer_works_neither_the_pause_menu_nor_what_it_opens(couch):
    couch.start(Setup("classic", 3, PEOPLE[:2]))
    pad = couch.plug()
    couch.tap(ESCAPE)
    for screen, opener in ((PauseScene, "home"), (object, None)):
        menu, focus = couch.at(screen), couch.scene.menu.focus
        couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
        couch.push(pad)
        assert (couch.scene, menu.menu.focus) == (menu, focus)
        if opener:
            couch.choose(opener)


def test_the_arrows_and_a_spare_key_work_the_menus_even_after_a_stray_press(couch):
    couch.start(Setup("classic", 3, PEOPLE[:2]))
    couch.tap(SPARE_KEY)
    couch.tap(ESCAPE)
    couch.wait(10)
    couch.tap(SPARE_KEY)
    couch.at(PauseScene)  # with nobody steering, it is still a latecomer's
    KeysAlone(couch, place=ACTION_KEYS.index(SPARE_KEY)).go_home()
    couch.at(TitleScene)


def test_a_latecomer_takes_a_lost_pads_seat_only_by_holding(couch):
    presenter = couch.start(Setup("classic", 3, PEOPLE[:2]), [person_for(PEOPLE[0], key=0)])
    own, spare = couch.plug(), couch.plug()
    couch.reach(ClaimScene)
    couch.push(own)
    couch.push(spare)
    own.unplug()
    couch.reach(ClaimScene)
    for _press in range(5):
        couch.push(spare)
    couch.at(ClaimScene)
    spare.button(pygame.CONTROLLER_BUTTON_A, True)
    couch.wait(3)
    couch.at(PlayScene)
    assert presenter.context.seats[1].button.kind is Kind.PAD


def test_when_a_pad_is_lost_the_arrows_and_a_latecomers_key_can_still_leave(couch):
    couch.start(Setup("classic", 3, PEOPLE[:2]), [person_for(PEOPLE[0], key=1)])
    own = couch.plug()
    couch.reach(ClaimScene)
    couch.push(own)
    couch.tap(SPACE)
    own.unplug()
    couch.reach(ClaimScene)
    KeysAlone(couch).go_home()
    couch.at(TitleScene)


def test_those_who_press_again_sit_down_and_the_others_do_not(couch, drawn):
    open_result(couch)
    pad, forgotten = couch.plug(), couch.plug()
    couch.idle(10)
    couch.push(pad, forgotten)
    couch.tap(SPARE_KEY)
    assert PROMISE in names(couch, drawn)
    couch.tap(SPACE)
    couch.push(pad)
    couch.tap(SPARE_KEY)
    assert [player.kid for player in next_players(couch)] == list(KIDS[:4])
    couch.until(lambda: couch.presenter.flow.moves(2))
    couch.push(pad)
    assert [step.move.seat for step in couch.presenter.match.steps] == [2]


def test_a_child_who_presses_every_key_seats_no_ghosts(couch):
    open_result(couch)
    couch.tap(*ACTION_KEYS[2:])
    ask_for_a_rematch(couch)
    for key in ACTION_KEYS[2:]:
        couch.tap(key)
        couch.idle(0.5)
    assert next_players(couch) == PEOPLE[:2]


def test_one_of_the_family_who_comes_late_has_their_own_name_and_helps(couch):
    gran = with_id(Player("kiki", name="Gran", options={"head_start": 1}))
    open_result(
        couch, absent=[person_for(Player("jerry", name="Jo"), key=5), person_for(gran, key=2)]
    )
    couch.tap(SPARE_KEY)
    ask_for_a_rematch(couch)
    couch.tap(SPARE_KEY)
    assert next_players(couch)[2:] == (gran,)


@pytest.mark.parametrize("last", [Player(KIDS[7], Level.EASY), PEOPLE[7]], ids=["bot", "person"])
def test_at_a_table_of_eight_only_a_bot_gives_way(couch, drawn, last):
    open_result(couch, (*PEOPLE[:7], last))
    pad = couch.plug()
    couch.push(pad)
    assert (PROMISE if last.bot else "Sorry, the table is full.") in names(couch, drawn)
    ask_for_a_rematch(couch)
    couch.push(pad)
    players = next_players(couch) if last.bot else couch.presenter.match.setup.players
    assert [(player.kid, player.bot) for player in players] == [(kid, None) for kid in KIDS]


def test_a_latecomer_relieves_the_bot_that_a_lone_player_was_given(couch):
    couch.settings.mode, couch.settings.lessons_seen = "chain", ["chain"]
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    couch.tap(SPARE_KEY)
    ask_for_a_rematch(couch)
    couch.tap(SPARE_KEY)
    assert {(p.kid, p.bot) for p in next_players(couch)} == {("billy", None), ("annie", None)}
