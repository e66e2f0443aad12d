from itertools import product

from game.engine.dice import Dice
from game.modes.rush.games.slice.rules import CRUMB, GIANT, MONKEY, PEEPS, SliceRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES, DICE = SliceRules(), Dice(1)
PIE, CLEAN, CHERRY = Prize


def dealt(*balloons, level=1):
    return RULES.start(Terms(level, balloons), DICE)


def played(state, *presses):
    """Each player presses at their ticks. Returns every view, and the prizes."""
    views = [RULES.view(state)]
    while (prizes := RULES.judge(state)) is None:
        state = RULES.tick(state, [Button(pressed=state.ticks in own) for own in presses], DICE)
        views.append(RULES.view(state))
    return views, prizes


def prizes_for(state, *plates):
    return played(state, *([state.light.best_tick(plate)] for plate in plates))[1]


def by_size(state):
    return sorted(range(1, len(state.layers)), key=state.layers.__getitem__)


def test_rivals_get_a_pie_and_the_biggest_slice_that_is_eaten_wins():
    state = dealt(0, 0, 0, 0)
    smallest, small, *_others, biggest = by_size(state)
    assert prizes_for(state, biggest, small, biggest, smallest) == (PIE, CHERRY, PIE, CLEAN)


def test_no_press_shows_until_the_verdict():
    for level in LEVELS:
        state = dealt(0, 0, 2, level=level)
        *idle, idle_end = played(state, [], [], [])[0]
        *busy, busy_end = played(state, [30], range(0, 400, 7), [60, 150])[0]
        assert idle == busy
        assert idle_end.choices != busy_end.choices


def test_the_last_press_counts():
    state = dealt(0, 0)
    best = state.light.best_tick
    views, _prizes = played(state, [best(3), best(1, rounds_missed=1)], [best(1), best(2)])
    assert views[-1].choices == (1, 2)


def test_mashing_holding_and_waiting_all_end_at_the_monkey():
    views, prizes = played(dealt(0, 0, 0), range(0, 400, 8), [0], [])
    assert (views[-1].choices, prizes) == ((MONKEY,) * 3, (PIE,) * 3)


def test_balloons_keep_a_slice_from_rivals_and_a_masher_from_the_monkey():
    state = dealt(2, 0)
    assert prizes_for(state, state.flags[0], state.flags[0]) == (CHERRY, PIE)
    assert played(state, range(400), [])[1] == (CHERRY, PIE)


def test_what_is_wrapped_is_secret_and_the_snake_shows_only_as_it_peeps():
    state = dealt(0, 0, level=3)
    (*views, last), prizes = played(state, [state.light.best_tick(state.snake)], [])
    assert {view.layers[state.wrapped] for view in views} == {0}
    assert last.layers[state.wrapped] in (CRUMB, GIANT)
    assert [view.ticks for view in views if view.snake] == [*PEEPS[0], *PEEPS[1]]
    assert prizes[0] is PIE


def test_a_flag_is_never_on_the_snake_or_on_what_is_wrapped():
    for count, seed in product(range(2, 9), range(10)):
        state = RULES.start(Terms(3, (3, 2, 1, 0, 3, 2, 1, 0)[:count]), Dice(seed))
        assert not {state.snake, state.wrapped} & set(state.flags)
