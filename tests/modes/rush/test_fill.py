from game.engine.dice import Dice
from game.modes.rush.games.fill.rules import BRIM, GLASSES, FillRules, Mark, band_from
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import LEVELS, Button, Terms

RULES, DICE = FillRules(), Dice(1)
LOW, HIGH, OVER = band_from(0), BRIM - 40, 2 * BRIM


def poured_to(*aims, balloons=None):
    """Each player lets go of each glass at their height for it."""
    state = RULES.start(Terms(1, balloons or (0,) * len(aims)), DICE)
    while (prizes := RULES.judge(state)) is None:
        wants = [
            not pourer.done and pourer.height < heights[len(pourer.marks)]
            for pourer, heights in zip(state.pourers, aims, strict=True)
        ]
        state = RULES.tick(state, [Button(want, released=not want) for want in wants], DICE)
    return [pourer.marks for pourer in state.pourers], prizes


def test_each_glass_gets_a_mark_and_an_overflow_costs_only_that_glass():
    (marks,), _prizes = poured_to((OVER, LOW, 500))
    assert marks == (Mark.SPILT, Mark.FULL, Mark.SHORT)


def test_only_the_ticks_decide():
    _marks, prizes = poured_to((LOW,) * 3, (HIGH,) * 3, (LOW, LOW, OVER), (LOW, 500, 500))
    assert prizes == (Prize.CHERRY, Prize.CHERRY, Prize.CLEAN, Prize.PIE)


def test_letting_go_near_the_bottom_does_not_end_a_glass():
    marks, _prizes = poured_to((100,) * 3, (500,) * 3)
    assert list(map(len, marks)) == [0, GLASSES]


def test_balloons_deepen_the_band():
    marks, _prizes = poured_to((700,) * 3, (700,) * 3, balloons=(0, 3))
    assert [set(own) for own in marks] == [{Mark.SHORT}, {Mark.FULL}]


def test_cream_rises_faster_where_a_glass_is_narrow():
    for glass in RULES.start(Terms(2, (0,)), DICE).glasses:
        heights = sorted(range(0, BRIM, 50), key=glass.width_at)
        assert glass.rise_at(heights[0]) > 1.4 * glass.rise_at(heights[-1])


def test_every_band_lasts_longer_than_a_television_is_late():
    for level in LEVELS:
        for seed in range(20):
            for glass in RULES.start(Terms(level, (0,)), Dice(seed)).glasses:
                quickest = max(map(glass.rise_at, range(LOW, BRIM)))
                assert (BRIM - LOW) / quickest > 5
