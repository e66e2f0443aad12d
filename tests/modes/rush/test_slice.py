from itertools import product

from game.engine.dice import Dice
from game.graphics.canvas import SAFE
from game.modes.rush.games.slice.rules import CRUMB, GIANT, PEEPS, PIE_PLATE, SliceRules
from game.modes.rush.games.slice.table import gatherings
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


def test_mashing_holding_and_waiting_all_end_at_the_pie():
    views, prizes = played(dealt(0, 0, 0), range(0, 400, 8), [0], [])
    assert (views[-1].choices, prizes) == ((PIE_PLATE,) * 3, (PIE,) * 3)


def test_spare_layers_make_a_slice_bigger_but_save_no_rival():
    state = dealt(3, 0)
    small, _middling, big, biggest = by_size(state)[1:]
    assert prizes_for(state, big, biggest) == (CHERRY, CLEAN)
    assert prizes_for(state, small, biggest) == (CLEAN, CHERRY)
    assert prizes_for(state, big, big) == (PIE, PIE)


def test_balloons_keep_a_masher_from_the_pie():
    assert played(dealt(1, 0), range(400), [])[1] == (CHERRY, PIE)


def test_what_is_wrapped_is_secret_and_the_snake_shows_only_as_it_peeps():
    state = dealt(0, 0, level=3)
    (*views, last), prizes = played(state, [state.light.best_tick(state.snake)], [])
    assert {view.layers[state.wrapped] for view in views} == {0}
    assert last.layers[state.wrapped] in (CRUMB, GIANT)
    assert [view.ticks for view in views if view.snake] == [*PEEPS[0], *PEEPS[1]]
    assert prizes[0] is PIE


def test_groups_gather_at_their_plates_if_they_can_and_never_off_the_screen_or_on_each_other():
    assert gatherings([600, 1300], [0, 0]) == [600, 1300]
    for wanted, widths in product(
        ([200, 210, 220], [1500, 1600, 1700]), ([0, 0, 0], [600, 0, 150])
    ):
        edges = [SAFE.left]
        for x, width in zip(gatherings(wanted, widths), widths, strict=True):
            edges += [x - width / 2 - 100, x + width / 2 + 100]
        assert [*edges, SAFE.right] == sorted([*edges, SAFE.right])
