from game.engine.dice import Dice
from game.modes.rush.games.noon.rules import OPENINGS, PIE, PIES, NoonRules, Ring
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES, DICE = NoonRules(), Dice(1)


def played(*habits, level=1, balloons=None):
    """Each habit says from a state whether to press. Returns all the states, and the prizes."""
    states = [RULES.start(Terms(level, balloons or (0,) * len(habits)), DICE)]
    while (prizes := RULES.judge(state := states[-1])) is None:
        states.append(RULES.tick(state, [Button(pressed=habit(state)) for habit in habits], DICE))
    return states, prizes


def after(ticks, at_anything=False):
    def habit(state):
        is_due = state.is_open and state.ticks == state.showing.opened_at + ticks
        return is_due and (at_anything or state.shows_pie)

    return habit


def test_the_quickest_gets_the_stars_and_the_tallest_hat():
    states, prizes = played(after(13), after(8), after(14))
    hats = [cowhand.hat for cowhand in states[-1].cowhands]
    assert [hat.count(Ring.STAR) for hat in hats] == [0, PIES, 0]
    assert [len(hat) for hat in hats] == [8, 11, 5]
    assert prizes == (Prize.CLEAN, Prize.CHERRY, Prize.PIE)


def test_drawing_at_everything_loses_to_a_slow_and_careful_hand():
    _states, prizes = played(after(8, at_anything=True), after(13))
    assert prizes == (Prize.PIE, Prize.CHERRY)


def test_balloons_lift_a_slow_draw_but_never_catch_up_with_three_stars():
    states, prizes = played(after(8), after(9), after(20), after(20), balloons=(0, 3, 3, 0))
    assert states[-1].cowhands[2].hat.count(Ring.BALLOON) == 1 + PIES
    assert prizes == (Prize.CHERRY, Prize.CLEAN, Prize.CLEAN, Prize.PIE)


def test_a_slip_knocks_off_the_latest_star_unless_a_balloon_pops():
    def slips_once(state):
        is_after_a_pie = state.pies == 1 and PIE in state.showing.things
        return after(8)(state) or (is_after_a_pie and state.ticks == state.showing.shuts_at + 8)

    states, _prizes = played(slips_once, slips_once, balloons=(0, 1))
    bare, helped = next(state for state in states if state.is_fumbling(0)).cowhands
    assert Ring.STAR not in bare.hat
    assert (helped.hat.count(Ring.STAR), helped.balloons) == (1, 0)


def test_a_second_press_at_a_pie_or_one_just_too_late_costs_nothing():
    def keeps_pressing(state):
        showing = state.showing
        return PIE in showing.things and showing.opened_at + 8 <= state.ticks < showing.shuts_at + 5

    states, _prizes = played(after(8), keeps_pressing)
    once, often = states[-1].cowhands
    assert once == often


def test_at_level_three_the_pie_hides_in_a_crowd():
    states, _prizes = played(after(8), level=3)
    crowds = {state.showing.things for state in states if state.shows_pie}
    assert crowds
    assert all(len(set(crowd) - {None}) == OPENINGS for crowd in crowds)
