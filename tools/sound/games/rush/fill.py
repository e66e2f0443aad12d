"""The effects of Fill!"""

from game.modes.rush.games.fill.sounds import FillEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, drift, faded, layer, noise, ring, unit
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def squirt(dice: Dice) -> Wave:
    """The hiss of a can, with a flutter in it."""
    hiss = noise(dice, 0.34, 1500, 6000) * (1 + 0.6 * drift(dice, 0.34, 60))
    return layer(faded(unit(hiss), 0.01, 0.08), 0.5 * foley.squelch(dice, 0.3, 500, 900))


def clink(dice: Dice) -> Wave:
    return ring(0.3, dice.uniform(2100, 2500), [(1, 1, 0.08), (2.7, 0.4, 0.04)])


def gush(dice: Dice) -> Wave:
    """Bubbles climb a pipe, into a snort."""
    bubbles = [(0.045 * turn, foley.bubble(260 * 1.2**turn, 0.03)) for turn in range(6)]
    return layer(*bubbles, (0.22, foley.raspberry(dice, 0.25, 150, 230)))


RECIPES: dict[FillEffect, tuple[Maker, int, int]] = {
    FillEffect.SQUIRT: (squirt, FAINT, 3),
    FillEffect.CLINK: (clink, SMALL, 2),
    FillEffect.GUSH: (gush, PLAIN, 2),
}
