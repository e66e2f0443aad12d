"""Pie Rush through real keys and pads."""

import json
import zlib
from contextlib import closing

import pygame
import pytest

from game.engine.real_time import HOLD
from game.engine.setup import KIDS, Player, Setup
from game.modes.rush.games import GAMES
from game.modes.rush.games.fill.rules import Mark
from game.modes.rush.rules import Phase
from game.scenes.match.pause import PauseScene
from game.scenes.match.play import PlayScene
from game.scenes.picker.parts import PartsScene
from game.scenes.picker.questions import NewQuestionScene, QuestionsScene
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from game.storage.settings import MAX_QUESTION_LENGTH
from tools.couch import ENTER, ESCAPE, SPACE, Couch

PAIR = Player("billy"), Player("annie")


def playing(couch, game, players=PAIR):
    presenter = couch.start(Setup("rush", 1, players, {"only": game}))
    couch.until(lambda: presenter.match.view.is_live(0))
    return presenter.match


def at_the_picker(couch, *keys, share=False):
    couch.choose("play")
    couch.wait(0.5)
    couch.tap(*keys)
    couch.wait(0.5)
    if share:
        couch.work_card(0, "share")
    couch.settings.mode = "rush"
    couch.choose("play")
    couch.reach(PickerScene, lambda: (couch.tap(keys[0]), couch.wait(1)))
    couch.wait(5)


def test_it_starts_with_no_lesson(couch):
    at_the_picker(couch, SPACE, ENTER)
    couch.choose("rush")
    assert len(couch.at(PlayScene).presenter.match.view.programme.games) == 12
    couch.wait(2)
    couch.tap(ESCAPE)
    assert "help" not in couch.at(PauseScene).menu.items


def test_one_game_can_be_practised_and_afterwards_all_are_back(couch):
    at_the_picker(couch, SPACE, ENTER)
    couch.choose("way")
    assert list(couch.at(PartsScene).menu.items) == [*GAMES, "back"]
    couch.choose("fill")
    assert couch.presenter.match.view.programme.games == ("fill",) * 3
    couch.reach(PodiumScene)
    couch.choose("dice")
    couch.wait(5)
    couch.choose("rush")
    assert len(couch.presenter.match.view.programme.games) == 12


def test_the_keyboard_alone_reaches_the_practice(couch):
    at_the_picker(couch, SPACE, ENTER)
    couch.tap(pygame.KSCAN_UP)
    couch.tap(SPACE)
    couch.at(PartsScene)


def test_people_on_one_key_get_no_secret_choice(couch):
    at_the_picker(couch, SPACE, ENTER, share=True)
    couch.choose("way")
    couch.choose("slice")
    assert couch.at(PartsScene).caption.text.startswith("You each need your own button")
    couch.choose("back")
    couch.choose("rush")
    assert couch.presenter.match.setup.house["shared_button"]


def test_one_alone_has_no_bot_and_keeps_a_best_score(couch):
    at_the_picker(couch, SPACE)
    couch.choose("rush")
    match = couch.presenter.match
    assert [player.bot for player in match.setup.players] == [None]
    couch.scene._pilot.levels = {0: "normal"}
    couch.scene._controls.update = lambda dt: None  # or it would let go of the bot's button
    couch.reach(PodiumScene, lambda: couch.app.stack.update(0.25))
    assert couch.settings.bests["rush"] == match.view.scores[0] > 0


def test_a_typed_question_is_saved_as_plain_text_and_dealt(couch):
    at_the_picker(couch, SPACE, ENTER)
    for item in ("house", "questions", "add"):
        couch.choose(item)
    couch.post(pygame.TEXTINPUT, text="Who {0} %s <b>snores</b>?!")
    couch.tap(pygame.KSCAN_BACKSPACE, SPACE)
    couch.at(NewQuestionScene)
    couch.tap(ENTER)
    couch.wait(0.5)
    wanted = ["Who {0} %s <b>snores</b>?"]
    assert couch.at(QuestionsScene).entries == wanted
    saved = json.loads((couch.services.storage.folder / "settings.json").read_bytes())
    assert saved["questions"] == wanted
    for item in ("back", "done", "rush"):
        couch.choose(item)
    assert list(couch.presenter.match.view.terms.questions) == wanted


def test_a_long_question_is_cut_and_kept_by_escape_and_can_be_deleted(couch):
    couch.app.stack.push(QuestionsScene(couch.services))
    couch.choose("add")
    couch.post(pygame.TEXTINPUT, text="é" * 200)
    couch.tap(ESCAPE)
    assert couch.settings.questions == ["é" * MAX_QUESTION_LENGTH]
    couch.choose("question 0")
    couch.choose("yes")
    assert couch.at(QuestionsScene).entries == couch.settings.questions == []


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if not game.has_secret_choice])
def test_a_press_shows_in_its_own_frame(couch, game):
    playing(couch, game)
    before = pygame.image.tobytes(couch.picture(), "RGB")
    couch.key(SPACE, down=True)
    couch.app.advance(0)
    assert pygame.image.tobytes(couch.picture(), "RGB") != before


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.has_secret_choice])
def test_a_secret_choice_changes_no_picture_and_no_sound_until_the_end(tmp_path, game):
    def film(presses_every):
        with closing(Couch(tmp_path / str(presses_every), (480, 270))) as couch:
            match, seen = playing(couch, game, tuple(map(Player, KIDS[:3]))), []
            couch.services.audio.play = lambda *given, **named: seen.append(given)
            for frame in range(1000):
                couch.tap(*[SPACE] * (frame % presses_every == presses_every - 1))
                if match.view.phase is not Phase.PLAY:
                    return seen, match.view.inner
                if frame % 7 == 0:
                    seen.append(zlib.crc32(couch.picture().get_buffer()))
        raise AssertionError("it never ended")

    (one, ending), (other, other_ending) = film(75), film(2000)
    assert one == other
    assert len(set(one)) > 10
    assert ending != other_ending


def test_whoever_cannot_hold_taps_twice_and_the_hold_ends_with_the_game(couch):
    match = playing(couch, "fill", (Player("billy", options={"tap_twice": True}), PAIR[1]))
    couch.tap(SPACE, ENTER)
    couch.wait(0.8)
    couch.tap(SPACE)
    couch.wait(1)
    helped, other = match.view.inner.pourers
    assert (helped.marks, other.height) == ((Mark.SHORT,), 0)
    couch.tap(SPACE)
    assert match.view.down[0]
    couch.until(lambda: match.view.phase is Phase.RESULT)
    couch.frame()
    assert not match.view.down[0]


def test_a_hold_on_a_pad_squirts_and_a_pie_rumbles(couch):
    pads = couch.plug(), couch.plug()
    couch.settings.mode, couch.settings.house = "rush", {"family": "steady"}
    match = couch.reach(PlayScene, lambda: couch.push(*pads)).presenter.match
    couch.until(lambda: match.view.game.id == "fill" and match.view.is_live(0))
    before = len(pads[0].rumbles)
    pads[0].button(pygame.CONTROLLER_BUTTON_A, True)
    couch.wait(4)
    assert sorted(Mark.SPILT in pourer.marks for pourer in match.view.inner.pourers) == [
        False,
        True,
    ]
    assert len(pads[0].rumbles) > before


def test_mashing_in_every_frame_is_thinned_out_but_a_burst_is_not(couch):
    match = playing(couch, "fill")

    def presses():
        return sum(step.move.verb == HOLD for step in match.steps)

    for _frame in range(20):
        couch.tap(SPACE)
    assert presses() == 20
    for _frame in range(600):
        couch.tap(SPACE)
    assert presses() < 200


def test_after_a_pause_a_countdown_holds_the_game(couch):
    match = playing(couch, "skyhigh")
    couch.wait(1)
    couch.tap(ESCAPE)
    couch.wait(1)
    couch.choose("play")
    ticks = match.view.ticks
    couch.wait(1.2)
    assert match.view.ticks == ticks
    couch.wait(1)
    assert match.view.ticks > ticks


def test_the_music_speeds_up_and_faces_are_wiped_as_the_next_game_is_called(couch):
    tunes = []
    couch.services.audio.music = tunes.append
    match = playing(couch, "skyhigh")
    kids = couch.presenter.context.kids
    couch.until(lambda: match.view.number == 1)
    assert all(kid.cream.splats for kid in kids)
    couch.until(lambda: match.view.is_live(0))
    assert not any(kid.cream.splats for kid in kids)
    couch.until(lambda: match.view.number == 2)
    assert list(dict.fromkeys(tunes))[-3:] == ["rush", "rush_2", "rush_3"]


def test_only_this_games_art_and_the_next_ones_is_kept(couch):
    games = ("fill", "skyhigh", "noon", "duck")
    match = couch.start(Setup("rush", 1, PAIR, deal={"games": games})).match
    couch.until(lambda: match.view.number == 1)
    sets = [name for name in couch.services.art.sprites if name.endswith("/set")]
    assert sets == ["rush/noon/set", "rush/skyhigh/set"]
