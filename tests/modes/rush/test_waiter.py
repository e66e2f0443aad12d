from game.engine.dice import Dice
from game.modes.rush.games.waiter.rules import SPILT_PIES, TOPPLES, Kind, Stack, WaiterRules
from game.modes.rush.short_game import Button, Terms

RULES, DICE = WaiterRules(), Dice(1)


def served(reaction, level=1):
    """One alone leans against the tilt that they saw so many ticks ago. Returns every state."""
    states = [RULES.start(Terms(level, (0,)), DICE)]
    while RULES.judge(states[-1]) is None:
        seen = states[max(0, len(states) - 1 - reaction)]
        states.append(RULES.tick(states[-1], [Button(seen.stacks[0].lean < 0)], DICE))
    return states


def after_a_tick(stack, down, as_a_pie_lands=False, balloons=0):
    state = RULES.start(Terms(1, (balloons,)), DICE)._replace(stacks=(stack,), ticks=80)
    if as_a_pie_lands:
        state = state._replace(ticks=state.next_pie_at - 1)
    return RULES.tick(state, [Button(down)], DICE).stacks[0]


def test_holding_leans_right_just_as_letting_go_leans_left():
    assert after_a_tick(Stack(lean=0), True).lean == -after_a_tick(Stack(lean=0), False).lean > 0


def test_a_pie_lands_only_on_an_upright_stack():
    stacks = (Stack(pies=5, lean=lean) for lean in (-600, -200, 200, 600))
    assert [after_a_tick(each, True, as_a_pie_lands=True).pies for each in stacks] == [5, 6, 6, 5]


def test_balloons_slow_a_stack():
    plain, helped = (after_a_tick(Stack(lean=0, speed=30), True, balloons=n) for n in (0, 3))
    assert plain.lean > helped.lean > 0


def test_a_spill_costs_only_the_top_of_the_stack():
    stack = after_a_tick(Stack(pies=9, lean=TOPPLES - 1), True)
    assert (stack.pies, stack.lean) == (9 - SPILT_PIES, 0)


def test_half_a_second_of_reaction_spills_nothing_at_level_one():
    assert served(15)[-1].stacks[0].spills == 0


def test_each_level_brings_a_nuisance():
    kinds = [{s.nuisance.kind for s in served(5, level) if s.nuisance} for level in (1, 2, 3)]
    assert kinds == [set(), {Kind.WIND}, {Kind.WIND, Kind.GULL}]
