"""Lessons, replays, the album and the Cup, through the real scenes."""

from dataclasses import replace
from functools import partial

import pytest

from game.catalog import MODES
from game.engine.record import Saved
from game.engine.setup import Level, Player, Setup
from game.engine.simulate import play_out
from game.graphics.pacing import STEP
from game.input.seating import Party
from game.scenes.album.people import AlbumScene
from game.scenes.cup.vote import VoteScene
from game.scenes.match.lesson import LessonScene
from game.scenes.match.play import PlayScene
from game.scenes.menus.base import MenuScene
from game.scenes.navigation import evening
from game.scenes.navigation.unfinished import unfinished
from game.scenes.picker.scene import PickerScene
from game.scenes.replays.listing import ReplaysScene
from game.scenes.replays.watch import WatchScene
from game.scenes.results.exposed import ExposedScene
from game.scenes.results.podium import PodiumScene
from game.system import language
from tools.couch import ENTER, ESCAPE, SPACE, on_their_keys

NAMED = Player("billy", name="Gran"), Player("annie", name="Zoë")


def finish(couch, mode="chain", players=NAMED):
    match = couch.start(Setup(mode, 3, players)).match
    couch.reach(PodiumScene, lambda: couch.tap(SPACE, ENTER))
    return match


def open_lesson(couch, mode):
    couch.settings.mode = mode
    return couch.reach(LessonScene, lambda: couch.tap(SPACE))


def test_a_lesson_comes_before_the_first_match_and_not_again(couch):
    open_lesson(couch, "chain")
    couch.reach(PlayScene, lambda: couch.tap(SPACE))
    couch.wait(0.5)
    couch.tap(ESCAPE)
    couch.choose("dice")
    couch.until(lambda: not isinstance(couch.scene, MenuScene), lambda: couch.tap(SPACE))
    couch.at(PlayScene)


def test_one_switch_can_pick_any_game(couch):
    couch.tap(SPACE)
    couch.scene.party.chairs[0].person.scan = True
    picker = couch.reach(PickerScene, lambda: couch.tap(SPACE))
    couch.until(lambda: picker.menu.focus == "chain", tries=600)
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert match.setup.mode == "chain"


def test_the_last_splat_is_shown_again_and_can_be_skipped(couch):
    def frames_from_the_end(doing):
        presenter, frames = couch.start(Setup("chain", 3, NAMED)), []
        couch.until(lambda: presenter.over)
        couch.reach(PodiumScene, lambda: frames.append(doing()))
        return len(frames) * STEP

    assert frames_from_the_end(lambda: couch.tap(SPACE)) < 1 < 2 < frames_from_the_end(couch.frame)


@pytest.mark.parametrize("mode", ["classic", "contest", "chain"])
def test_looking_inside_shows_the_secrets_and_comes_back(couch, drawn, mode):
    match = play_out(MODES[mode], Setup(mode, 3, NAMED))
    couch.set_table(on_their_keys(NAMED))
    evening.resume(couch.services, Saved(match.record))
    couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    secrets = match.disclose()
    couch.choose("eye")
    couch.wait(3)
    couch.at(ExposedScene)
    names = [name for name, _at in drawn(couch)]
    if mode == "contest":
        left = [flavour for flavour in secrets if flavour]
        assert names.count("icon/sock") == 1
        assert all(names.count(f"fruit/{kind}") >= left.count(kind) for kind in {*left} - {"sock"})
    else:  # a trigger in each row of the first page, one on the toy and one in the legend
        assert names.count("toy/splat") == min(8, len(secrets)) + 2
    couch.tap(SPACE)
    couch.at(PodiumScene)


def test_the_album_keeps_each_named_players_wins_and_splats(couch):
    (winner,) = finish(couch).standing.winners
    couch.choose("home")
    couch.choose("album")
    first, second = sorted(couch.at(AlbumScene).entries, key=lambda each: -each.times("win"))
    assert (first.name, first.counts["win"]) == (NAMED[winner].name, 1)
    assert (second.times("win"), second.times("splat")) == (0, first.times("splat") + 1)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.long
def test_a_finished_match_can_be_watched_again(couch, mode):
    bots = Player("billy", Level.HARD), Player("annie", Level.HARD)
    match = finish(couch, mode, bots)
    couch.choose("home")
    couch.choose("replay")
    couch.tap(SPACE)
    watched = couch.at(WatchScene).presenter.match
    couch.choose("pause")
    couch.wait(8)
    assert not watched.steps
    for item in ("pause", "speed", "speed"):
        couch.choose(item)
    couch.reach(ReplaysScene)
    assert watched.record == match.record


@pytest.mark.parametrize(
    ("code", "rest", "cause"),
    [
        ("en", '"mo', "cannot be shown: not valid JSON: the file is cut off at line 1"),
        ("de", '"moves": [[1, "spin"]]}', "Zug 1: Platz 1 ist nicht dran"),
        (
            "es",
            '"moves": [[0, 5]]}',
            'jugada 1 debe ser como [0, "spin"] o [0, "pick", 5], no [0, 5]',
        ),
    ],
)
def test_a_bad_replay_is_listed_and_says_what_is_wrong(couch, code, rest, cause):
    language.set_language(code)
    folder = couch.services.storage.folder / "replays"
    folder.mkdir()
    players = '"players": [{"kid": "billy"}, {"kid": "annie"}], '
    (folder / "cut.json").write_text(
        '{"format": 1, "mode": "classic", "seed": 1, ' + players + rest
    )
    couch.choose("replay")
    couch.choose("cut.json")
    couch.at(ReplaysScene)
    assert couch.app.board.waiting[0].endswith(cause)


def test_one_switch_can_go_on_to_another_game(couch):
    couch.settings.mode = "chain"
    couch.tap(SPACE)
    couch.scene.party.chairs[0].person.scan = True
    podium = couch.reach(PodiumScene, lambda: couch.tap(SPACE))
    couch.until(
        lambda: podium.time > podium.presses_count_from and podium.menu.focus == "dice", tries=900
    )
    couch.tap(SPACE)
    couch.at(PickerScene)


def test_a_new_cup_takes_in_every_game_of_the_catalog(couch, monkeypatch):
    monkeypatch.setitem(MODES, "darts", replace(MODES["chain"], id="darts"))
    monkeypatch.setattr(VoteScene, "enter", lambda scene: None)  # darts has no words or emblem
    start_cup = partial(evening.start_cup, couch.services, Party.resuming(NAMED, couch.household))
    couch.choose("play")
    start_cup()
    assert unfinished(couch.services.storage, cup=True).cup.games == tuple(MODES)
