from dataclasses import replace

import pygame
import pytest

from game.engine.setup import KIDS, Level, Player, Setup
from game.input.devices import Action, Kind
from game.people.person import Crank
from game.scenes.lobby.scene import LobbyScene, card_drawing
from game.scenes.match.play import PlayScene
from game.scenes.picker.scene import PickerScene
from game.scenes.seating.claim import ClaimScene
from game.storage.folder import Storage
from tools.alone import PadAlone
from tools.couch import ENTER, ESCAPE, SPACE, person_for

FAMILY = [
    person_for(Player("billy", name="Ben"), key=0),
    person_for(
        Player("annie", name="Gran", options={"head_start": 2, "beat": True}),
        crank=Crank.HOLD,
        scan=True,
        key=1,
    ),
    person_for(Player("jerry", name="Dad", options={"crumbs": True})),
    person_for(Player("melba", name="Zoë"), key=3),
]


@pytest.fixture
def party(couch):
    couch.tap(SPACE)
    couch.tap(ENTER)
    return couch.at(LobbyScene).party


def kids(players):
    return [player.kid for player in players]


def name_first_seat(couch, text):
    couch.wait(1)
    couch.work_card(0, "name")
    couch.post(pygame.TEXTINPUT, text=text)
    couch.tap(ENTER)


def test_eight_share_one_keyboard(couch):
    couch.tap(*couch.settings.keys)
    party = couch.at(LobbyScene).party
    assert kids(party.players) == list(KIDS)
    labels = [couch.services.input.button(chair.device).label for chair in party.chairs]
    assert labels[:2] == ["Space", "Enter"]
    assert len(set(labels)) == 8


def test_a_masher_cannot_start_without_the_others(couch, party):
    for _frame in range(1200):
        couch.tap(SPACE)
    couch.at(LobbyScene)


def test_a_masher_does_not_choose_what_another_is_steering_to(couch, party):
    pad = couch.plug()
    couch.push(pad)
    for button in (pygame.CONTROLLER_BUTTON_DPAD_UP, 0, pygame.CONTROLLER_BUTTON_DPAD_DOWN):
        couch.push(pad, button=button)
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
    pad = PadAlone(couch)
    pad.press(Action.GO)
    lobby = couch.at(LobbyScene)
    pad.work_card("share")
    assert len(lobby.party.people) == 2
    assert len(lobby.party.devices) == 1


def test_choosing_a_kid_skips_those_who_are_taken(couch, party):
    couch.click_card(0, Action.RIGHT)
    assert kids(party.players) == ["jerry", "annie"]


def test_the_order_can_be_arranged_and_a_bot_set_up_from_a_pad(couch, party):
    pad = PadAlone(couch)
    pad.work_card("swap", "bot", "done", "next card", "level", "done")
    assert [(p.kid, p.bot) for p in party.players] == [
        ("jerry", None),
        ("billy", None),
        ("annie", None),
        ("melba", Level.HARD),
    ]


@pytest.mark.parametrize("name", ["Zoë", "Бабушка", "Łucja", "../{x}%s<b>"])
def test_a_typed_name_stays_text(couch, party, name):
    name_first_seat(couch, name)
    assert party.players[0].name == name
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE, ENTER)).presenter.match
    couch.wait(1)
    assert name in couch.presenter.context.caption.text
    assert match.setup.players[0].name == name


def test_a_pad_spells_a_name_in_any_alphabet(couch, party):
    pad = PadAlone(couch)
    pad.work_card("name", *["alphabet"] * 3, "letter 0", "letter 1", "letter 1")
    pad.press(Action.BACK)
    pad.press(Action.PAUSE)
    assert party.players[2].name == "Аб"  # noqa: RUF001
    assert not couch.scene.table.cards[2].pages


def test_the_youngest_starts(couch, party):
    couch.choose("bot")
    couch.choose("play")
    couch.until(lambda: couch.scene.start.question)
    couch.click_card(1, Action.GO)
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert kids(match.setup.players) == ["annie", "jerry", "billy"]


def test_the_family_is_remembered_and_each_key_finds_its_own_chair(couch, party):
    name_first_seat(couch, "Gran")
    couch.choose("bot")
    couch.choose("play")
    couch.reach(PickerScene)
    couch.set_table(Storage(couch.services.storage.folder).household.at_table)

    couch.app.stack.cut_to()
    couch.tap(ENTER)
    gran, annie, bot = couch.at(LobbyScene).party.chairs
    assert (gran.player.name, gran.vacant) == ("Gran", True)
    assert annie.device.number == 1
    assert bot.player.bot is Level.NORMAL


def stored_family(couch):
    return Storage(couch.services.storage.folder).household.at_table


def helps(people):
    return [(p.name, p.kid, p.options, p.crank, p.scan, p.key) for p in people]


def test_whoever_sits_out_is_kept_with_their_helps(couch):
    couch.set_table(list(FAMILY))
    couch.services.save()
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert [(p.name, p.bot) for p in match.setup.players] == [("Ben", None), ("", "normal")]
    assert helps(stored_family(couch)) == helps(FAMILY)


def test_they_still_wait_after_a_step_back_and_outlast_backspace(couch):
    couch.set_table(list(FAMILY))
    couch.reach(PickerScene, lambda: couch.tap(SPACE))
    couch.wait(1)
    couch.tap(ESCAPE)
    couch.at(LobbyScene)
    for _press in range(3):
        couch.tap(pygame.KSCAN_BACKSPACE)
    assert helps(chair.person for chair in couch.at(LobbyScene).party.chairs) == helps(FAMILY)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [(1, ["annie", "billy", "jerry", "melba"]), (2, ["jerry", "annie", "billy", "melba"])],
)
def test_taking_the_kid_of_someone_absent_costs_them_nothing_else(couch, steps, expected):
    couch.set_table(list(FAMILY))
    couch.tap(SPACE)
    couch.work_card(0, *["kid"] * steps, "done")
    assert kids(couch.scene.party.chairs) == expected
    couch.tap(ESCAPE)
    assert helps(stored_family(couch)) == helps([replace(FAMILY[0], kid=expected[0]), *FAMILY[1:]])


def test_a_continued_match_finds_people_by_name_if_their_kid_has_changed(couch):
    players = Player("annie", name="Ben"), Player("billy", name="Zoë")
    seats = couch.start(Setup("classic", 1, players), FAMILY).context.seats
    assert [seat.button.label for seat in seats] == ["Space", "P"]


def test_two_people_with_one_kid_in_an_edited_file_are_both_kept(couch):
    couch.set_table([FAMILY[0], person_for(Player("billy", name="Twin"))])
    couch.tap(SPACE)
    players = couch.at(LobbyScene).party.players
    assert [(p.kid, p.name) for p in players] == [("billy", "Ben"), ("annie", "Twin")]


@pytest.mark.parametrize("family", [[], FAMILY[2:]], ids=["nobody waits", "two wait"])
@pytest.mark.parametrize("pad_count", [0, 2])
@pytest.mark.parametrize("stray", [pygame.KSCAN_A, pygame.KSCAN_W])
def test_the_button_on_a_card_takes_that_card(couch, monkeypatch, family, pad_count, stray):
    couch.set_table(list(family))
    pads = [couch.plug() for _pad in range(pad_count)]
    couch.choose("play")
    couch.wait(1)
    lobby, shown = couch.at(LobbyScene), []
    monkeypatch.setattr(card_drawing, "draw_prompt", lambda _on, *what: shown.append(what[:2]))
    keys = {"Space": SPACE, "Enter": ENTER, "Q": pygame.KSCAN_Q, "P": pygame.KSCAN_P}
    for _player in range(3):
        shown.clear()
        couch.app.draw()
        areas = list(enumerate(lobby.areas()))
        buttons = {n: button for button, at in shown for n, area in areas if area.collidepoint(at)}
        chairs = lobby.party.chairs
        slot = next((at for at, chair in enumerate(chairs) if chair.vacant), len(chairs))
        couch.tap(stray)
        if buttons[slot].kind is Kind.PAD:
            couch.push(pads.pop(0))
        else:
            couch.tap(keys[buttons[slot].label])
        assert couch.services.input.button(chairs[slot].device) == buttons[slot]
    couch.at(LobbyScene)


def test_a_free_key_claims_a_seat_wherever_the_cursor_is(couch):
    couch.start(Setup("classic", 1, (FAMILY[0].snapshot(), Player("annie"))), FAMILY[:1])
    couch.reach(ClaimScene)
    couch.tap(pygame.KSCAN_D)
    couch.tap(ENTER)
    assert couch.at(PlayScene).presenter.context.seats[1].button.label == "Enter"


def test_steering_stops_the_countdown(couch, party):
    couch.tap(SPACE, ENTER)
    couch.tap(pygame.KSCAN_UP)
    couch.wait(25)
    couch.at(LobbyScene)


def test_the_bot_with_the_kid_of_someone_absent_is_not_saved_over_them(couch):
    couch.set_table(list(FAMILY))
    couch.reach(PickerScene, lambda: couch.tap(SPACE))
    couch.choose("helps")
    couch.choose("done")
    assert helps(stored_family(couch)) == helps(FAMILY)
