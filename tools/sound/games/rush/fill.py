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


def bawl(dice: Dice) -> Wave:
    """A gulp of air, and two wails that sag."""
    pitch = dice.uniform(620, 700)
    return layer(
        0.5 * foley.squeak(0.08, 0.8 * pitch, 1.2 * pitch),
        (0.1, foley.squeak(0.2, 1.2 * pitch, pitch)),
        (0.33, foley.squeak(0.36, 1.1 * pitch, 0.65 * pitch)),
    )


RECIPES: dict[FillEffect, tuple[Maker, int, int]] = {
    FillEffect.SQUIRT: (squirt, FAINT, 3),
    FillEffect.CLINK: (clink, SMALL, 2),
    FillEffect.GUSH: (gush, PLAIN, 2),
    FillEffect.BAWL: (bawl, SMALL, 2),
}
