"""Lessons are played by the players, with their own kids, and never keep anyone waiting."""

from dataclasses import replace

import pytest

from game.catalog import MODES, practice_match
from game.engine.setup import KIDS, Level, Player
from game.graphics.pacing import STEP
from game.input.seating import Party
from game.modes.classic.rules import Hit, Scored
from game.modes.contest.rules import Eaten, PutBack, Socked
from game.scenes.match.lesson import LessonScene, lesson_scene
from game.scenes.match.lesson.practice import PracticeScene
from game.scenes.match.lesson.roll_call import RollCallScene
from game.storage.settings import ACTION_KEYS
from tools.couch import ENTER, ESCAPE, SPACE, on_their_keys

GAMES = {game.id: game for mode in MODES.values() for game in (mode, *mode.variants)}
TABLE = tuple(map(Player, reversed(KIDS)))  # not the kids that a stored match would have


def teach(couch, mode, players=TABLE[:2]):
    couch.settings.sponge = True  # it is quicker
    couch.set_table(on_their_keys(players))
    party = Party.resuming(players, couch.household)
    stack = couch.app.stack
    stack.push(lesson_scene(couch.services, mode, party, stack.pop))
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
    assert seconds_to_the_end(couch, (SPACE, ENTER)) <= (25 if lesson.turns else 45)

    assert [player.kid for player in match.setup.players] == ["greta", "benny"]
    assert {0, 1} <= {step.move.seat for step in match.steps}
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
    assert seconds_to_the_end(couch) <= 45


def test_classic_waits_a_while_for_a_pupil_and_shows_a_safe_turn_and_a_splat(couch):
    bot = replace(TABLE[0], bot=Level.HARD)
    presenter = teach(couch, GAMES["classic"], (bot, TABLE[1])).presenter
    assert presenter.context.seats[0].button.label == "Enter"
    assert presenter.context.seats_from_left == (1, 0)
    couch.wait(4)
    assert not presenter.match.steps
    seconds_to_the_end(couch)
    assert outcomes(presenter.match, Scored, Hit) == [Scored, Hit]


@pytest.mark.parametrize("count", range(2, 9))
@pytest.mark.parametrize("remembers", [True, False])
def test_the_contest_rewards_the_pupil_who_remembers(count, remembers):
    lesson = GAMES["contest"].lesson
    match = practice_match(GAMES["contest"], TABLE[:count])
    for turn in range(lesson.turns):
        moves, shown = match.moves(match.view.seat), match.view.shown
        again = remembers and turn == 2
        match.play(next(move for move in moves if bool(shown[move.amount]) == again))
    third = Eaten if remembers else PutBack
    assert outcomes(match, Eaten, PutBack, Socked) == [Eaten, PutBack, third, Socked]
    assert match.steps[-1].events[-1].lost


def test_those_who_get_no_turn_still_see_and_press_their_own_button(couch, drawn):
    teach(couch, GAMES["classic"], TABLE[:4])
    couch.tap(*ACTION_KEYS[:3])
    couch.wait(3)
    couch.at(RollCallScene)
    names = [name for name, _at in drawn(couch)]
    assert {"Space", "Enter", "Q", "P"} <= set(names)
    assert (names.count("icon/yes"), names.count("icon/finger")) == (3, 1)
    couch.tap(ACTION_KEYS[3])
    couch.wait(1)
    couch.at(PracticeScene)


def test_a_hold_skips_it_for_good_and_escape_only_this_once(couch):
    teach(couch, GAMES["classic"])
    couch.wait(1.5)
    couch.tap(ESCAPE)
    assert not isinstance(couch.scene, LessonScene)
    assert couch.settings.lessons_seen == []

    teach(couch, GAMES["classic"])
    couch.key(ENTER, down=True)
    couch.wait(2.2)
    assert not isinstance(couch.scene, LessonScene)
    assert couch.settings.lessons_seen == ["classic"]
