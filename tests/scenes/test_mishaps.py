"""Small things that go wrong on a real couch."""

import json
from dataclasses import replace

import pygame
import pytest

from game.catalog import MODES
from game.engine.flow import FlowState
from game.engine.match import Record
from game.engine.rules import Move
from game.engine.setup import KIDS, Level, Player, Setup
from game.engine.simulate import play_out
from game.input.devices import Action
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.picker.scene import PickerScene
from game.scenes.replays.watch import WatchScene
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.claim import ClaimScene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from game.storage.settings import ACTION_KEYS
from tools.alone import KINDS, KeysAlone, PadAlone
from tools.couch import ENTER, ESCAPE, SPACE, Couch, person_for
from tools.virtual_pad import GAMEPAD, MOTION_SENSOR, VirtualPad

PLAYERS = tuple(map(Player, KIDS))
GRAN, DAD = person_for(Player("billy", name="Gran")), person_for(Player("annie", name="Dad"))


def into_a_match(couch, *hands, mode="classic"):
    couch.settings.mode = mode
    couch.reach(PlayScene, lambda: [hand.press(Action.GO) for hand in hands])
    couch.wait(1)
    return couch.presenter


def test_start_on_a_pad_starts(couch):
    pad = PadAlone(couch)
    couch.reach(PickerScene, lambda: pad.press(Action.PAUSE))


def test_names_outlast_a_slip_back_to_the_title(couch):
    couch.tap(SPACE)
    couch.work_card(0, "name")
    couch.post(pygame.TEXTINPUT, text="Gran")
    couch.tap(ESCAPE)
    couch.tap(ESCAPE)
    couch.at(TitleScene)
    assert Storage(couch.services.storage.folder).household.at_table[0].name == "Gran"


def test_whoever_is_given_the_chair_of_someone_absent_can_move_to_their_own(couch):
    couch.set_table([GRAN, DAD])
    pad = PadAlone(couch)
    pad.press(Action.GO)
    pad.work_card("not me", "done")
    pad.press(Action.GO)
    chairs = couch.at(LobbyScene).party.chairs
    assert {chair.person.name: chair.device for chair in chairs} == {
        "Gran": None,
        "Dad": pad.device,
    }


@pytest.mark.parametrize("kind", KINDS)
def test_a_remembered_family_can_pass_one_device_round_again(couch, kind):
    couch.set_table([GRAN, DAD])
    hand = kind(couch)
    hand.choose("play")
    party = couch.at(LobbyScene).party
    for slot, chair in enumerate(party.chairs):
        if chair.vacant:
            hand.work_card("share") if party.devices else hand.choose(f"slot {slot}")
    assert [chair.device for chair in party.chairs] == [hand.device] * 2


def test_a_pad_that_finds_the_table_full_can_still_go_back(couch):
    couch.tap(*ACTION_KEYS)
    PadAlone(couch).choose("back")
    couch.at(TitleScene)


@pytest.mark.parametrize("shapes", [[MOTION_SENSOR], [GAMEPAD, GAMEPAD]])
def test_a_pad_that_comes_just_as_other_devices_go_is_not_missed(couch, shapes):
    first, *others = [couch.plug(shape) for shape in shapes]
    for other in others:
        other.unplug()
    pad = VirtualPad()
    first.unplug()
    couch.frame()
    opened = pad.opened
    pad.unplug()
    assert opened


def test_a_pad_that_sleeps_in_the_lobby_wakes_to_its_own_chair(couch):
    first, second = PadAlone(couch), PadAlone(couch)
    for hand in (first, second):
        hand.press(Action.GO)
    first.put_down()
    couch.wait(1)
    woken = PadAlone(couch)
    woken.press(Action.GO)
    chairs = couch.at(LobbyScene).party.chairs
    assert [chair.device for chair in chairs] == [woken.device, second.device]


@pytest.mark.parametrize("screen", [PauseScene, PodiumScene])
def test_the_only_pad_sleeps_on_a_menu_and_plays_on_when_it_wakes(couch, screen):
    pad = PadAlone(couch)
    into_a_match(couch, pad, mode="chain")
    couch.reach(screen, lambda: pad.press(Action.PAUSE if screen is PauseScene else Action.GO))
    pad.put_down()
    couch.wait(60)
    woken = PadAlone(couch)
    couch.reach(ClaimScene, lambda: woken.press(Action.GO))
    woken.press(Action.GO)
    couch.wait(1)
    couch.at(PlayScene)


def test_a_pad_that_was_passed_round_gets_all_of_its_seats_back_with_one_press(couch):
    pad = PadAlone(couch)
    pad.choose("play")
    pad.work_card("share", "share", "done")
    couch.settings.lessons_seen = ["classic"]
    into_a_match(couch, pad)
    pad.put_down()
    couch.reach(ClaimScene)
    PadAlone(couch).press(Action.GO)
    assert couch.at(PlayScene).presenter.context.seats[0].sharing == (0, 1, 2)


@pytest.fixture
def stood_in(couch):
    """Space plays on against a bot, which stands in for a pad that has gone to sleep."""
    pad = PadAlone(couch)
    into_a_match(couch, KeysAlone(couch), pad, mode="chain")
    pad.put_down()
    couch.reach(ClaimScene)
    couch.choose("bot")


@pytest.mark.usefixtures("stood_in")
def test_a_pad_that_wakes_takes_its_seat_back_from_the_bot_and_a_stray_key_does_not(couch):
    couch.tap(ENTER)
    assert couch.presenter.context.seats[1].button is None
    PadAlone(couch).press(Action.GO)
    assert couch.presenter.context.seats[1].button.label == "A"


@pytest.mark.usefixtures("stood_in")
def test_back_in_the_lobby_a_chair_that_a_bot_kept_warm_waits_for_its_pad(couch):
    couch.reach(PodiumScene)
    for item in ("dice", "back"):
        couch.choose(item)
    PadAlone(couch).press(Action.GO)
    assert len(couch.at(LobbyScene).party.chairs) == 2


def test_a_masher_does_not_undo_a_pause_or_answer_for_whoever_is_leaving(couch):
    parent, child = PadAlone(couch), PadAlone(couch)
    into_a_match(couch, parent, child)
    parent.press(Action.PAUSE)
    child.press(Action.GO)
    couch.at(PauseScene)
    parent.choose("home")
    child.press(Action.GO)
    couch.at(ConfirmScene)


@pytest.mark.parametrize(
    ("screen", "item"), [(PauseScene, "help"), (PauseScene, "home"), (PodiumScene, "eye")]
)
def test_one_button_does_not_go_round_in_circles_where_the_mouse_was_nudged(couch, screen, item):
    into_a_match(couch, KeysAlone(couch), mode="chain")
    scene = couch.reach(screen, lambda: couch.tap(ESCAPE if screen is PauseScene else SPACE))
    scene.menu.focus = item
    couch.until(lambda: isinstance(couch.scene, PlayScene), lambda: couch.tap(SPACE), tries=2400)
    assert not couch.presenter.over


def test_one_switch_can_say_who_is_youngest(couch):
    couch.set_table([replace(GRAN, key=0), replace(DAD, scan=True, key=1)])
    couch.tap(SPACE)
    couch.until(lambda: couch.scene.start.question, lambda: couch.tap(SPACE, ENTER))
    couch.wait(2)
    couch.tap(ENTER)
    couch.reach(PickerScene)
    match = couch.reach(PlayScene, lambda: couch.tap(ENTER)).presenter.match
    assert match.setup.players[0].kid == "annie"


def test_hecklers_on_the_keyboard_steer_while_others_there_have_yet_to_crank(couch):
    deal = {"triggers": (1, 1, 9, 9)}
    presenter = couch.start(Setup("chain", 1, PLAYERS[:4], {"hecklers": True}, deal=deal))
    couch.until(lambda: presenter.match.view.out and presenter.flow.phase is FlowState.CHOOSING)
    couch.tap(pygame.KSCAN_RIGHT)
    couch.tap(ENTER)
    assert presenter.match.steps[-1].move == Move(1, "guess", 3)


@pytest.mark.parametrize(
    "edit",
    [
        {"pad_buttons": {"go": 1}},
        {"pad_buttons": {"go": 12}},
        {"pad_buttons": {"go": 400}},
        {"pad_bindings": {"any": {"go": "button 1"}}},
        {"pad_bindings": {"any": {"go": "button 400"}}},
        {"pad_bindings": {"any": {"go": "the red one"}}},
        {"pad_bindings": {"any": {"go": "axis 5"}}},
        {"keys": [ESCAPE, *ACTION_KEYS[1:]]},
        {"keys": [pygame.KSCAN_LSHIFT, *ACTION_KEYS[1:]]},
        {"steering": {"up": SPACE}},
        {"mode": "chess", "stage": "attic", "window": [1, 1], "display": "gone", "speed": 1.1},
        {"family": [{"player": {"kid": "kiki"}, "key": 0}] * 2},
    ],
    ids=str,
)
def test_settings_edited_into_a_muddle_leave_the_usual_buttons_working(tmp_path, edit):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1} | edit))
    couch = Couch(tmp_path, (480, 270))
    try:
        pad = couch.plug()
        couch.until(
            lambda: isinstance(couch.scene, PlayScene),
            lambda: (couch.tap(SPACE), couch.push(pad), couch.wait(0.2)),
            tries=200,
        )
        assert [seat.button.label for seat in couch.presenter.context.seats] == ["Space", "A"]
        assert couch.services.input.keyboard.press(pygame.KSCAN_W).action is Action.UP
    finally:
        couch.close()


@pytest.mark.parametrize("mode", MODES)
def test_watching_a_record_with_no_moves_comes_to_an_end(couch, mode):
    stack = couch.app.stack
    stack.push(WatchScene(couch.services, Record(Setup(mode, 1, PLAYERS[:2])), stack.pop))
    couch.until(lambda: isinstance(couch.scene, TitleScene), tries=900)


@pytest.mark.parametrize("mode", MODES)
def test_a_match_can_be_continued_from_anywhere_even_its_last_move(couch, mode):
    bots = tuple(Player(kid, Level.HARD, options={"head_start": 1}) for kid in KIDS[:3])
    house = {"target": 15, "odds": True, "sneaky_sock": True, "dive": True, "hecklers": True}
    whole = play_out(MODES[mode], MODES[mode].with_own_options(Setup(mode, 3, bots, house))).record
    for made in (0, 1, 2, 3, len(whole.moves) // 2, -1, None):
        couch.app.stack.cut_to()
        couch.services.storage.autosave(Record(whole.setup, whole.moves[:made]))
        couch.scene.enter()
        couch.choose("continue")
        assert couch.presenter.match.record.moves == whole.moves[:made]
        couch.wait(0.3)
        couch.picture()
    podium = couch.reach(PodiumScene)
    if "eye" in podium.menu.items:
        couch.choose("eye")
        couch.wait(2)
        couch.picture()
    assert len(couch.services.storage.archive.replays.newest_first()) == 1


def test_nobody_is_asked_to_dive_with_the_button_that_cranks(couch):
    def prompted(keys):
        family = [person_for(player, key=key) for player, key in zip(PLAYERS, keys, strict=False)]
        presenter = couch.start(Setup("classic", 1, PLAYERS[:2], {"dive": True}), family)
        couch.until(lambda: presenter.flow.moves(1), lambda: couch.tap(SPACE))
        seats = set()
        presenter.context.prompt = lambda canvas, seat, *place: seats.add(seat)
        couch.picture()
        return seats

    assert prompted([0, 1]) == {0, 1}
    assert prompted([0, 0]) == {0}
