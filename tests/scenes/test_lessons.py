"""Lessons are played by the players, with their own kids, and never keep anyone waiting."""

from dataclasses import replace

import pygame
import pytest

from game.catalog import MODES, practice_match
from game.engine.setup import KIDS, Level, Player
from game.graphics.pacing import STEP
from game.input.devices import Device, Kind
from game.input.seating import Party
from game.modes.classic.rules import Hit, Scored
from game.modes.contest.rules import Eaten, PutBack, Socked
from game.scenes.match.lesson import LessonScene
from game.ui.layout import TOP_RIGHT
from tools.couch import ENTER, ESCAPE, SPACE, on_their_keys

GAMES = {game.id: game for mode in MODES.values() for game in (mode, *mode.variants)}
TABLE = tuple(map(Player, reversed(KIDS)))  # not the kids that a stored match would have


def teach(couch, mode, players=TABLE[:2], pad=None):
    couch.settings.sponge = True  # it is quicker
    couch.set_table(on_their_keys(players))
    party = Party.resuming(players, couch.household)
    if pad:
        party.chairs[1].device = Device(Kind.PAD, pad.instance_id)
    stack = couch.app.stack
    stack.push(LessonScene(couch.services, mode, party, stack.pop))
    return couch.scene


def seconds_to_the_end(couch, keys=()):
    """Those keys go down and come up at an easy pace."""
    for frame in range(round(100 / STEP)):
        if not isinstance(couch.scene, LessonScene):
            return frame * STEP
        for key in keys if frame % 25 == 0 else ():
            couch.key(key, down=frame % 50 == 0)
        couch.frame()
    raise AssertionError("the lesson does not end")


def outcomes(match, *kinds):
    events = (event for step in match.steps for event in step.events)
    return [type(event) for event in events if isinstance(event, kinds)]


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=() if game == "chain" else pytest.mark.long)
        for game in GAMES
        if GAMES[game].lesson
    ],
)
def test_people_play_a_short_lesson_with_their_own_kids_and_nothing_counts(couch, game):
    said, lesson = [], GAMES[game].lesson
    couch.services.audio.say = lambda *clips: said.extend(clips)
    match = teach(couch, GAMES[game]).presenter.match
    assert seconds_to_the_end(couch, (SPACE, ENTER)) <= 13

    assert [player.kid for player in match.setup.players] == ["greta", "benny"]
    assert 0 in {step.move.seat for step in match.steps}
    lines = [clip for clip in said if clip.startswith("lesson")]
    assert lines == list(lesson.prompts.values())
    assert couch.settings.lessons_seen == [game]
    couch.services.storage.close()
    stored = {file.name for file in couch.services.storage.folder.rglob("*.json")}
    assert stored == {"settings.json", "people.json"}
    assert not any(person.counts for person in couch.household.people)


@pytest.mark.parametrize("game", ["classic", "contest", "chain", "showdown"])
@pytest.mark.long
def test_it_moves_on_at_a_full_table_where_nobody_presses(couch, game):
    teach(couch, GAMES[game], (*TABLE[:6], *(replace(p, bot=Level.HARD) for p in TABLE[6:])))
    assert seconds_to_the_end(couch) <= 22


def test_classic_waits_a_while_for_a_pupil_and_shows_a_splat(couch):
    bot = replace(TABLE[0], bot=Level.HARD)
    presenter = teach(couch, GAMES["classic"], (bot, TABLE[1])).presenter
    assert presenter.context.seats[0].button.label == "Enter"
    assert presenter.context.seats_from_left == (1, 0)
    couch.wait(4)
    assert not presenter.match.steps
    seconds_to_the_end(couch)
    assert outcomes(presenter.match, Scored, Hit) == [Hit]


@pytest.mark.parametrize("count", range(2, 9))
def test_the_contest_shows_a_slice_eaten_and_one_put_back(count):
    match = practice_match(GAMES["contest"], TABLE[:count])
    for _turn in range(GAMES["contest"].lesson.turns):
        match.play(match.moves(match.view.seat)[0])
    assert outcomes(match, Eaten, PutBack, Socked) == [Eaten, PutBack]


def test_holding_and_going_back_skip_nothing_and_the_sign_shows_no_button(couch, drawn):
    match = teach(couch, GAMES["cannon"]).presenter.match
    couch.key(ENTER, down=True)
    couch.wait(5)
    couch.tap(pygame.KSCAN_BACKSPACE)
    couch.at(LessonScene)
    on_the_sign = {name for name, at in drawn(couch) if TOP_RIGHT.collidepoint(at)}
    assert "Esc" in on_the_sign and "Enter" not in on_the_sign
    seconds_to_the_end(couch)
    assert match.view.bangs and couch.settings.lessons_seen == ["cannon"]


@pytest.mark.parametrize("way", ["escape", "start", "click"])
def test_escape_start_or_a_click_on_the_sign_skips_it_this_once(couch, way):
    pad = couch.plug()
    teach(couch, GAMES["classic"], pad=pad)
    couch.wait(1)
    if way == "start":
        couch.push(pad, button=pygame.CONTROLLER_BUTTON_START)
    else:
        couch.tap(ESCAPE) if way == "escape" else couch.click(TOP_RIGHT.center)
    assert not isinstance(couch.scene, LessonScene)
    assert couch.settings.lessons_seen == []


def test_food_fight_runs_a_little_longer_only_while_somebody_steers(couch):
    teach(couch, GAMES["fight"])
    plain = seconds_to_the_end(couch)
    teach(couch, GAMES["fight"])
    couch.key(pygame.KSCAN_D, down=True)
    assert plain < 12 and plain + 3 < seconds_to_the_end(couch) < 17
