"""An unfinished Cup or match is never dropped unasked, and a finished one counts once."""

import shutil
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pygame
import pytest

from game.catalog import MODES
from game.engine.cup import Cup, next_setup
from game.engine.match import Record
from game.engine.record import Saved, parse_saved
from game.engine.rules import CLOCK
from game.engine.setup import Player, Setup
from game.engine.simulate import play_out
from game.graphics.pacing import STEP
from game.modes.showdown.rules import TICK_SECONDS, Fired
from game.scenes.cup.portrait import PortraitScene
from game.scenes.cup.vote import VoteScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.unfinished import all_unfinished
from game.scenes.picker.replacing import HOLD_SECONDS, ReplaceScene
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from game.storage.folder import RETRY_SECONDS, Storage
from game.ui import save_card
from tools.couch import ENTER, ESCAPE, SPACE, Couch, on_their_keys, with_id

NAMED = with_id(Player("billy", name="Gran")), with_id(Player("annie", name="Zoë"))
WHOLE = play_out(MODES["chain"], Setup("chain", 3, NAMED)).record
BEGUN = Saved(Record(WHOLE.setup, WHOLE.moves[:1]))


@cache
def cup_after(rounds):
    cup = Cup(1, NAMED, games=("chain",))
    while len(cup.records) < rounds and (setup := next_setup(cup, MODES)):
        cup = cup.after(play_out(MODES[setup.mode], setup).record)
    setup = next_setup(cup, MODES)
    return Saved(Record(setup) if setup else cup.records[-1], cup)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Starts the game with these saves in its folder, once the one before has been killed."""
    running = []

    def launch(*saves, scan=False):
        for killed in running:
            killed.services.storage.close = lambda: None
            killed.close()
        storage = Storage(home)
        if not storage.household.people:
            storage.household.people = [replace(p, scan=scan) for p in on_their_keys(NAMED)]
            storage.household.set_table(storage.household.people)
        for saved in saves:
            storage.autosave(saved.record, saved.cup)
        storage.save()
        storage.close()
        running[:] = [couch := Couch(home)]
        couch.settings.lessons_seen = list(MODES)
        return couch

    yield launch
    running[0].close()


def on_disk(home):
    return all_unfinished(Storage(home))


def booked(home):
    storage = Storage(home)
    counts = [person.times("match") for person in storage.household.people]
    return len(storage.archive.replays.newest_first()), counts


def new_game(couch, game):
    """As far as the picker, with the cursor on that game."""
    couch.choose("play")
    couch.reach(PickerScene, lambda: couch.tap(SPACE))
    couch.scene.menu.focus = game
    return couch.scene


def ask(couch, game="cup"):
    new_game(couch, game)
    question = couch.reach(ReplaceScene, lambda: couch.tap(SPACE))
    couch.until(lambda: question.time > question.presses_count_from)
    return question


def hold(couch, seconds, meanwhile=lambda: None):
    couch.key(SPACE, down=True)
    for _frame in range(round(seconds / STEP)):
        meanwhile()
        couch.frame()
    couch.key(SPACE, down=False)
    couch.frame()


def play_a_match_and_leave(couch):
    new_game(couch, "classic")
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    couch.until(lambda: match.steps, lambda: couch.tap(SPACE))
    couch.tap(ESCAPE)
    couch.choose("home")
    couch.choose("yes")
    return match


def test_a_cup_is_kept_beside_a_match_and_each_can_be_continued(launch, home):
    couch = launch(cup_after(2))
    match = play_a_match_and_leave(couch)
    assert on_disk(home) == [Saved(match.record), cup_after(2)]

    couch.choose("continue earlier")
    couch.at(VoteScene)
    couch = launch()
    couch.choose("continue earlier")
    assert couch.presenter.match.record == match.record


def test_a_cup_that_the_first_release_left_survives_a_match(launch, home):
    home.mkdir()
    sample = Path(__file__).parents[1] / "samples" / "autosave-cup-1.json"
    shutil.copy(sample, home / "autosave.json")
    play_a_match_and_leave(launch())
    old, kept = (parse_saved(file.read_bytes()).cup for file in (sample, home / "cup.json"))
    assert (kept.id, kept.records[0].moves) == (old.id, old.records[0].moves)


def test_continue_shows_the_game_the_faces_and_the_round(launch, drawn, monkeypatch):
    couch = launch(BEGUN, cup_after(1))
    monkeypatch.setattr(save_card, "draw_portrait", lambda on, who, *at: on.sprite(who.kid, *at))
    for key, of_a_cup in (("continue", True), ("continue earlier", False)):
        card = couch.scene.menu.items[key].area
        names = {name for name, at in drawn(couch) if card.collidepoint(at)}
        assert {"game/chain", "billy", "annie"} <= names
        assert ("2/3" in names, "menu/trophy" in names) == (of_a_cup, of_a_cup)


@pytest.mark.parametrize("scan", [False, True])
@pytest.mark.parametrize(("down", "up"), [(0, 0), (1.1, 0.3), (0.1, 4.4)])
def test_one_button_pressed_again_and_again_continues_the_old_cup(launch, home, scan, down, up):
    couch = launch(cup_after(2), scan=scan)
    question = ask(couch)
    assert question.menu.scanning == scan
    couch.until(lambda: couch.scene is not question, lambda: (couch.wait(up), hold(couch, down)))
    couch.at(VoteScene)
    assert on_disk(home) == [cup_after(2)]
    assert question.time >= 1.5


def test_a_mashed_mouse_misses_the_button_that_replaces(launch, home):
    couch = launch(BEGUN, cup_after(2))
    for game in ("classic", "cup"):
        couch.app.stack.cut_to()
        items = new_game(couch, game).menu.items
        answers = [items[card] for card in (*MODES, "cup")]
        question = couch.reach(ReplaceScene, lambda: couch.tap(SPACE))
        assert question.menu.items["replace"].area.collidelist([a.area for a in answers]) == -1
    couch.reach(VoteScene, lambda: couch.click((300, 400)))
    assert on_disk(home) == [cup_after(2), BEGUN]


def test_a_switch_that_clicks_replaces_nothing_wherever_its_pointer_lies(launch, home):
    couch = launch(cup_after(2), scan=True)
    ask(couch)
    couch.reach(VoteScene, lambda: couch.choose("replace"))
    assert on_disk(home) == [cup_after(2)]


def by_holding(couch):
    hold(couch, HOLD_SECONDS + 0.1, meanwhile=lambda: couch.tap(ENTER))


def by_steering(couch):
    couch.tap(pygame.KSCAN_DOWN)
    couch.tap(SPACE)


def by_clicking(couch):
    couch.choose("replace")


@pytest.mark.parametrize("agree", [by_holding, by_steering, by_clicking])
def test_whoever_means_it_can_replace_a_cup(launch, home, agree):
    couch = launch(cup_after(2), scan=agree is not by_clicking)
    ask(couch)
    agree(couch)
    couch.at(VoteScene)
    assert [saved.cup.records for saved in on_disk(home)] == [()]
    assert not list(home.glob("*waiting*"))


def test_letting_go_late_or_steering_long_ago_replaces_nothing(launch, home):
    couch = launch(cup_after(2))
    ask(couch)
    hold(couch, HOLD_SECONDS - 0.2)
    couch.at(ReplaceScene)
    couch.tap(pygame.KSCAN_DOWN)
    couch.wait(7)
    couch.tap(SPACE)
    couch.at(VoteScene)
    assert on_disk(home) == [cup_after(2)]


@pytest.mark.parametrize(("moves", "asks"), [(0, False), (1, True), (None, False)])
def test_a_match_is_asked_about_between_its_first_move_and_its_last(launch, home, moves, asks):
    couch = launch(Saved(Record(WHOLE.setup, WHOLE.moves[:moves])))
    new_game(couch, "classic")
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert (match.setup == WHOLE.setup) == asks
    assert booked(home)[0] == (moves is None)


@pytest.mark.parametrize("in_cup", [False, True])
def test_a_kill_before_the_save_is_cleared_counts_the_match_once(launch, home, in_cup):
    saved = Saved(cup_after(1).cup.records[0], cup_after(0).cup) if in_cup else Saved(WHOLE)
    for _launch in range(2):
        (home / "cup.json").unlink(missing_ok=True)
        couch = launch(saved)
        couch.choose("continue")
        couch.reach(VoteScene if in_cup else PodiumScene, partial(couch.tap, SPACE))
        assert booked(home) == (1, [1, 1])


@pytest.mark.parametrize("pattern", ["people.json", "replays/*"])
def test_a_result_that_found_no_room_is_booked_at_the_next_launch(
    launch, home, no_room_for, pattern
):
    couch = launch(Saved(Record(WHOLE.setup, WHOLE.moves[:-1])))
    no_room_for(pattern)
    couch.choose("continue")
    couch.reach(PodiumScene, lambda: couch.tap(SPACE, ENTER))
    couch.choose("again")
    assert booked(home) != (1, [1, 1])
    no_room_for(None)
    launch()
    assert booked(home) == (1, [1, 1])


def take_the_portrait(couch):
    couch.choose("continue")
    portrait = couch.reach(PortraitScene, lambda: couch.idle(0.25))
    couch.until(lambda: portrait.time > 4)


def test_a_cup_stays_until_its_portrait_is_stored(launch, home, no_room_for):
    decided = cup_after(99)
    no_room_for("pictures/*")
    take_the_portrait(launch(decided))
    assert on_disk(home) == [decided]

    couch = launch()
    take_the_portrait(couch)
    couch.choose("again")
    couch.at(VoteScene)
    assert len(list(home.glob("cup*.json"))) == 2
    no_room_for(None)
    couch.wait(RETRY_SECONDS + 0.1)
    assert (len(list(home.glob("pictures/*.png"))), len(list(home.glob("cup*.json")))) == (1, 1)
    assert [saved.cup.records for saved in on_disk(home)] == [()]


def test_real_time_is_saved_in_batches_and_at_once_on_a_hit_or_a_pause(launch, home, monkeypatch):
    couch = launch()
    storage, at_once, batches = couch.services.storage, [], []
    monkeypatch.setattr(storage, "autosave", lambda record, cup: at_once.append(record))
    monkeypatch.setattr(storage, "autosave_soon", lambda record, cup: batches.append(record))
    match = couch.start(Setup("showdown", 1, NAMED)).match
    couch.until(lambda: match.steps)
    frames = 0
    while not any(isinstance(event, Fired) for event in match.steps[-1].events):
        unsaved = match.record.moves[len(batches[-1].moves) if batches else 0 :]
        assert sum(move.seat == CLOCK for move in unsaved) * TICK_SECONDS < 0.5
        couch.tap(SPACE)
        frames += 1
    assert at_once == [Record(match.setup), match.record]
    assert len(batches) <= 4 * frames * STEP

    hit = len(match.steps)
    couch.until(lambda: len(match.steps) > hit)
    couch.tap(ESCAPE)
    assert at_once[2:] == [match.record]
