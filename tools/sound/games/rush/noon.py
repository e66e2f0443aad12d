"""The effects of Draw!"""

from game.modes.rush.games.noon.sounds import NoonEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, key, layer, ring
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def doors(dice: Dice) -> Wave:
    """The same for a pie as for a lookalike, so that ears give nothing away."""
    hinge = foley.squeak(0.12, dice.uniform(850, 1000), 1300)
    return layer(band.tock(dice), foley.thump(190, 80, 0.04), (0.03, 0.25 * hinge))


def quickest(dice: Dice) -> Wave:
    """A spoon rings, and ricochets."""
    spoon = ring(0.4, dice.uniform(2300, 2600), [(1, 1, 0.1), (2.8, 0.4, 0.05)])
    return layer(spoon, (0.03, 0.6 * foley.slide_whistle(0.35, 2800, 1500, 1000)))


def grow(dice: Dice) -> Wave:
    return foley.slide_whistle(0.2, dice.uniform(420, 520), dice.uniform(900, 1100))


def flop(dice: Dice) -> Wave:
    return layer(foley.thump(150, 60, 0.05), 0.7 * foley.boing(dice.uniform(110, 135), 0.35))


def whistle(dice: Dice) -> Wave:
    """A lonely call across the prairie."""
    notes = (0, "D5", 0.12), (0.13, "F5", 0.12), (0.26, "A5", 0.4)
    shift = int(dice.integers(3))
    return layer(*((at, band.whistle(key(note) + shift, long)) for at, note, long in notes))


RECIPES: dict[NoonEffect, tuple[Maker, int, int]] = {
    NoonEffect.DOORS: (doors, SMALL, 2),
    NoonEffect.QUICKEST: (quickest, PLAIN, 2),
    NoonEffect.GROW: (grow, FAINT, 2),
    NoonEffect.FLOP: (flop, SMALL, 2),
    NoonEffect.WHISTLE: (whistle, SMALL, 2),
}
