from game.engine.dice import Dice
from game.modes.rush.games.fill.rules import BRIM, FillRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES, DICE = FillRules(), Dice(1)


def poured_to(*heights, level=1):
    """Each player lets go of both glasses at their height."""
    state = RULES.start(Terms(level, (0,) * len(heights)), DICE)
    while (prizes := RULES.judge(state)) is None:
        wants = [
            not pourer.done and pourer.heights[pourer.glass] < height
            for pourer, height in zip(state.pourers, heights, strict=True)
        ]
        state = RULES.tick(state, [Button(want, released=not want) for want in wants], DICE)
    return state, prizes


def test_nearest_the_brim_wins_and_an_overflow_gets_the_pie():
    state, prizes = poured_to(900, BRIM - 5, 2 * BRIM)
    assert prizes == (Prize.CLEAN, Prize.CHERRY, Prize.PIE)
    assert [pourer.spilt for pourer in state.pourers] == [False, False, True]


def test_letting_go_near_the_bottom_does_not_end_a_glass():
    state, _prizes = poured_to(100, 500)
    assert [pourer.glass for pourer in state.pourers] == [0, 2]


def test_cream_rises_faster_where_a_glass_is_narrow():
    state = RULES.start(Terms(2, (0,)), DICE)
    heights = sorted(range(0, BRIM, 50), key=state.glasses[0].width_at)
    assert state.rise(0, 0, heights[0]) > 1.4 * state.rise(0, 0, heights[-1])
