"""The main job of the play scene, the lesson, the replay, the demo, the picker and a seat."""

import pytest

from game.catalog import MODES, replay
from game.engine.record import load_record
from game.engine.setup import Level, Player, Setup
from game.engine.simulate import play_out
from game.graphics.pacing import STEP
from game.people.person import Crank
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.demo import demo_scene
from game.scenes.picker.scene import PickerScene
from game.scenes.replays.watch import WatchScene
from game.scenes.results.podium import PodiumScene
from tools.couch import ENTER, SPACE, person_for

BOTS = Player("billy", Level.HARD), Player("annie", Level.HARD)


def open_lesson(couch, mode):
    couch.tap(ENTER)
    couch.reach(PickerScene, lambda: couch.tap(ENTER))
    couch.rest_on(mode)
    couch.choose("help")
    return couch.at(LessonScene).presenter


def test_the_picker_teaches_the_chosen_game_with_the_players_own_button(couch):
    presenter = open_lesson(couch, "contest")
    person, bot = presenter.context.seats
    assert (presenter.mode.id, person.button.label, bot.button) == ("contest", "Enter", None)


def test_a_replay_goes_as_fast_as_its_button_says(couch):
    record, stack = play_out(MODES["showdown"], Setup("showdown", 1, BOTS)).record, couch.app.stack
    stack.push(WatchScene(couch.services, record, stack.pop))
    match, ticks = couch.scene.presenter.match, []
    couch.until(lambda: match.steps)
    for _speed in range(4):
        before = match.view.ticks
        couch.wait(0.6)
        ticks.append(match.view.ticks - before)
        couch.choose("speed")
    assert ticks == pytest.approx([6, 12, 24, 3], abs=1)


def test_a_demo_keeps_its_replay_and_ends_the_program(couch):
    stack, frames = couch.app.stack, []
    stack.replace(demo_scene(couch.services, Setup("chain", 1, BOTS, deal={"triggers": (1, 2)})))
    match = couch.presenter.match
    couch.reach(PodiumScene)
    couch.until(lambda: not couch.app.running, lambda: frames.append(couch.frame()))
    assert 1 < len(frames) * STEP < 10
    couch.services.storage.close()
    (kept,) = couch.services.storage.folder.glob("replays/*.json")
    assert replay(load_record(kept)).steps == match.steps


def test_a_way_of_cranking_that_is_chosen_on_a_seats_page_is_played_with(couch):
    couch.settings.lessons_seen = list(MODES)
    couch.tap(SPACE)
    couch.work_card(0, "again", "done")
    assert couch.scene.party.chairs[0].person.crank is Crank.HOLD
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    couch.until(lambda: match.view.declared, lambda: couch.tap(SPACE))
    couch.key(SPACE, down=True)
    couch.until(lambda: match.view.turns, tries=600)


def test_the_hud_is_drawn_over_a_match(couch, drawn):
    couch.start(Setup("chain", 1, BOTS))
    assert "Clicks so far" in [name for name, _at in drawn(couch)]


def test_opponents_on_one_key_push_in_turn(couch):
    players = Player("billy"), Player("annie")
    family = [person_for(player, key=0) for player in players]
    presenter, pushers = couch.start(Setup("showdown", 1, players), family), []
    couch.until(lambda: presenter.match.view.ticks)
    for _press in range(12):
        made = len(presenter.match.steps)
        couch.tap(SPACE)
        couch.wait(0.2)
        pushers += [step.move.seat for step in presenter.match.steps[made:] if step.move.seat >= 0]
    assert len(pushers) == 12 and set(pushers) == {0, 1}
