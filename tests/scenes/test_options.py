import pygame
import pytest

from game.engine.setup import Level, Player, Setup
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.dialog import ConfirmScene
from game.scenes.title.scene import TitleScene
from game.storage.folder import Storage
from tools.couch import ESCAPE, SPACE

PEOPLE = Player("billy"), Player("annie")
BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)


def stored(couch):
    return Storage(couch.services.storage.folder).settings


def rebind(couch, item, scancode):
    couch.choose("options")
    couch.choose("keys")
    couch.choose(item)
    couch.tap(scancode)
    words = couch.scene.caption.text
    couch.choose("done")
    couch.choose("done")
    return words


def test_options_are_saved(couch):
    couch.choose("options")
    for item in ("music back", "sponge", "motion", "text", "rumble", "speed", "timer", "done"):
        couch.choose(item)
    settings = stored(couch)
    assert (settings.music, settings.speed, settings.reveal_seconds) == (5, 1.25, 2)
    assert settings.sponge and settings.reduced_motion and settings.large_text
    assert not settings.rumble


def test_the_choice_of_renderer_is_saved(couch):
    for item in ("options", "renderer back", "done"):
        couch.choose(item)
    assert stored(couch).renderer == "cpu"


def test_the_english_announcer_is_off_by_default_in_other_languages(couch):
    assert couch.services.audio.announcer
    couch.choose("options")
    couch.choose("language")
    assert couch.settings.language == "es"
    assert not couch.services.audio.announcer
    couch.choose("announcer")
    assert couch.services.audio.announcer


def test_game_speed_changes_how_long_a_match_takes(couch):
    def frames_for_ten_moves(speed):
        couch.settings.speed = speed
        match, frames = couch.start(Setup("classic", 1, BOTS)).match, []
        couch.until(lambda: len(match.steps) >= 10, lambda: frames.append(couch.frame()))
        return len(frames)

    assert frames_for_ten_moves(1) / frames_for_ten_moves(2) == pytest.approx(2, rel=0.15)


def test_house_rules_reach_the_record(couch):
    couch.tap(SPACE)
    couch.choose("play")
    couch.wait(4)
    for item in ("house", "flag", "odds", "done"):
        couch.choose(item)
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert match.setup.house == {"target": 50, "odds": True, "calls": True}


def test_a_rebound_key_acts_and_the_old_one_does_not(couch):
    rebind(couch, "KEY 0", pygame.KSCAN_J)
    couch.at(TitleScene).menu.focus = "play"
    couch.tap(SPACE)
    couch.at(TitleScene)
    couch.tap(pygame.KSCAN_J)
    couch.at(LobbyScene)
    assert stored(couch).keys[0] == pygame.KSCAN_J


def test_a_clash_is_swapped(couch):
    rebind(couch, "KEY 0", pygame.KSCAN_W)
    settings = stored(couch)
    assert (settings.keys[0], settings.steering["up"]) == (pygame.KSCAN_W, SPACE)


@pytest.mark.parametrize("key", [pygame.KSCAN_LSHIFT, pygame.KSCAN_UP, pygame.KSCAN_CAPSLOCK])
def test_a_modifier_or_a_reserved_key_is_refused(couch, key):
    assert "needed for something else" in rebind(couch, "KEY 0", key)
    assert stored(couch).keys[0] == SPACE


def test_pad_buttons_are_rebound_and_swapped(couch):
    pad = couch.plug()
    for item in ("options", "keys", "PAD go"):
        couch.choose(item)
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_B)
    for _screen in range(2):
        couch.push(pad, button=pygame.CONTROLLER_BUTTON_A)
    couch.at(TitleScene).menu.focus = "play"
    couch.push(pad, button=pygame.CONTROLLER_BUTTON_B)
    (chair,) = couch.at(LobbyScene).party.chairs
    assert couch.services.input.button(chair.device).label == "B"


def test_keys_go_by_position_whatever_they_type(couch):
    couch.tap(SPACE)
    couch.post(pygame.KEYDOWN, scancode=pygame.KSCAN_Q, key=pygame.K_a)
    couch.frame()
    assert couch.at(LobbyScene).party.chairs[1].device.number == 2


def test_quitting_asks_first_and_defaults_to_no(couch):
    couch.tap(ESCAPE)
    couch.at(ConfirmScene)
    couch.tap(SPACE)
    couch.at(TitleScene)
    couch.wait(0.5)
    couch.tap(ESCAPE)
    couch.tap(pygame.KSCAN_RIGHT)
    couch.tap(SPACE)
    assert not couch.app.running


def test_closing_the_window_in_a_match_asks_first(couch):
    couch.start(Setup("classic", 1, PEOPLE))
    couch.post(pygame.WINDOWCLOSE)
    couch.frame()
    couch.at(ConfirmScene)
    couch.post(pygame.WINDOWCLOSE)
    couch.frame()
    assert not couch.app.running


def test_leaning_on_any_one_key_never_quits_or_leaves_a_match(couch):
    presenter = couch.start(Setup("contest", 1, PEOPLE))
    for scancode in range(4, 232):
        for _press in range(5):
            couch.tap(scancode)
        assert couch.presenter is presenter
        if isinstance(couch.scene, PauseScene):
            couch.tap(ESCAPE)


def test_a_pause_stops_the_match(couch):
    match = couch.start(Setup("classic", 1, BOTS)).match
    couch.tap(ESCAPE)
    couch.wait(10)
    assert not match.steps
    couch.tap(SPACE)
    couch.wait(3)
    assert match.steps


def test_losing_focus_does_not_pause_bots(couch):
    couch.start(Setup("classic", 1, BOTS))
    couch.post(pygame.WINDOWFOCUSLOST)
    couch.frame()
    couch.at(PlayScene)


def test_a_volume_stops_at_either_end(couch):
    for item in ("options", *["music back"] * 8, *["voice"] * 4, "done"):
        couch.choose(item)
    assert (stored(couch).music, stored(couch).voice) == (0, 10)


def test_fullscreen_is_switched_in_the_options(couch):
    for item in ("options", "fullscreen", "done"):
        couch.choose(item)
    assert stored(couch).fullscreen


def test_starting_afresh_undoes_rebinding_even_if_the_window_is_closed_there(couch):
    rebind(couch, "KEY 0", pygame.KSCAN_W)
    for item in ("options", "keys", "reset"):
        couch.choose(item)
    couch.post(pygame.WINDOWCLOSE)
    couch.frame()
    assert (stored(couch).keys[0], stored(couch).steering) == (SPACE, {})


def test_the_question_for_a_new_key_lapses(couch):
    for item in ("options", "keys", "KEY 0"):
        couch.choose(item)
    couch.wait(5.5)
    couch.tap(pygame.KSCAN_J)
    assert couch.settings.keys[0] == SPACE


def test_the_pause_menu_stops_the_music_and_teaches_the_game(couch, monkeypatch):
    tunes = []
    monkeypatch.setattr(couch.services.audio, "music", tunes.append)
    couch.start(Setup("classic", 1, PEOPLE))
    assert tunes[-1]
    couch.tap(ESCAPE)
    assert tunes[-1] is None
    couch.choose("help")
    couch.at(LessonScene)
    couch.reach(PauseScene, lambda: couch.tap(SPACE))


def test_controllers_are_claimed_anew_and_one_can_be_shared(couch):
    couch.start(Setup("classic", 1, PEOPLE))
    couch.tap(ESCAPE)
    couch.choose("pad")
    for key in (pygame.KSCAN_Q, pygame.KSCAN_RIGHT, pygame.KSCAN_RIGHT, pygame.KSCAN_Q):
        couch.tap(key)
    seats = couch.at(PlayScene).presenter.context.seats
    assert [seat.button.label for seat in seats] == ["Q", "Q"]
