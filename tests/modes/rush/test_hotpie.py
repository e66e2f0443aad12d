from itertools import product

from game.engine.dice import Dice
from game.modes.rush.games.hotpie.rules import HotPieRules, Pancake, Pie, Stage
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES = HotPieRules()
NEVER = 1000


def played(*holds, level=1, seed=1):
    """Every state of a game in which each player passes after holding for so many ticks."""
    dice = Dice(seed)
    states = [state := RULES.start(Terms(level, (0,) * len(holds)), dice)]
    while RULES.judge(state) is None:
        pies = map(state.pie_of, range(len(holds)))
        buttons = [
            Button(pressed=pie is not None and state.held_for(pie) >= hold)
            for pie, hold in zip(pies, holds, strict=True)
        ]
        states.append(state := RULES.tick(state, buttons, dice))
    return states


def bursting_with(pie):
    """Three players with piles of three, two and one, as that pie goes off at tick 100."""
    piles = tuple((Pancake.PLAIN,) * count for count in (3, 2, 1))
    state = RULES.start(Terms(1, (0, 0, 0)), Dice(1))
    return RULES.judge(state._replace(pies=(pie,), piles=piles, timetable=(100,), ticks=100))


def test_the_tallest_pile_that_survives_gets_the_cherry():
    assert bursting_with(Pie(2, 0, 90, 40)) == (Prize.PIE, Prize.CHERRY, Prize.CLEAN)


def test_in_mid_air_it_gets_both():
    assert bursting_with(Pie(1, 2, 105, 40)) == (Prize.CHERRY, Prize.PIE, Prize.PIE)


def test_passing_at_once_or_never_leaves_an_empty_plate_and_gets_a_pie():
    states = played(0, NEVER, 30)
    burnt = [state for state in states if not state.pie_of(1)][-1]
    assert [bool(pile) for pile in burnt.piles] == [False, False, True]
    assert RULES.judge(states[-1])[0] is Prize.PIE


def test_everybody_holds_a_pie_even_if_nobody_passes():
    for count, level, seed in product(range(2, 9), LEVELS, range(3)):
        states = played(*[NEVER] * count, level=level, seed=seed)
        assert all(any(state.piles[player] for state in states) for player in range(count))


def test_the_warning_is_honest_and_the_moment_is_secret():
    games = [played(30, 30, seed=seed) for seed in range(8)]
    warnings = {sum(state.stage is Stage.BURSTING for state in states) for states in games}
    assert min(warnings) > 15
    assert len(warnings) > 4
    assert not RULES.view(games[0][0]).timetable


def test_pancakes_are_golden_only_at_level_three():
    lasts = (played(30, 30, level=level)[-1] for level in LEVELS)
    assert [any(Pancake.GOLDEN in pile for pile in last.piles) for last in lasts] == [0, 0, 1]
