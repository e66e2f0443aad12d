"""A game with only rules, a bot and a show has all that the others have, by default."""

import json
from dataclasses import replace

import pytest

from game.catalog import MODES
from game.cli import main
from game.engine.cup import Cup, next_setup
from game.engine.feats import Feat
from game.engine.highlights import choose_highlights
from game.engine.match import Record
from game.engine.moments import Reason
from game.engine.record import Saved
from game.engine.setup import Level, Player, Setup
from game.engine.simulate import play_out
from game.input.seating import Party
from game.kit.parts import controls_of, modules_of, show_of
from game.scenes.cup.vote import VoteScene
from game.scenes.highlights.scene import HighlightScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.navigation.demo import demo_scene
from game.scenes.navigation.evening import resume
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import PodiumScene
from tests.modes import buzzer
from tools.couch import SPACE, on_their_keys

GAME = "cannon"  # it takes that game's place, so as to have an emblem
MODE = replace(buzzer.MODE, id=GAME)
BOTS = Player("billy", Level.EASY), Player("annie", Level.EASY)


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(MODES, GAME, MODE)


def test_it_is_picked_taught_by_its_blurb_and_played_to_a_tune(couch, drawn):
    tunes = []
    couch.services.audio.music = tunes.append
    couch.reach(PickerScene, lambda: couch.tap(SPACE))
    assert {"Buzzer", f"game/{GAME}"} <= {name for name, _at in drawn(couch)}
    couch.choose(GAME)
    lesson = couch.reach(LessonScene).presenter
    couch.wait(2)
    couch.tap(SPACE)
    assert (lesson.context.caption.text, lesson.match.view.scores[0]) == ("Press a lot!", 1)

    match = couch.reach(PlayScene).presenter.match
    assert not lesson.match.standing.over
    assert tunes[-1] == "menu"
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    assert match.standing.winners == (0,)


def test_it_is_a_round_of_a_cup_that_is_announced_by_its_title(couch):
    cup = Cup(1, (Player("billy"), BOTS[1]), games=(GAME,))
    couch.set_table(on_their_keys(cup.players))
    couch.settings.lessons_seen = [GAME]
    first = play_out(MODE, next_setup(cup, MODES)).record
    resume(couch.services, Saved(Record(first.setup, first.moves[:-1]), cup))
    standings = couch.reach(VoteScene, lambda: couch.tap(SPACE))
    couch.until(lambda: "Buzzer" in standings.caption.text, tries=600)


def test_its_splats_are_counted_and_make_its_highlights(couch):
    match = play_out(MODE, Setup(GAME, 1, BOTS))
    (loser,) = match.standing.places[-1]
    assert MODE.feats_of(match.record)[loser][Feat.SPLAT] == 1
    highlights = choose_highlights([match.record], MODES)
    assert (highlights[0].moment.reason, highlights[0].moment.star) == (Reason.SPLAT, loser)

    stack = couch.app.stack
    stack.push(scene := HighlightScene(couch.services, highlights, Party(), stack.cut_to))
    couch.until(lambda: couch.scene is not scene)
    assert scene.clip.over


def test_bots_play_it_in_a_demo_and_a_simulation(couch, capsys):
    couch.app.stack.push(demo_scene(couch.services, Setup(GAME, 1, BOTS)))
    couch.reach(PodiumScene)
    assert main(["simulate", GAME, "--bots", "easy,hard", "--games", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["mean_turns"] == buzzer.SECONDS


def test_a_build_is_told_of_each_file_that_a_game_has():
    assert modules_of(MODE) == ["tests.modes.buzzer.show"]
    package = MODES["fight"].package
    assert modules_of(MODES["fight"]) == [f"{package}.{n}" for n in ("show", "controls", "preview")]


@pytest.mark.parametrize(("find", "file"), [(show_of, "show"), (controls_of, "controls")])
def test_a_file_without_its_class_is_named(find, file, tmp_path, monkeypatch):
    (tmp_path / f"no_{file}").mkdir()
    (tmp_path / f"no_{file}/{file}.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(LookupError, match=f"no_{file}.{file} must define one {file.title()} class"):
        find(replace(MODE, package=f"no_{file}"))
