"""Food Fight in the real game, by keys and virtual pads."""

from unittest.mock import Mock

import pygame
import pytest
from pygame import Vector2

from game.catalog import MODES
from game.engine.floor import Box, Floor
from game.engine.flow import FlowState
from game.engine.match import Match, Record
from game.engine.real_time import TICK
from game.engine.record import Saved, load_record
from game.engine.setup import Level, Player
from game.engine.simulate import play_out
from game.modes.fight.options import SIDES
from game.modes.fight.play import events as state
from game.modes.options import TAP_TWICE
from game.scenes.match.play import PlayScene
from game.scenes.navigation.evening import resume
from game.scenes.picker.scene import PickerScene
from game.scenes.picker.teams import TeamsScene
from game.scenes.results.podium import PodiumScene
from game.scenes.seating.claim import ClaimScene
from tests.modes.fight.bouts import RULES, fight
from tools.couch import ENTER, ESCAPE, SPACE, on_their_keys


def under_way(couch, setup=None):
    if setup:
        couch.start(setup)
    couch.frame()
    couch.until(lambda: couch.presenter.flow.phase is FlowState.CHOOSING)
    return couch.presenter


def count(presenter, kind):
    return sum(isinstance(e, kind) for step in presenter.match.steps for e in step.events)


def choose_sides(couch, sides, *keys):
    couch.settings.mode, couch.settings.lessons_seen = "fight", ["fight"]
    couch.settings.stage = "moon"
    couch.reach(PickerScene, lambda: couch.tap(*keys))
    couch.until(lambda: SIDES.of(couch.settings.house) == sides, lambda: couch.choose("way"), 4)
    couch.choose("fight")


def continue_from(couch, record):
    couch.set_table(on_their_keys(record.setup.players))
    resume(couch.services, Saved(record, None))


@pytest.mark.parametrize("frames", [20, 21])
def test_the_arrow_stops_in_the_frame_of_the_press_where_it_was_seen(couch, frames):
    presenter = under_way(couch, fight())
    couch.wait(frames / 60)
    arrow = presenter.show.picture.arrows[0]
    seen = arrow.degrees
    couch.key(SPACE, down=True)
    couch.frame()
    assert arrow.degrees == pytest.approx(seen, abs=1.3)
    assert presenter.match.view.pitchers[0].angle / 6 == pytest.approx(seen, abs=3.4)


def test_the_picture_moves_in_every_frame_though_the_rules_tick_in_every_other(couch):
    picture = under_way(couch, fight()).show.picture
    couch.tap(SPACE)
    couch.wait(0.1)
    seen = []
    for _frame in range(6):
        couch.frame()
        seen.append((picture.fighters[0].at.copy(), picture.arrows[1].degrees))
    assert len({tuple(at) for at, _degrees in seen}) == len({turn for _at, turn in seen}) == 6


def test_a_pad_holds_throws_rumbles_and_may_be_lost(couch):
    pad = couch.plug()
    couch.settings.mode, couch.settings.lessons_seen = "fight", ["fight"]
    couch.reach(PlayScene, lambda: couch.push(pad))
    presenter = under_way(couch)
    seat = [player.bot for player in presenter.match.setup.players].index(None)
    pad.button(pygame.CONTROLLER_BUTTON_A, True)
    couch.wait(0.5)
    assert presenter.match.view.pitchers[seat].wind_up >= 14
    rumbles = len(pad.rumbles)
    pad.button(pygame.CONTROLLER_BUTTON_A, False)
    couch.wait(0.1)
    assert presenter.match.view.pitchers[seat].throws == 1 and len(pad.rumbles) > rumbles
    pad.unplug()
    couch.wait(0.1)
    couch.at(ClaimScene)


def test_one_tap_aims_and_another_throws_for_someone_who_cannot_hold(couch):
    presenter = under_way(couch, fight((TAP_TWICE.set(Player("billy"), True), Player("annie"))))
    couch.tap(SPACE)
    couch.wait(0.7)
    assert presenter.match.view.pitchers[0].wind_up >= 18
    for scoots in (0, 1):
        couch.tap(SPACE)
        couch.wait(0.3)
        assert (count(presenter, state.Threw), count(presenter, state.Scooted)) == (1, scoots)
        assert not presenter.match.view.pitchers[0].aiming


def test_a_release_that_the_keyboard_drops_costs_one_throw(couch):
    presenter = under_way(couch, fight())
    couch.key(SPACE, down=True)
    couch.wait(6)
    assert count(presenter, state.Threw) == 1
    couch.key(SPACE, down=False)
    couch.frame()
    couch.tap(SPACE)
    couch.wait(0.1)
    assert count(presenter, state.Threw) == 2


def test_a_button_let_go_behind_the_pause_menu_throws_after_the_countdown(couch):
    presenter = under_way(couch, fight())
    couch.key(SPACE, down=True)
    couch.wait(0.2)
    couch.tap(ESCAPE)
    couch.key(SPACE, down=False)
    couch.wait(1)
    couch.choose("play")
    couch.wait(1.5)
    assert not count(presenter, state.Threw)
    couch.wait(0.6)
    assert count(presenter, state.Threw) == 1


def test_a_killed_game_continues_within_a_second_of_play_after_a_countdown(couch, drawn):
    ticks = under_way(couch, fight()).match
    couch.wait(3.1)
    couch.services.storage.close()  # waits for what was being written, and writes nothing more
    saved = load_record(couch.services.storage.folder / "autosave.json")
    assert 0 <= ticks.view.ticks - saved.moves.count(TICK) < 30
    continue_from(couch, saved)
    couch.wait(0.6)
    assert "3" in dict(drawn(couch))
    assert len(couch.presenter.match.steps) == len(saved.moves)


def test_players_pick_their_teams_and_a_masher_cannot_keep_them_there(couch):
    choose_sides(couch, "teams", SPACE, ENTER, pygame.KSCAN_Q)
    teams = couch.reach(TeamsScene)
    couch.until(lambda: teams.time > 1)
    couch.tap(SPACE)
    couch.until(
        lambda: teams.time > 18, lambda: (couch.tap(ENTER), couch.tap(ENTER), couch.wait(1))
    )
    match = couch.reach(PlayScene).presenter.match
    kids = [player.kid for player in match.setup.players]
    assert kids == ["billy", "annie", "jerry"] and match.view.terms.sides == (1, 1, 0)
    assert teams.time < 21
    assert match.view.ground.floor.drift


def test_one_alone_faces_the_socks_with_no_bot(couch):
    choose_sides(couch, "socks", SPACE)
    match = couch.reach(PlayScene).presenter.match
    assert [player.bot for player in match.setup.players] == [None]
    assert SIDES.of(couch.settings.house) == "socks"


@pytest.mark.parametrize("best", [0, 50])
def test_the_best_wave_is_kept_and_a_lost_cake_has_no_winner(couch, drawn, best):
    couch.settings.bests["fight_waves_1"] = best
    setup = fight(1, "socks")
    couch.settings.house = setup.house
    match = Match(RULES, setup)
    while not match.view.over:
        if match.view.siege.wave < 3 and (move := match.ask(MODES["fight"].bot, Level.HARD, 0)):
            match.play(move)
        match.play(TICK)
    continue_from(couch, Record(setup, match.record.moves[:-3]))
    couch.reach(PodiumScene)
    couch.wait(1)
    assert couch.settings.bests == {"fight_waves_1": max(best, match.view.siege.wave - 1)}
    assert not [name for name, _at in drawn(couch) if "medal" in name]
    couch.choose("again")
    assert len(couch.reach(PlayScene).presenter.match.setup.players) == 1


def test_the_last_hit_is_shown_again_close_and_slow(couch):
    match = play_out(MODES["fight"], fight(4))
    hits = [
        n for n, s in enumerate(match.steps) if any(isinstance(e, state.Pied) for e in s.events)
    ]
    victim = next(e for e in match.steps[hits[-1]].events if isinstance(e, state.Pied)).victim
    continue_from(couch, Record(match.setup, match.record.moves[: hits[-1] - 20]))
    presenter = couch.presenter
    presenter.update(0)
    presenter.script.finish()
    presenter.flow.shown()
    assert all(map(presenter.offer, match.record.moves[hits[-1] - 20 :]))
    camera, kid = presenter.context.camera, presenter.context.kids[victim]
    (winner,) = (presenter.context.kids[seat] for seat in match.standing.winners)
    couch.until(lambda: camera.shot.zoom > 1)
    assert camera.shot.view.collidepoint(winner.face)
    on_the_winner = camera.shot
    couch.until(lambda: camera.shot != on_the_winner)
    assert camera.shot.zoom > 1
    assert not kid.cream.splats
    couch.until(lambda: kid.cream.splats, tries=200)
    assert camera.shot.view.collidepoint(kid.face)


def test_the_dots_of_a_wind_up_turn_back_at_furniture(couch):
    presenter = under_way(couch, fight(floor=Floor(boxes=(Box(780, 0, 860, 480),))))
    left = min(range(2), key=lambda seat: presenter.match.view.stools[seat].x)
    couch.until(lambda: presenter.match.view.pitchers[left].angle < 40)
    couch.key((SPACE, ENTER)[left], down=True)
    couch.wait(0.8)
    dots = []
    canvas = Mock(sprites=lambda stamps, size: dots.extend(x * size for _, x, _ in stamps))
    presenter.show.picture.arrows[left].draw_path(canvas, Vector2())
    assert dots[-1] < dots[0] < max(dots) < 140 + 780
