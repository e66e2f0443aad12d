"""What people expect of a keyboard, a mouse and a window in any game."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine.setup import Level, Player, Setup
from game.input import keyboard
from game.input.devices import Action
from game.scenes.lobby.scene import LobbyScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.stack import Scene
from game.scenes.title.credits import CreditsScene
from game.scenes.title.scene import TitleScene
from game.system import sdl
from tools.canvases import transcribed
from tools.couch import ENTER, ESCAPE, SPACE

PEOPLE = Player("billy"), Player("annie")
BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)


class Listener(Scene):
    def __init__(self):
        self.heard = []

    def press(self, press):
        if press.action is Action.GO:
            self.heard.append("down")

    def release(self, press):
        self.heard.append("up")


@pytest.fixture
def heard(couch):
    couch.app.stack.push(Listener())
    return couch.scene.heard


def shortcut(couch, mod, scancode, key=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        couch.post(kind, scancode=scancode, key=key, mod=mod)
    couch.frame()


def lines_on_screen(couch):
    with transcribed() as written:
        couch.app.draw()
    return {line for block, _area in written for line in block.lines}


def tell(couch, kind):
    couch.post(kind)
    couch.frame()


@pytest.mark.parametrize(
    "keys",
    [
        (pygame.KMOD_LALT, ENTER),
        (pygame.KMOD_RALT | pygame.KMOD_NUM, pygame.KSCAN_KP_ENTER),
        (pygame.KMOD_LGUI | pygame.KMOD_LCTRL, pygame.KSCAN_F, pygame.K_f),
    ],
    ids=["Alt+Enter", "Alt+keypad Enter", "Cmd+Ctrl+F"],
)
def test_the_usual_shortcuts_go_fullscreen_and_are_nobodys_press(couch, heard, keys):
    shortcut(couch, *keys)
    assert couch.settings.fullscreen
    assert heard == []


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_a_system_shortcut_is_nobodys_press(couch, heard, mod):
    shortcut(couch, mod, SPACE)
    assert heard == []
    shortcut(couch, pygame.KMOD_LSHIFT | pygame.KMOD_CAPS, SPACE)
    assert heard == ["down", "up"]


def test_a_shortcut_is_not_taken_for_a_new_key(couch):
    for item in ("options", "keys", "KEY 0"):
        couch.choose(item)
    shortcut(couch, pygame.KMOD_LALT, pygame.KSCAN_TAB)
    assert couch.settings.keys[0] == SPACE


def test_both_enter_keys_are_one_player(couch):
    couch.tap(pygame.KSCAN_KP_ENTER)
    lobby = couch.at(LobbyScene)
    couch.tap(ENTER)
    (chair,) = lobby.party.chairs
    assert chair.device.number == 1


@pytest.mark.parametrize("kind", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_held_buttons_are_released_once_when_the_window_is_left(couch, heard, kind):
    pad = couch.plug()
    pad.button(pygame.CONTROLLER_BUTTON_A, True)
    couch.key(SPACE, True)
    couch.frame()
    tell(couch, kind)
    assert heard == ["down", "down", "up", "up"]
    couch.key(SPACE, False)
    pad.button(pygame.CONTROLLER_BUTTON_A, False)
    couch.frame()
    assert len(heard) == 4


@pytest.mark.parametrize("sdl_says_so", [True, False])
def test_a_lost_pad_releases_its_button(couch, heard, sdl_says_so):
    pad = couch.plug()
    pad.button(pygame.CONTROLLER_BUTTON_A, True)
    couch.frame()
    pad.unplug()
    if not sdl_says_so:
        pygame.event.clear(pygame.CONTROLLERBUTTONUP)
    couch.frame()
    assert heard == ["down", "up"]


def test_a_release_behind_a_menu_reaches_the_scene_when_it_is_back(couch, heard):
    couch.key(SPACE, True)
    couch.frame()
    couch.app.stack.push(Listener())
    couch.key(SPACE, False)
    couch.frame()
    assert heard == ["down"]
    couch.app.stack.pop()
    couch.frame()
    assert heard == ["down", "up"]


def test_a_minimised_game_takes_no_presses_but_notices_new_pads(couch):
    tell(couch, pygame.WINDOWMINIMIZED)
    pad = couch.plug()
    couch.push(pad)
    couch.at(TitleScene)
    tell(couch, pygame.WINDOWRESTORED)
    couch.push(pad)
    couch.at(LobbyScene)


def test_a_minimised_game_is_silent_and_lets_no_time_pass(couch, monkeypatch):
    volumes = []
    monkeypatch.setattr(couch.services.audio, "set_volumes", lambda *all: volumes.append(all))
    match = couch.start(Setup("classic", 1, BOTS)).match
    tell(couch, pygame.WINDOWMINIMIZED)
    couch.wait(6)
    assert (len(match.steps), volumes[-1]) == (0, (0, 0, 0))
    tell(couch, pygame.WINDOWRESTORED)
    couch.wait(6)
    assert match.steps
    assert volumes[-1] == (0.6, 0.8, 0.8)


def test_the_pointer_stays_only_while_it_may_be_wanted(couch):
    couch.post(pygame.MOUSEMOTION, pos=(5, 5))
    couch.wait(3)
    assert pygame.mouse.get_visible()
    couch.start(Setup("classic", 1, PEOPLE))
    couch.frame()
    assert not pygame.mouse.get_visible()
    couch.post(pygame.MOUSEMOTION, pos=(6, 6))
    couch.tap(SPACE)
    assert pygame.mouse.get_visible()


def test_the_credits_name_the_licences_and_turn_by_wheel_and_keys(couch):
    couch.choose("credits")
    credits = couch.at(CreditsScene)
    assert any("LESSER GENERAL PUBLIC" in line.upper() for line in credits.entries)
    for turn in (1, -1, -1):
        couch.post(pygame.MOUSEWHEEL, y=turn)
    couch.tap(pygame.KSCAN_PAGEUP)
    couch.wait(1)
    assert {*credits.entries[credits.per_page : 2 * credits.per_page]} <= lines_on_screen(couch)
    couch.click((960, 20), pygame.BUTTON_X1)
    couch.at(TitleScene)


@pytest.mark.parametrize(
    ("printed", "shown"), [("μ", "M"), ("π", "M"), ("ة", "M"), ("ж", "Ж"), (",", ",")]
)
def test_a_key_is_labelled_with_a_letter_that_is_on_it(monkeypatch, printed, shown):
    monkeypatch.setattr(sdl, "key_name", lambda _scancode: printed)
    assert keyboard.label(pygame.KSCAN_M) == shown


def test_the_title_shows_its_prompt_only_while_a_press_would_play(couch):
    assert "Space" in lines_on_screen(couch)
    couch.tap(pygame.KSCAN_DOWN)
    assert "Space" not in lines_on_screen(couch)


def showdown(couch):
    presenter = couch.start(Setup("showdown", 1, PEOPLE))
    couch.until(lambda: presenter.flow.moves(0))
    return presenter.match


def pushers(match):
    return [step.move.seat for step in match.steps if step.move.verb == "push"]


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_in_play_a_thumb_on_a_modifier_costs_nobody_a_press(couch, mod):
    match = showdown(couch)
    for key in (SPACE, ENTER):
        shortcut(couch, mod, key)
    assert (pushers(match), couch.settings.fullscreen) == ([0, 1], False)


def test_a_thumb_on_cmd_and_a_players_q_end_the_game_only_from_a_menu(couch, monkeypatch):
    showdown(couch)
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LGUI)
    tell(couch, pygame.QUIT)
    couch.at(PlayScene)
    couch.tap(ESCAPE)
    tell(couch, pygame.QUIT)
    assert not couch.app.running


def test_in_play_no_other_key_that_is_held_down_costs_a_press(couch):
    match = showdown(couch)
    for key in set(range(4, 232)) - {SPACE, ESCAPE, pygame.KSCAN_F11}:
        couch.key(key, down=True)
    for _press in range(3):
        couch.wait(1)
        couch.tap(SPACE)
    assert pushers(match).count(0) == 3


def test_the_window_that_was_replaced_is_hidden_but_the_game_goes_on(couch):
    couch.post(pygame.WINDOWFOCUSGAINED, window=couch.services.window.native)
    couch.post(pygame.WINDOWHIDDEN, window=None)  # as pygame gives one that is destroyed
    couch.tap(SPACE)
    couch.at(LobbyScene)


@pytest.mark.parametrize("clock", ["perf_counter", "time"])
def test_a_fight_is_paused_when_the_laptop_wakes(couch, monkeypatch, clock):
    """Except on Windows, only the calendar's clock runs during sleep."""
    match = couch.start(Setup("fight", 1, PEOPLE)).match
    couch.until(lambda: match.steps)
    played, now, frames = len(match.steps), {"perf_counter": 0, "time": 0}, []

    def sleep(_seconds):
        frames.append(type(couch.scene))
        if len(frames) == 1:
            now.update({clock: 600, "time": 600})
        if len(frames) == 3:
            couch.app.stack.scenes.clear()

    readers = {name: lambda name=name: now[name] for name in now}
    monkeypatch.setattr("game.app.time", SimpleNamespace(sleep=sleep, **readers))
    monkeypatch.setattr(couch.app, "show", lambda: 0)
    couch.app.run()
    assert (frames[:3], len(match.steps)) == ([PlayScene, PauseScene, PauseScene], played)


def test_the_key_that_wakes_the_laptop_does_not_end_the_pause(couch):
    couch.start(Setup("fight", 1, PEOPLE))
    couch.wait(5)
    couch.key(SPACE, down=True)
    couch.app.advance(600)
    couch.wait(2)
    couch.at(PauseScene)
