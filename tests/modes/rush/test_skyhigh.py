from game.engine.dice import Dice
from game.modes.rush.games.skyhigh.rules import FULL_POWER, TOP, SkyHighRules
from game.modes.rush.prizes import Prize
from game.modes.rush.short_game import Button, Terms

RULES, DICE = SkyHighRules(), Dice(1)


def struck(*aims, level=1):
    """Each aim gives the angle at which to strike, from the dial and the number of the swing."""
    state = RULES.start(Terms(level, (0,) * len(aims)), DICE)
    while (prizes := RULES.judge(state)) is None:
        wanted = [
            aim(state.round_of(each), state.strikers[each].swings) for each, aim in enumerate(aims)
        ]
        buttons = [
            Button(pressed=abs(state.needle(each) - at) <= 2) for each, at in enumerate(wanted)
        ]
        state = RULES.tick(state, buttons, DICE)
    return [striker.height for striker in state.strikers], prizes


def test_the_nearer_the_star_the_higher_the_hand():
    heights, prizes = struck(lambda *_: 20, lambda *_: 0, lambda *_: 60)
    assert TOP == heights[1] > heights[0] > heights[2]
    assert prizes == (Prize.CLEAN, Prize.CHERRY, Prize.PIE)


def test_the_sock_slides_a_hand_down():
    (height,), _prizes = struck(lambda dial, swing: dial.sock if swing == 2 else dial.star, level=3)
    assert FULL_POWER < height < 2 * FULL_POWER
