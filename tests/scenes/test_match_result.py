"""A match's result stays up however anyone mashes, and the rematch moves nobody."""

from functools import cache

import pytest

from game.catalog import MODES
from game.engine.record import Saved
from game.engine.setup import KIDS, Player, Setup
from game.engine.simulate import play_out
from game.scenes.match.play import PlayScene
from game.scenes.navigation import evening
from game.scenes.results.podium import PodiumScene
from tools.couch import ENTER, SPACE, person_for

THREE = tuple(map(Player, KIDS[:3]))


@cache
def finished(mode):
    return play_out(MODES[mode], Setup(mode, 3, THREE))


def to_the_end(couch, mode="chain", scan=False):
    couch.set_table([person_for(p, scan=scan, key=key) for key, p in enumerate(THREE)])
    evening.resume(couch.services, Saved(finished(mode).record))


def open_result(couch, mode="chain", scan=False):
    to_the_end(couch, mode, scan)
    return couch.reach(PodiumScene, lambda: couch.tap(SPACE))


def offers_a_rematch(couch, drawn):
    return "Play again" in [name for name, _at in drawn(couch)]


def test_a_masher_sees_the_result_for_eight_seconds_and_then_the_choices(couch, drawn):
    podium = open_result(couch)
    couch.until(lambda: podium.time > 7.9, lambda: couch.tap(SPACE, ENTER))
    assert not offers_a_rematch(couch, drawn)
    couch.until(lambda: podium.time > 8.1, lambda: couch.tap(SPACE, ENTER))
    assert offers_a_rematch(couch, drawn)
    couch.reach(PlayScene, lambda: couch.tap(SPACE, ENTER))
    assert 9 < podium.time < 10


@pytest.mark.parametrize("scan", [False, True])
def test_a_hold_skips_the_result_and_only_the_holder_may_choose_at_once(couch, drawn, scan):
    podium = open_result(couch, scan=scan)
    couch.until(lambda: podium.time > 1)
    couch.key(SPACE, down=True)
    couch.until(lambda: podium.time > 2.7, lambda: couch.tap(ENTER))
    couch.key(SPACE, down=False)
    couch.tap(ENTER)
    assert offers_a_rematch(couch, drawn)
    couch.tap(SPACE)
    couch.at(PlayScene)


def test_a_button_that_has_been_down_since_the_match_skips_nothing(couch, drawn):
    to_the_end(couch)
    couch.key(SPACE, down=True)
    podium = couch.reach(PodiumScene)
    couch.key(ENTER, down=True)  # a moment too late for the match
    couch.until(lambda: podium.time > 5)
    assert not offers_a_rematch(couch, drawn)


@pytest.mark.parametrize("mode", ["classic", "chain"])
def test_each_score_stands_over_its_players_name(couch, drawn, mode):
    open_result(couch, mode)
    seen, match = drawn(couch), finished(mode)
    across = {name.lower(): at[0] for name, at in seen}
    numbers = {at[0]: int(name) for name, at in seen if name.isdigit()}
    shown = [numbers[across[player.kid]] for player in THREE]
    best_first = [shown[seat] for (seat,) in match.standing.places]
    assert best_first == sorted(set(shown), reverse=True)
    assert mode == "chain" or tuple(shown) == match.standing.scores


def places(presenter):
    return {kid.id: tuple(kid.base) for kid in presenter.context.kids}


@pytest.mark.parametrize(
    "mode",
    [
        pytest.param(mode.id, marks=() if mode.rules.takes_turns else pytest.mark.long)
        for mode in MODES.values()
        if not (mode.arena or mode.parts)  # there, the rules draw lots for the places or the set
    ],
)
def test_a_rematch_passes_the_start_on_and_moves_nobody(couch, mode):
    before = places(couch.start(finished(mode).setup))
    couch.app.stack.cut_to()
    open_result(couch, mode)
    couch.idle(10)
    couch.tap(SPACE)
    rematch = couch.at(PlayScene).presenter
    after = places(rematch)

    starter = THREE[MODES[mode].rules.takes_turns]
    assert rematch.match.setup.players[0].kid == starter.kid
    if mode == "classic":  # whoever starts has left their place for the mask
        assert after["jerry"] == before["jerry"]
        assert after["billy"][0] < after["jerry"][0]
    else:
        assert after == before
