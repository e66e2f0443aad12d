from game.engine.dice import Dice
from game.modes.rush.games.order.rules import SARDINE, SNEEZE_TICK, OrderRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES = OrderRules()


def built(*plans, level=1, balloons=0):
    """Each plan gives the layers to take, from the recipe. Returns every state, and the prizes."""
    dice = Dice(1)
    states = [RULES.start(Terms(level, (balloons,) * len(plans)), dice)]
    while (prizes := RULES.judge(state := states[-1])) is None:
        lit = state.row[state.light.choice_at(state.ticks)]
        buttons = [
            Button(pressed=plan(state)[builder.tries :][:1] == (lit,))
            for plan, builder in zip(plans, state.builders, strict=True)
        ]
        states.append(RULES.tick(state, buttons, dice))
    return states, prizes


def right(state):
    return state.recipe


def a_round_late(state):
    return state.recipe if state.ticks > state.light.best_tick(0, rounds_missed=1) else ()


def test_equal_sundaes_get_equal_prizes_however_long_they_took():
    _states, prizes = built(a_round_late, right, lambda state: state.recipe[::-1])
    assert prizes == (Prize.CHERRY, Prize.CHERRY, Prize.PIE)


def test_the_recipe_is_in_no_view_from_its_covering_to_the_end():
    (*states, last), _prizes = built(right)
    assert not any(RULES.view(state).recipe for state in (states[0], *states[last.covered_at :]))
    assert RULES.view(last).recipe == last.recipe


def test_a_balloon_carries_off_a_wrong_layer():
    states, _prizes = built(lambda state: (SARDINE, *state.recipe), balloons=2)
    (builder,) = states[-1].builders
    assert (builder.layers, builder.balloons) == (states[-1].recipe, 1)


def test_a_double_press_takes_one_layer():
    state = RULES.start(Terms(1, (0,)), Dice(1))
    while state.ticks < state.light.since + state.light.dwell:
        state = RULES.tick(state, [Button(pressed=True)], Dice(1))
    assert len(state.builders[0].layers) == 1


def test_the_row_is_shuffled_from_level_2_and_a_sneeze_swaps_two_layers_at_level_3():
    for level, shuffled, swapped in ((1, False, 0), (2, True, 0), (3, True, 2)):
        states, _prizes = built(right, level=level)
        assert (states[0].row != states[-1].row) == shuffled
        layers = zip(states[0].recipe, RULES.view(states[SNEEZE_TICK]).recipe, strict=True)
        assert sum(was != now for was, now in layers) == swapped
