"""Somebody who can press one switch, hold it and wait, and has nobody to help."""

import pygame
import pytest

from game.engine.setup import Player, Setup
from game.people.person import Crank
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.options import OptionsScene
from game.scenes.picker.scene import PickerScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE, Couch, person_for

GRAN, KID = person_for(Player("billy"), scan=True, key=0), person_for(Player("annie"), key=1)
MATCH = Setup("classic", 1, (GRAN.snapshot(), KID.snapshot()))


def hold(couch, seconds, key=SPACE):
    couch.key(key, True)
    couch.wait(seconds)
    couch.key(key, False)
    couch.frame()


def scan_to(couch, *items, press=None):
    for item in items:
        couch.until(lambda item=item: couch.scene.menu.focus == item, tries=3000)
        couch.wait(0.5)
        press() if press else couch.tap(SPACE)


def scan_card_to(couch, *pages, press=None):
    for page in pages:
        couch.until(lambda page=page: lit_page(couch) == page, tries=3000)
        couch.wait(0.5)
        press() if press else couch.tap(SPACE)


def lit_page(couch):
    return next((card.page.key for card in couch.scene.table.cards if card.scanning), None)


def test_from_a_fresh_launch_to_scanning_and_through_the_menus(couch):
    hold(couch, 3.1)
    scan_card_to(couch, "help", "scan", "back", "more", "bot", "done")
    scan_card_to(couch, "help", "head_start", "back", "more", "home")
    couch.at(TitleScene)
    scan_to(couch, "options", "sponge", "done")
    stored = Storage(couch.services.storage.folder)
    me, bot = stored.household.at_table
    assert (me.scan, me.options, bot.bot) == (True, {"head_start": 1}, "normal")
    assert stored.settings.sponge


@pytest.mark.parametrize("seconds", [2.5, 3.1])
def test_with_a_saved_game_a_long_hold_offers_scanning_and_a_slow_press_continues(couch, seconds):
    presenter = couch.start(MATCH)
    couch.until(lambda: presenter.match.steps, lambda: couch.tap(SPACE))
    couch.app.stack.cut_to()
    couch.wait(1)
    assert couch.at(TitleScene).menu.focus == "continue"
    hold(couch, seconds)
    if seconds < 3:
        couch.at(PlayScene)
    else:
        scan_card_to(couch, "help", "scan", "back", "more", "home")
        scan_to(couch, "continue")
        assert couch.at(PlayScene).presenter.match.record == presenter.match.record
        assert couch.household.at_table[0].scan


def click_without_moving(couch, pixel=(4, 4), seconds=0.1):
    couch.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
    couch.wait(seconds)
    couch.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)
    couch.frame()


def turn_scanning_on_by_clicks(couch):
    click_without_moving(couch, seconds=3.1)
    click_without_moving(couch, seconds=3.1)
    scan_card_to(couch, "help", "scan", "done", press=lambda: click_without_moving(couch))
    return couch.at(LobbyScene)


def test_a_switch_that_clicks_gets_there_too(couch):
    assert turn_scanning_on_by_clicks(couch).party.chairs[0].person.scan


def test_a_mouse_that_has_turned_scanning_on_can_still_aim_at_the_way_out(couch):
    turn_scanning_on_by_clicks(couch)
    couch.choose("back")
    couch.wait(1)
    assert isinstance(couch.scene, TitleScene)


def test_a_switch_that_clicks_says_ready_though_its_pointer_lies_on_the_way_out(couch):
    lobby = turn_scanning_on_by_clicks(couch)
    pixel = couch.point(lobby.menu.items["back"].area.center)
    couch.wait(2)
    click_without_moving(couch, pixel)
    assert couch.at(LobbyScene).table.cards[0].ready


def test_the_title_scans_for_a_family_that_needs_it(tmp_path):
    storage = Storage(tmp_path)
    storage.household.enrol(GRAN)
    storage.household.set_table([GRAN])
    storage.save()
    couch = Couch(tmp_path)
    try:
        scan_to(couch, "options")
        couch.at(OptionsScene)
        couch.wait(2)
        assert not couch.app._resting, "a still screen must be redrawn while it scans"
    finally:
        couch.close()


@pytest.mark.parametrize("then", ["mashes", "walks off"])
def test_a_child_who_leans_on_a_button_does_not_turn_scanning_on(couch, then):
    couch.tap(SPACE)
    hold(couch, 3.1)
    party = couch.at(LobbyScene).party
    before = [vars(chair.person) | {"key": 0} for chair in party.chairs]
    assert lit_page(couch)
    couch.reach(PickerScene, (lambda: couch.tap(SPACE)) if then == "mashes" else None)
    assert [vars(chair.person) for chair in party.chairs] == before
    assert not couch.scene.menu.scanning


def test_others_in_the_lobby_only_get_ready_whatever_is_lit(couch):
    couch.set_table([GRAN, KID])
    couch.tap(SPACE)
    scan_card_to(couch, "more")
    couch.until(lambda: lit_page(couch) == "bot", lambda: couch.tap(ENTER), tries=2400)
    couch.tap(ENTER)
    assert len(couch.at(LobbyScene).party.chairs) == 2


def test_a_long_hold_pauses_and_the_switch_can_leave_beside_a_masher(couch):
    couch.start(MATCH, [GRAN, KID])
    hold(couch, 3)
    hold(couch, 9, ENTER)
    couch.at(PlayScene)
    hold(couch, 4.1)
    couch.at(PauseScene)
    couch.on_frame = lambda: [couch.key(ENTER, down) for down in (True, False)]
    scan_to(couch, "options", "done", "home")
    couch.until(lambda: couch.scene.menu.focus == "yes", tries=600)
    couch.on_frame = lambda: None
    couch.wait(0.5)
    couch.tap(SPACE)
    couch.at(TitleScene)


def test_holding_to_crank_pauses_only_once_the_cranking_is_done(couch):
    setup = Setup("classic", 1, MATCH.players, deal={"spins": (5,), "triggers": (9,)})
    couch.settings.speed = 0.5
    presenter = couch.start(
        setup, [person_for(GRAN.snapshot(), crank=Crank.HOLD, scan=True, key=0), KID]
    )
    couch.until(lambda: len(presenter.match.steps) == 2, lambda: couch.tap(SPACE))
    couch.key(SPACE, True)
    couch.wait(4.5)
    assert couch.at(PlayScene).presenter.match.steps[-1].move.verb == "crank"
    couch.until(lambda: isinstance(couch.scene, PauseScene), tries=600)


def test_one_switch_gives_a_missing_players_seat_to_a_bot(couch):
    couch.start(MATCH, [GRAN, person_for(KID.snapshot())])
    couch.reach(ClaimScene)
    scan_to(couch, "bot")
    couch.at(PlayScene)
