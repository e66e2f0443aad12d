"""The effects of Catch!"""

from game.modes.rush.games.catch.sounds import CatchEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, layer, ring
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def turn(dice: Dice) -> Wave:
    """The squeak of a small wheel."""
    pitch = dice.uniform(900, 1100)
    return layer(foley.pawl(dice, 1500), 0.5 * foley.squeak(0.09, pitch, 1.4 * pitch))


def plink(dice: Dice) -> Wave:
    """Something plump lands on china, and bounces once."""
    china = ring(0.3, dice.uniform(1500, 1700), [(1, 1, 0.07), (2.4, 0.35, 0.03)])
    return layer(foley.bubble(520, 0.015), 0.8 * china, (0.09, 0.35 * china))


def flop(dice: Dice) -> Wave:
    wet = foley.squelch(dice, 0.2, 700, 300)
    return layer(foley.thump(220, 90, 0.04), 0.7 * wet, (0.1, foley.raspberry(dice, 0.22, 130, 85)))


def gulp(dice: Dice) -> Wave:
    """One mouthful after another, each deeper than the last."""
    pitch = dice.uniform(420, 480)
    return layer(*((0.09 * bite, foley.bubble(pitch * 0.86**bite, 0.025)) for bite in range(6)))


RECIPES: dict[CatchEffect, tuple[Maker, int, int]] = {
    CatchEffect.TURN: (turn, FAINT, 2),
    CatchEffect.PLINK: (plink, SMALL, 2),
    CatchEffect.FLOP: (flop, PLAIN, 2),
    CatchEffect.GULP: (gulp, PLAIN, 2),
}
