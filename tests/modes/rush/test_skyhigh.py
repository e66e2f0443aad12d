from game.engine.dice import Dice
from game.modes.rush.games.skyhigh.rules import RUNGS, SkyHighRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES, DICE = SkyHighRules(), Dice(1)


def struck(*lateness, level=1, balloons=None):
    """In every sweep, each player presses at these ticks after its star or its sock."""
    state = RULES.start(Terms(level, balloons or (0,) * len(lateness)), DICE)
    while (prizes := RULES.judge(state)) is None:
        late = state.into_sweep - state.sweep.best_tick
        state = RULES.tick(state, [Button(pressed=late in own) for own in lateness], DICE)
    return [striker.rung for striker in state.strikers], prizes


def test_each_star_is_one_rung_and_only_rungs_decide():
    rungs, prizes = struck([0], [3], [-3, -1], [4])
    assert rungs == [RUNGS, RUNGS, RUNGS, 0]
    assert prizes == (Prize.CHERRY, Prize.CHERRY, Prize.CHERRY, Prize.PIE)


def test_a_miss_dazes_for_long_enough_to_lose_that_star():
    rungs, _prizes = struck([-8, 0])
    assert rungs == [0]


def test_balloons_widen_the_star():
    rungs, _prizes = struck([6], [6], balloons=(0, 3))
    assert rungs == [0, RUNGS]


def test_each_sock_that_is_whacked_costs_a_rung():
    rungs, _prizes = struck([0], level=3)
    assert rungs == [RUNGS - 2]


def test_sweeps_to_come_are_not_in_the_view():
    assert len(RULES.view(RULES.start(Terms(3, (0,)), DICE)).sweeps) == 1
