import pygame
import pytest

from game.engine.setup import KIDS, Level
from game.scenes.match.play import PlayScene
from game.scenes.menus.lobby import LobbyScene
from game.scenes.menus.naming import NamingScene
from game.scenes.menus.youngest import YoungestScene
from game.storage.folder import Storage
from tools.couch import ENTER, SPACE


@pytest.fixture
def party(couch):
    couch.tap(SPACE)
    couch.tap(ENTER)
    return couch.at(LobbyScene).party


def kids(players):
    return [player.kid for player in players]


def name_first_seat(couch, text):
    couch.choose("slot 0")
    couch.choose("name")
    couch.post(pygame.TEXTINPUT, text=text)
    couch.tap(ENTER)
    couch.choose("done")


def test_eight_share_one_keyboard(couch):
    couch.tap(*couch.settings.keys)
    party = couch.at(LobbyScene).party
    assert kids(party.players) == list(KIDS)
    labels = [couch.services.input.button(chair.device).label for chair in party.chairs]
    assert labels[:2] == ["Space", "Enter"]
    assert len(set(labels)) == 8


def test_a_masher_cannot_start_without_the_others(couch, party):
    for _frame in range(600):
        couch.tap(SPACE)
    couch.at(LobbyScene)


def test_a_masher_does_not_choose_what_another_is_steering_to(couch, party):
    pad = couch.plug()
    couch.push(pad)
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    couch.tap(SPACE)
    assert len(party.chairs) == 3
    couch.push(pad)
    assert party.players[3].bot is Level.NORMAL


def test_a_seat_joined_by_accident_is_dropped_with_one_press(couch, party):
    pad = couch.plug()
    couch.push(pad)
    couch.tap(couch.settings.keys[2])
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_B)
    assert kids(party.players) == ["billy", "annie", "melba"]
    couch.tap(pygame.KSCAN_BACKSPACE)
    assert kids(party.players) == ["billy", "annie"]


def test_one_pad_can_be_passed_round(couch):
    pad = couch.plug()
    couch.push(pad)
    lobby = couch.at(LobbyScene)
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    couch.push(pad)
    assert len(lobby.party.people) == 2
    assert len(lobby.party.devices) == 1


def test_choosing_a_kid_skips_those_who_are_taken(couch, party):
    couch.choose("slot 0")
    couch.choose("next kid")
    assert kids(party.players) == ["jerry", "annie"]


def test_the_order_can_be_arranged_and_a_seat_given_to_a_bot(couch, party):
    couch.choose("slot 0")
    couch.choose("swap")
    couch.choose("bot back")
    assert [(p.kid, p.bot) for p in party.players] == [("annie", None), ("billy", Level.HARD)]


@pytest.mark.parametrize("name", ["Zoë", "Бабушка", "Łucja", "../{x}%s<b>"])
def test_a_typed_name_stays_text(couch, party, name):
    name_first_seat(couch, name)
    assert party.players[0].name == name
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE, ENTER)).presenter.match
    couch.wait(1)
    assert name in couch.presenter.context.caption.text
    assert match.setup.players[0].name == name


@pytest.mark.parametrize(("text", "cause"), [("漢", "cannot draw"), ("x" * 17, "as long as")])
def test_a_name_that_cannot_be_shown_is_refused_with_the_cause(couch, party, text, cause):
    couch.choose("slot 0")
    couch.choose("name")
    couch.post(pygame.TEXTINPUT, text=text)
    couch.frame()
    assert cause in couch.at(NamingScene).caption.text
    couch.tap(ENTER)
    assert party.players[0].name == ""


def test_a_pad_spells_a_name_in_any_alphabet(couch, party):
    pad = couch.plug()
    couch.choose("slot 0")
    couch.choose("name")
    menu = couch.at(NamingScene).menu
    for item in ("page", "page", "page", "letter 0", "letter 1", "letter 1"):
        menu.focus = item
        couch.push(pad)
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_B)
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_START)
    assert party.players[0].name == "Аб"  # noqa: RUF001


def test_the_youngest_starts(couch, party):
    couch.choose("bot")
    couch.choose("play")
    couch.reach(YoungestScene)
    couch.choose("annie")
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert kids(match.setup.players) == ["annie", "jerry", "billy"]


def test_the_family_is_remembered_and_each_key_finds_its_own_chair(couch, party):
    name_first_seat(couch, "Gran")
    couch.choose("bot")
    couch.choose("play")
    couch.reach(YoungestScene)
    couch.settings.family = Storage(couch.services.storage.folder).load_settings().family

    couch.app.stack.cut_to()
    couch.tap(ENTER)
    gran, annie, bot = couch.at(LobbyScene).party.chairs
    assert (gran.player.name, gran.vacant) == ("Gran", True)
    assert annie.device.number == 1
    assert bot.player.bot is Level.NORMAL
