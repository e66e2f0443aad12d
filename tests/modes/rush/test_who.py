import pytest

from game.engine.dice import Dice
from game.graphics import art
from game.modes.rush.games.who import screen
from game.modes.rush.games.who.lines import OURS, QUESTIONS
from game.modes.rush.games.who.rules import WhoRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms
from tools.outlines import TEXT, OutlineCanvas

RULES, DICE = WhoRules(), Dice(1)
PIE, CLEAN, CHERRY = Prize


def played(state, *presses):
    """Each player presses at their ticks. Returns every view, and the prizes."""
    views = [RULES.view(state)]
    while (prizes := RULES.judge(state)) is None:
        state = RULES.tick(state, [Button(pressed=state.ticks in own) for own in presses], DICE)
        views.append(RULES.view(state))
    return views, prizes


def prizes_for(*faces, balloons=None, level=1):
    state = RULES.start(Terms(level, balloons or (0,) * len(faces)), DICE)
    return played(
        state, *([] if face is None else [state.light.best_tick(face)] for face in faces)
    )[1]


def test_the_most_get_a_cherry_a_pair_stays_clean_and_a_lone_pie_comes_back():
    assert prizes_for(1, 1, 1, 2, 2, 3, None) == (CHERRY, CHERRY, CHERRY, CLEAN, CLEAN, PIE, PIE)


def test_the_star_never_gets_a_pie():
    assert prizes_for(2, 2, 0) == prizes_for(2, 2, None) == (CHERRY, CHERRY, CLEAN)


def test_from_level_two_the_host_can_be_the_star():
    assert prizes_for(3, 3, 0, level=2) == (CHERRY, CHERRY, PIE)


def test_balloons_break_a_tie_and_two_keep_off_a_pie_that_was_thrown():
    assert prizes_for(0, 0, 1, 1) == (CHERRY,) * 4
    assert prizes_for(0, 0, 1, 1, balloons=(0, 0, 0, 1)) == (CLEAN, CLEAN, CHERRY, CHERRY)
    assert prizes_for(0, 1, None, balloons=(1, 2, 3)) == (PIE, CLEAN, PIE)


def test_no_press_shows_until_the_verdict():
    for level in LEVELS:
        state = RULES.start(Terms(level, (0, 0, 2)), DICE)
        *idle, idle_end = played(state, [], [], [])[0]
        *busy, busy_end = played(state, [70], range(0, 400, 7), [60, 150])[0]
        assert idle == busy
        assert idle_end.choices != busy_end.choices


def test_the_last_press_counts_and_one_before_the_light_does_not():
    state = RULES.start(Terms(1, (0, 0)), DICE)
    best = state.light.best_tick
    views, _prizes = played(state, [best(0), best(1, rounds_missed=1)], [0])
    assert views[-1].choices == (1, None)


def test_the_familys_own_questions_are_dealt_about_half_the_time():
    terms = Terms(1, (0, 0, 0), ("Who snores?", "Who hums?"))
    dealt = [RULES.start(terms, Dice(seed)) for seed in range(200)]
    typed = [quiz.typed for quiz in dealt if quiz.question == OURS]
    assert 80 < len(typed) < 120
    assert set(typed) == set(terms.questions)


def test_every_question_has_a_picture():
    assert all(art.drawing(f"rush/who/question_{name}") for name in (*QUESTIONS, OURS))


@pytest.mark.parametrize("typed", ["{who} %s {0}?", "W" * 60, "Кто храпит? " * 5, "谁" * 60])
def test_a_typed_question_is_written_as_it_is_and_stays_on_the_screen(couch, typed):
    quiz = RULES.start(Terms(1, (0, 0, 0)), DICE)._replace(question=OURS, typed=typed, ticks=1)
    *_picture, words = OutlineCanvas().outlines_of(
        lambda canvas: screen.draw_question(canvas, quiz)
    )
    assert words.name == TEXT + typed
    assert screen.BIG_SCREEN.contains(words.box)
