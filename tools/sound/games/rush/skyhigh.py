"""The effects of Whack!"""

from game.modes.rush.games.skyhigh.sounds import SkyHighEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, layer, ring
from tools.sound.effects import PLAIN, SMALL, Maker


def thwack(dice: Dice) -> Wave:
    climb = foley.slide_whistle(0.3, 500, dice.uniform(1300, 1600))
    boom = foley.thump(170, 48, 0.14)
    return layer(boom, foley.thump(320, 90, 0.05), band.tock(dice), (0.05, 0.4 * climb))


def bonk(dice: Dice) -> Wave:
    """A dull tap, a hollow head, and the birds that go round it."""
    head = ring(0.2, dice.uniform(380, 430), [(1, 1, 0.05), (2.3, 0.4, 0.03)])
    birds = [(0.24 + 0.12 * turn, 0.25 * foley.squeak(0.07, 1900, 2600)) for turn in range(3)]
    return layer(0.4 * band.tock(dice), (0.1, head), *birds)


def bell(dice: Dice) -> Wave:
    stroke = ring(0.7, dice.uniform(1250, 1350), [(1, 1, 0.25), (2.4, 0.5, 0.12), (3.9, 0.3, 0.06)])
    return layer((0.18, stroke), (0.3, 0.7 * stroke))


def topple(dice: Dice) -> Wave:
    return layer(foley.creak(dice), (0.25, 0.6 * foley.slide_whistle(0.4, 1400, 450)))


RECIPES: dict[SkyHighEffect, tuple[Maker, int, int]] = {
    SkyHighEffect.THWACK: (thwack, PLAIN, 3),
    SkyHighEffect.BONK: (bonk, SMALL, 2),
    SkyHighEffect.BELL: (bell, PLAIN, 2),
    SkyHighEffect.TOPPLE: (topple, SMALL, 2),
}
