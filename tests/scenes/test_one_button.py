"""People who only ever press their action button get from the title to a rematch."""

import json

import pytest

from game.catalog import MODES, replay
from game.engine.record import load_record
from game.scenes.match.play import PlayScene
from game.scenes.results.podium import PodiumScene
from tools.couch import ENTER, SPACE


def play_to_a_rematch(couch, press):
    first = couch.reach(PlayScene, press).presenter.match
    couch.reach(PodiumScene, press)
    second = couch.reach(PlayScene, press).presenter.match

    (kept,) = couch.services.storage.archive.replays.newest_first()
    assert replay(load_record(kept)).standing == first.standing
    assert first.standing.over
    assert not second.steps
    assert second.setup.mode == first.setup.mode
    return first, second


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.long
def test_two_people_mashing_their_keys_in_every_frame(couch, mode):
    couch.settings.mode = mode
    first, second = play_to_a_rematch(couch, lambda: couch.tap(SPACE, ENTER))

    assert first.setup.mode == mode
    assert [player.bot for player in first.setup.players] == [None, None]
    assert (
        second.setup.players == first.setup.players[:: -1 if MODES[mode].rules.takes_turns else 1]
    )


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.long
def test_two_people_mashing_a_on_two_pads(couch, mode):
    couch.settings.mode = mode
    pads = couch.plug(), couch.plug()
    first, _second = play_to_a_rematch(couch, lambda: couch.push(*pads))

    assert [player.bot for player in first.setup.players] == [None, None]
    assert any(pad.rumbles for pad in pads)


def test_a_slow_player_is_not_left_behind_by_a_masher(couch):
    def press():
        for _frame in range(120):
            couch.tap(SPACE)
        couch.tap(ENTER)

    match = couch.reach(PlayScene, press).presenter.match
    assert [player.bot for player in match.setup.players] == [None, None]


@pytest.mark.parametrize("mode", ["classic", "contest"])
def test_one_person_alone_is_given_a_bot(couch, mode):
    def press():
        couch.tap(SPACE)
        couch.wait(0.4)

    couch.settings.mode = mode
    first, _second = play_to_a_rematch(couch, press)
    assert [player.bot for player in first.setup.players] == [None, "normal"]


def test_the_mouse_alone_plays_a_match(couch):
    for item in ("play", "play"):
        couch.choose(item)
    couch.wait(4)
    for item in ("stage", "classic"):
        couch.choose(item)
    couch.reach(PodiumScene, lambda: couch.click((960, 540)))
    couch.choose("again")
    assert couch.at(PlayScene).presenter.match.setup.players[0].bot == "normal"


def test_mashing_does_not_skip_the_result(couch):
    couch.settings.mode = "chain"
    podium = couch.reach(PodiumScene, lambda: couch.tap(SPACE, ENTER))
    assert not (couch.services.storage.folder / "autosave.json").exists()

    couch.reach(PlayScene, lambda: couch.tap(SPACE, ENTER))
    assert podium.time >= 9
    saved = json.loads((couch.services.storage.folder / "autosave.json").read_text())
    assert saved["mode"] == "chain"
