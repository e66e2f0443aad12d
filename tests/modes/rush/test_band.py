from game.engine.dice import Dice
from game.modes.rush.games.band.rules import LEAD_TICKS, LONGEST_RHYTHM, BandRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES, DICE = BandRules(), Dice(1)


def copied(*delays, balloons=None):
    """Each gives how late a press is, from its place in the rhythm."""
    state = RULES.start(Terms(1, balloons or (0,) * len(delays)), DICE)
    while (prizes := RULES.judge(state)) is None:
        since = state.ticks - (state.cake.copying_from or 1000)
        beats = list(enumerate(state.cake.beats))
        due = ({beat + delay(place) for place, beat in beats} for delay in delays)
        state = RULES.tick(state, [Button(pressed=since in own) for own in due], DICE)
    return [state.slips(player) for player in state.terms.players], prizes


def test_starting_late_costs_nothing_and_one_long_gap_is_one_slip():
    slips, prizes = copied(lambda place: 0, lambda place: 30, lambda place: 6 * (place > 0))
    assert slips == [0, 0, 2]
    assert prizes == (Prize.CHERRY, Prize.CHERRY, Prize.PIE)


def test_each_gap_left_out_is_a_slip():
    assert copied(lambda place: 500 * (place > 1))[0] == [3]


def test_balloons_allow_a_looser_gap():
    assert copied(*[lambda place: 5 * place] * 2, balloons=(0, 2))[0] == [5, 0]


def test_while_the_chef_pipes_presses_do_nothing_and_the_rest_is_hidden():
    state = RULES.start(Terms(1, (0,)), DICE)
    for _tick in range(LEAD_TICKS):
        state = RULES.tick(state, [Button(pressed=True)], DICE)
    assert RULES.view(state).cake.beats == (0,)
    assert state.cake.copies == ((),)


def test_every_rhythm_fits_its_cake():
    for level in LEVELS:
        for seed in range(8):
            state = RULES.start(Terms(level, (0,)), Dice(seed))
            while not state.over:
                state = RULES.tick(state, [Button()], Dice(seed))
            assert max(cake.beats[-1] for cake in state.cakes) <= LONGEST_RHYTHM
