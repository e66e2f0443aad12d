from game.engine.dice import Dice
from game.modes.rush.games.count.rules import LAST_TICK, NOSE, NOSE_TOSS, TWINS, CountRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES, DICE = CountRules(), Dice(1)


def prizes_when_out_by(*misses, balloons=None):
    state = RULES.start(Terms(2, balloons or (0,) * len(misses)), DICE)
    for tick in range(LAST_TICK):
        buttons = [Button(pressed=tick < state.cherries + miss) for miss in misses]
        state = RULES.tick(state, buttons, DICE)
    return RULES.judge(state)


def test_the_right_count_wins_and_the_furthest_out_gets_the_pie():
    assert prizes_when_out_by(1, 0, -2) == (Prize.CLEAN, Prize.CHERRY, Prize.PIE)


def test_a_count_that_balloons_put_right_wins_like_any_other():
    prizes = prizes_when_out_by(0, 1, -2, 2, balloons=(0, 1, 3, 1))
    assert prizes == (Prize.CHERRY, Prize.CHERRY, Prize.CHERRY, Prize.PIE)


def test_a_view_has_nothing_that_is_still_to_be_thrown():
    state = RULES.start(Terms(1, (0,)), DICE)
    assert RULES.view(state._replace(ticks=NOSE_TOSS - 1)).tosses == state.tosses[:-1]


def test_each_level_has_its_twist_and_ends_with_the_nose():
    for level in LEVELS:
        for seed in range(20):
            state = RULES.start(Terms(level, (0,)), Dice(seed))
            things, ticks, _sides = zip(*state.tosses, strict=True)
            assert things[-1] == NOSE
            assert (TWINS in things) == (level > 1)
            assert len(ticks) - len(set(ticks)) == (6 if level == 3 else 3)
            assert state.cherries <= 15, "the clown's tray has room for them"
