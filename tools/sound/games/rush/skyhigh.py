"""The effects of Whack!"""

from game.modes.rush.games.skyhigh.sounds import SkyHighEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, layer, ring
from tools.sound.effects import PLAIN, SMALL, Maker


def thwack(dice: Dice) -> Wave:
    climb = foley.slide_whistle(0.3, 500, dice.uniform(1300, 1600))
    return layer(foley.thump(220, 70, 0.08), band.tock(dice), (0.05, 0.4 * climb))


def tap(dice: Dice) -> Wave:
    return layer(0.6 * band.tock(dice), (0.04, foley.squeak(0.14, dice.uniform(650, 750), 520)))


def bell(dice: Dice) -> Wave:
    stroke = ring(0.7, dice.uniform(1250, 1350), [(1, 1, 0.25), (2.4, 0.5, 0.12), (3.9, 0.3, 0.06)])
    return layer((0.18, stroke), (0.3, 0.7 * stroke))


def topple(dice: Dice) -> Wave:
    return layer(foley.creak(dice), (0.25, 0.6 * foley.slide_whistle(0.4, 1400, 450)))


RECIPES: dict[SkyHighEffect, tuple[Maker, int, int]] = {
    SkyHighEffect.THWACK: (thwack, PLAIN, 3),
    SkyHighEffect.TAP: (tap, SMALL, 2),
    SkyHighEffect.BELL: (bell, PLAIN, 2),
    SkyHighEffect.TOPPLE: (topple, SMALL, 2),
}
