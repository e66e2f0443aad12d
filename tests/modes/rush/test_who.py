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


def test_the_most_get_a_cherry_a_pair_stays_clean_and_whoever_matches_nobody_gets_a_pie():
    assert prizes_for(1, 1, 1, 2, 2, 3, None) == (CHERRY, CHERRY, CHERRY, CLEAN, CLEAN, PIE, PIE)
    assert prizes_for(1, 1, 0) == (CHERRY, CHERRY, PIE)


def test_a_star_who_matches_nobody_stays_clean_if_they_chose():
    assert prizes_for(2, 2, 0) == (CHERRY, CHERRY, CLEAN)
    assert prizes_for(2, 2, None) == (CHERRY, CHERRY, PIE)


def test_from_level_two_the_host_can_be_the_star():
    assert prizes_for(3, 3, 0, level=2) == (CHERRY, CHERRY, PIE)


def test_balloons_carry_off_the_pie_of_someone_who_chose_and_break_no_tie():
    assert prizes_for(0, 1, None, balloons=(0, 1, 3)) == (PIE, CLEAN, PIE)
    assert prizes_for(0, 0, 1, 1, balloons=(0, 0, 0, 3)) == (CHERRY,) * 4


@pytest.mark.parametrize(("balloons", "prize"), [(0, PIE), (1, PIE), (2, CHERRY)])
def test_two_who_mash_agree_only_with_two_balloons(balloons, prize):
    mashing = range(0, 400, 4)
    _views, prizes = played(RULES.start(Terms(1, (balloons,) * 2), DICE), mashing, mashing)
    assert prizes == (prize, prize)


def test_many_presses_at_one_face_spoil_nothing():
    state = RULES.start(Terms(1, (0, 0)), DICE)
    best = state.light.best_tick(0)
    assert played(state, range(best - 6, best + 6), [best])[1] == (CHERRY, CHERRY)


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
    assert views[-1].choices == [1, None]


def test_the_familys_own_questions_are_dealt_about_half_the_time():
    terms = Terms(1, (0, 0, 0), ("Who snores?", "Who hums?"))
    dealt = [RULES.start(terms, Dice(seed)) for seed in range(200)]
    typed = [quiz.typed for quiz in dealt if quiz.question == OURS]
    assert 80 < len(typed) < 120
    assert set(typed) == set(terms.questions)


def test_a_typed_question_is_never_turned_round():
    terms = Terms(3, (0, 0, 0), ("Who snores?",))
    assert not any(RULES.start(terms, Dice(seed)).typed for seed in range(20))


def test_every_question_has_a_picture():
    assert all(art.drawing(f"rush/who/worn_{name}") for name in (*QUESTIONS, OURS))
    assert all(art.drawing(f"rush/who/question_{name}") for name in (*QUESTIONS, OURS))


@pytest.mark.parametrize("typed", ["{who} %s {0}?", "W" * 60, "Кто храпит? " * 5, "谁" * 60])
def test_a_typed_question_is_written_as_it_is_and_stays_on_the_screen(couch, typed):
    quiz = RULES.start(Terms(1, (0, 0, 0)), DICE)._replace(question=OURS, typed=typed, ticks=1)
    *_picture, words = OutlineCanvas().outlines_of(
        lambda canvas: screen.draw(canvas, quiz, [], lambda *_face: None)
    )
    assert words.name == TEXT + typed
    assert screen.BIG_SCREEN.contains(words.box)
