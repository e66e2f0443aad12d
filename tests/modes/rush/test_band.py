from game.engine.dice import Dice
from game.modes.rush.games.band.rules import CHEF_START, LONGEST_RHYTHM, BandRules, Mark
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES, DICE = BandRules(), Dice(1)
START = RULES.start(Terms(1, (0,)), DICE)


def late_by(*lags):
    """The ticks of a player's presses. Beats beyond the `lags` are left out."""
    return {due + lag for due, lag in zip(START.beats, lags, strict=False)}


def played(*presses, balloons=None):
    state = RULES.start(Terms(1, balloons or (0,) * len(presses)), DICE)
    while RULES.judge(state) is None:
        buttons = [Button(pressed=state.ticks + 1 in own) for own in presses]
        state = RULES.tick(state, buttons, DICE)
    return state


def slips(*presses):
    return [piper.slips for piper in played(*presses).pipers]


def test_a_late_television_costs_nothing_but_one_late_press_is_one_slip():
    state = played(late_by(*[0] * 8), late_by(*[5] * 8), late_by(0, 0, 5, 0, 0, 0, 0, 0))
    assert [piper.slips for piper in state.pipers] == [0, 0, 1]
    assert RULES.judge(state) == (Prize.CHERRY, Prize.CHERRY, Prize.PIE)


def test_a_press_on_the_beat_is_neat_whatever_came_before():
    assert slips(late_by(6, *[0] * 7)) == [0]


def test_a_beat_left_out_or_piped_twice_is_a_slip():
    assert slips(late_by(*[0] * 5), late_by(*[0] * 8) | late_by(2)) == [3, 1]


def test_each_balloon_mends_one_slip():
    (piper,) = played(late_by(*[0] * 5), balloons=(2,)).pipers
    assert piper.marks[5:] == (Mark.MENDED, Mark.MENDED, Mark.SLIP)


def test_while_the_chef_pipes_presses_do_nothing_and_the_rest_is_hidden():
    assert slips(late_by(*[0] * 8) | set(range(CHEF_START + LONGEST_RHYTHM))) == [0]
    assert RULES.view(START._replace(ticks=CHEF_START)).rhythm == (0,)


def test_every_rhythm_fits_its_cake():
    for level in LEVELS:
        for seed in range(8):
            assert RULES.start(Terms(level, (0,)), Dice(seed)).rhythm[-1] <= LONGEST_RHYTHM
