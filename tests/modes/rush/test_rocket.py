from game.engine.dice import Dice
from game.modes.rush.games.rocket.rules import CEILING, Doughnut, Pilot, Rocket, RocketRules
from game.modes.rush.short_game import Button, Terms

RULES, DICE = RocketRules(), Dice(1)


def clears_at(*heights, is_jam=False, balloons=0, count=1):
    """Above the doughnut's middle."""
    state = Rocket(Terms(3, (balloons,)), (Pilot(),), (Doughnut(0, 0, 0, 1, is_jam),) * count)
    return [state.clears(0, height) for height in heights]


def flown(level, *buttons):
    state = RULES.start(Terms(level, (0,) * len(buttons)), DICE)
    while RULES.judge(state) is None:
        state = RULES.tick(state, buttons, DICE)
    return state


def test_the_ground_and_the_ceiling_are_harmless_but_pass_no_hole():
    pilots = flown(1, Button(), Button(down=True)).pilots
    assert [(pilot.height, pilot.points) for pilot in pilots] == [(0, 0), (CEILING, 0)]


def test_the_holes_shrink_and_balloons_widen_them():
    assert clears_at(0, 500, 800) == [True, True, False]
    assert clears_at(0, 500, 800, count=6) == [True, False, False]
    assert clears_at(0, 500, 800, count=6, balloons=3) == [True, True, False]


def test_a_jam_doughnut_must_be_dodged():
    assert clears_at(0, 1500, is_jam=True) == [False, True]


def test_they_drift_from_level_two_and_two_are_jam_at_level_three():
    levels = [flown(level, Button()).doughnuts for level in (1, 2, 3)]
    assert [any(x.start != x.height for x in dealt) for dealt in levels] == [False, True, True]
    assert [sum(x.is_jam for x in dealt) for dealt in levels] == [0, 0, 2]
