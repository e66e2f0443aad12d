from game.engine.dice import Dice
from game.modes.rush.games.noon.rules import OPENINGS, PIE, PIES, NoonRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES, DICE = NoonRules(), Dice(1)


def played(*habits, level=1):
    """Each habit says from a state whether to press. Returns all the states, and the prizes."""
    states = [RULES.start(Terms(level, (0,) * len(habits)), DICE)]
    while (prizes := RULES.judge(state := states[-1])) is None:
        states.append(RULES.tick(state, [Button(pressed=habit(state)) for habit in habits], DICE))
    return states, prizes


def after(ticks, at_anything=False):
    def habit(state):
        is_due = state.is_open and state.ticks == state.showing.opened_at + ticks
        return is_due and (at_anything or state.shows_pie)

    return habit


def test_the_quickest_gets_the_stars_and_the_tallest_hat():
    states, prizes = played(after(12), after(8), after(20))
    assert [cowhand.stars for cowhand in states[-1].cowhands] == [0, PIES, 0]
    assert prizes == (Prize.CLEAN, Prize.CHERRY, Prize.PIE)


def test_drawing_at_everything_loses_to_a_slow_and_careful_hand():
    _states, prizes = played(after(8, at_anything=True), after(13))
    assert prizes == (Prize.PIE, Prize.CHERRY)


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
