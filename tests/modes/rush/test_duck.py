from itertools import pairwise, product

from game.engine.dice import Dice
from game.modes.rush.games.duck.rules import SWEEPS, DuckRules, Stage
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES = DuckRules()


def played(*habits, level=1, seed=1, balloons=0):
    """Each habit says from a state and a player whether to press."""
    dice = Dice(seed)
    states = [RULES.start(Terms(level, (balloons,) * len(habits)), dice)]
    while (prizes := RULES.judge(state := states[-1])) is None:
        buttons = [Button(pressed=habit(state, player)) for player, habit in enumerate(habits)]
        states.append(RULES.tick(state, buttons, dice))
    return states, prizes


def in_time(state, player):
    return state.stage is Stage.SWEEPING and state.ticks_to_pies(player) == 1


def mashing(state, player):
    return True


def test_ducking_in_time_beats_mashing_even_with_three_balloons():
    for level in LEVELS:
        _states, prizes = played(in_time, mashing, level=level, balloons=3)
        assert prizes == (Prize.CHERRY, Prize.PIE)


def test_a_duck_that_clears_one_pie_is_over_too_soon_for_four():
    def early(state, player):
        return state.stage is Stage.SWEEPING and state.ticks_to_pies(player) == 8

    for seed in range(6):  # as a stop to think would also spoil it
        states, _prizes = played(early, seed=seed)
        first, *_others, last = states[-1].workers[0].dodges
        assert (first, last) == (True, False)


def test_every_seat_meets_as_many_pies_and_has_time_to_recover_between_them():
    for level, count, seed in product(LEVELS, (2, 8), range(3)):
        states, _prizes = played(*[in_time] * count, level=level, seed=seed)
        for player in range(count):
            passes = [
                now.ticks
                for was, now in pairwise(states)
                if now.workers[player].dodges != was.workers[player].dodges
            ]
            assert len(passes) == SWEEPS * len(states[0].hands)
            assert min(later - sooner for sooner, later in pairwise(passes)) > 20


def test_each_end_starts_as_many_sweeps_at_the_same_speeds():
    states, _prizes = played(in_time, in_time, level=2)
    sweeps = {state.sweep: (state.direction, state.speed) for state in states}.values()
    assert sorted(sweeps) == sorted((-direction, speed) for direction, speed in sweeps)


def test_the_robot_stands_still_to_think_and_gives_warning_before_it_goes_on():
    states, _prizes = played(in_time, in_time)
    steps = [(was, now) for was, now in pairwise(states) if was.stage is Stage.THINKING]
    assert {now.stage for _was, now in steps} == {Stage.THINKING, Stage.IDEA}
    assert all(was.place == now.place for was, now in steps)
