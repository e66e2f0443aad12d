"""Choosing an arena, earning its stars, and trying a lost wave again."""

from dataclasses import replace
from functools import cache

import pytest

from game.catalog import MODES
from game.engine.history import match_deeds
from game.engine.ladder import RUNGS
from game.engine.match import Match
from game.engine.real_time import TICK
from game.engine.record import Saved
from game.engine.setup import Level, Player
from game.modes.fight.options import SIDES
from game.modes.fight.play.events import CakeBitten
from game.modes.fight.sieges import SIEGES
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import resume
from game.scenes.picker.places import Places
from game.scenes.picker.scene import PickerScene
from game.scenes.results.podium import RESULT_SECONDS, PodiumScene
from game.stage.library import SHIPPED
from game.storage.settings import ACTION_KEYS
from tests.modes.fight.bouts import RULES, fight
from tools.couch import ENTER, SPACE, on_their_keys

FIGHT = MODES["fight"]


def open_picker(couch, sides="free"):
    couch.settings.mode, couch.settings.lessons_seen = "fight", list(MODES)
    couch.settings.house = SIDES.set({}, sides)
    return couch.reach(PickerScene, lambda: couch.tap(SPACE, ENTER))


@cache
def siege(socks, first_wave=1, stage="raft"):
    """A hard bot's play meets the first wave's Sock. Nobody lifts a finger in the second."""
    setup = fight(1, "socks", stage=stage, first_wave=first_wave)
    waves = ((30, "plain"), (30, *["plain"] * 2 * socks)) if socks else ((30, "plain"),) * 2
    match = Match(RULES, replace(setup, layout={**setup.layout, "waves": waves}))
    while not match.view.over:
        is_playing = match.view.siege.wave == 1 or not socks
        if is_playing and (move := match.ask(FIGHT.bot, Level.HARD, 0)):
            match.play(move)
        match.play(TICK)
    assert sum(isinstance(event, CakeBitten) for event in match.events()) == socks
    return match


def finish(couch, match):
    couch.settings.lessons_seen = ["fight"]
    couch.set_table(on_their_keys(match.setup.players))
    resume(couch.services, Saved(replace(match.record, moves=match.record.moves[:-2])))
    return couch.reach(PodiumScene)


def with_a_latecomer(couch, choice):
    couch.tap(ACTION_KEYS[5])
    couch.choose(choice)
    couch.wait(1)
    couch.tap(ACTION_KEYS[5])
    return couch.reach(PlayScene).presenter.match


def test_a_surprise_may_be_any_arena_but_only_in_food_fight(couch):
    couch.settings.stage = ""
    for game, places in (("fight", SIEGES), ("classic", SHIPPED)):
        draw = Places(couch.services, MODES[game]).for_a_match
        assert {draw() for _match in range(300)} == set(places)


def test_all_ten_arenas_are_offered_in_order_and_other_games_keep_their_stage(couch):
    open_picker(couch)
    seen = []
    for _press in range(len(SIEGES) + 1):
        couch.choose("stage")
        seen.append(couch.settings.arena)
    assert seen == [*list(SIEGES)[1:], "", "kitchen"]
    couch.choose("stage back")
    couch.choose("stage back")
    couch.choose("classic")
    assert couch.reach(PlayScene).presenter.match.setup.stage == "kitchen"
    assert couch.settings.arena == "raft"


def test_a_knock_out_starts_in_the_arena_that_was_chosen(couch):
    couch.settings.arena = "jelly"
    open_picker(couch)
    couch.choose("way")
    couch.choose("fight")
    view = couch.reach(PlayScene).presenter.match.view
    assert view.rounds and view.terms.arenas[0].stage == "jelly" and view.ground.floor.jellies


def test_a_cup_visits_only_stages(couch):
    couch.settings.arena = "jelly"
    open_picker(couch)
    couch.choose("cup")
    couch.choose("3")
    couch.wait(1)
    assert couch.services.storage.load_save(True, lambda saved: None).cup.stages == tuple(SHIPPED)


@pytest.mark.parametrize(("sides", "stars"), [("socks", 3), ("free", 0)])
def test_the_picker_shows_stars_only_against_the_socks(couch, drawn, sides, stars):
    open_picker(couch, sides)
    assert [name for name, _at in drawn(couch)].count("icon/star") == stars


@pytest.mark.parametrize(("socks", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (5, None)])
def test_stars_go_by_the_candles_that_were_lost(socks, stars):
    assert FIGHT.stats.best_scores(siege(socks)).get("fight_stars_raft") == stars


def test_a_second_try_earns_one_star_and_no_best_of_waves():
    assert FIGHT.stats.best_scores(siege(0, first_wave=2)) == {"fight_stars_raft": 1}


@pytest.mark.parametrize(("first_wave", "wins"), [(1, 1), (2, 0)])
def test_a_second_try_does_not_win_the_last_rung(first_wave, wins):
    deeds = match_deeds(siege(0, first_wave, RUNGS[-1].stage).record, MODES)
    assert deeds["billy"].counts[f"rung:{len(RUNGS) - 1}"] == wins


@pytest.mark.parametrize("before", [0, 3])
def test_the_podium_gives_the_stars_and_the_best_are_kept(couch, monkeypatch, before):
    couch.settings.bests["fight_stars_raft"] = before
    podium, heard = finish(couch, siege(1)), []
    monkeypatch.setattr(couch.services.audio, "play", heard.append)
    couch.wait(RESULT_SECONDS)
    assert heard.count(FIGHT.stats.stars.sound) == 2
    assert couch.settings.bests["fight_stars_raft"] == max(2, before)
    assert "continue" not in podium.menu.items


def test_a_masher_sees_the_loss_and_is_soon_back_in_the_lost_wave(couch):
    lost = siege(5)
    podium = finish(couch, lost)
    match = couch.reach(PlayScene, lambda: couch.tap(SPACE)).presenter.match
    assert 2 < podium.time < 3
    assert (match.view.siege.wave, match.setup.stage) == (2, "raft")
    assert match.setup.seed != lost.setup.seed


def test_a_latecomer_joins_the_second_try(couch):
    finish(couch, siege(5))
    match = with_a_latecomer(couch, "continue")
    assert (len(match.setup.players), match.view.siege.wave) == (2, 2)


def test_from_the_start_has_a_fresh_layout_in_the_same_arena(couch):
    finish(couch, siege(5, first_wave=2))
    couch.choose("again")
    view = couch.reach(PlayScene).presenter.match.view
    assert (view.siege.wave, view.terms.arenas[0].stage) == (1, "raft")
    assert view.terms.waves == SIEGES["raft"].waves


def test_a_rematch_is_laid_out_for_whoever_has_joined(couch):
    setup = fight((Player("billy"), Player("annie"), Player("kiki")), "knockout")
    couch.settings.house, match = setup.house, Match(RULES, setup)
    while not match.view.over:
        match.play(match.ask(FIGHT.bot, Level.HARD, 0) or TICK)
    finish(couch, match)
    terms = with_a_latecomer(couch, "again").view.terms
    assert len(terms.sides) == 4 and len(terms.arenas) > 1
    assert terms.tuning.size > match.view.terms.tuning.size
