from itertools import product

from game.engine.dice import Dice
from game.modes.rush.games.hotpie.rules import HotPieRules, Outcome, Pan, Pie, Stage
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES = HotPieRules()


def cook(passes_after):
    """A player who flips each pancake as it is done, and a pie after so many ticks."""

    def presses(state, player):
        pie = state.pie_of(player)
        return state.held_for(pie) >= passes_after if pie else state.is_done(player)

    return presses


def masher(state, player):
    return state.ticks % 4 == 0


def idler(state, player):
    return False


def played(*players, level=1, seed=1, balloons=None):
    """Every state of a game."""
    dice = Dice(seed)
    states = [state := RULES.start(Terms(level, balloons or (0,) * len(players)), dice)]
    while RULES.judge(state) is None:
        buttons = [Button(pressed=presses(state, me)) for me, presses in enumerate(players)]
        states.append(state := RULES.tick(state, buttons, dice))
    return states


def test_the_tallest_pile_that_survives_gets_the_cherry():
    pans = tuple(Pan(0, (Outcome.SERVED,) * count) for count in (3, 2, 1))
    state = RULES.start(Terms(1, (0, 0, 0)), Dice(1))
    state = state._replace(pies=(Pie(2, 0, 70),), pans=pans, timetable=(100,), ticks=100)
    assert RULES.judge(state) == (Prize.PIE, Prize.CHERRY, Prize.CLEAN)


def test_it_goes_off_in_the_pan_of_whoever_is_slow_to_pass():
    for seed in range(8):
        assert RULES.judge(played(cook(4), cook(20), seed=seed)[-1]) == (Prize.CHERRY, Prize.PIE)


def test_nothing_cooks_under_a_pie():
    held = [state for state in played(idler, idler)[:30] if state.pie_of(state.pies[0].holder)]
    assert sorted(pan.cooked for pan in held[-1].pans) == [0, held[-1].ticks]


def test_pressing_all_the_time_leaves_an_empty_plate_and_gets_a_pie():
    last = played(masher, cook(20))[-1]
    assert set(last.pans[0].outcomes) == {Outcome.RAW}
    assert RULES.judge(last)[0] is Prize.PIE


def test_everybody_holds_a_pie_even_if_nobody_passes():
    for count, level, seed in product(range(2, 9), LEVELS, range(3)):
        assert all(played(*[idler] * count, level=level, seed=seed)[-1].catches)


def test_the_warning_is_honest_and_the_moment_is_secret():
    games = [played(cook(30), cook(30), seed=seed) for seed in range(8)]
    warnings = {sum(state.stage is Stage.BURSTING for state in states) for states in games}
    assert min(warnings) > 10
    assert len(warnings) > 4
    assert not RULES.view(games[0][0]).timetable


def test_pancakes_burn_only_at_level_three():
    pans = (played(idler, idler, level=level)[-1].pans[0] for level in LEVELS)
    assert [Outcome.BURNT in pan.outcomes for pan in pans] == [False, False, True]


def test_balloons_cook_faster_and_make_a_pie_hop_out_sooner():
    helped, plain = played(cook(8), cook(8), balloons=(3, 0))[-1].pans
    assert helped.pile > plain.pile
    assert RULES.judge(played(cook(30), cook(20), balloons=(3, 0))[-1])[0] is Prize.CHERRY
