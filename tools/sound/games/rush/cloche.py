"""The effects of Follow!"""

from game.modes.rush.games.cloche.sounds import ClocheEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, key, layer, ring
from tools.sound.effects import PLAIN, SMALL, Maker


def slide(dice: Dice) -> Wave:
    hum = ring(0.25, dice.uniform(900, 1150), foley.SILVER)
    return layer(foley.swish(dice, 0.26, 700, 2200, 900), 0.08 * hum)


def scurry(dice: Dice) -> Wave:
    """Small feet, on tiptoe."""
    pitch = dice.uniform(800, 900)
    return layer(*((0.055 * step, band.block(pitch * (1 + step % 2 / 3))) for step in range(8)))


def tada(dice: Dice) -> Wave:
    chord = [key(name) for name in ("C5", "E5", "G5")]
    short = layer(*(band.trumpet(note, 0.07) for note in chord))
    long = layer(*(band.trumpet(note, dice.uniform(0.3, 0.36)) for note in chord))
    return layer(short, (0.11, long))


def spring(dice: Dice) -> Wave:
    return layer(foley.pawl(dice, 1900), (0.02, foley.boing(dice.uniform(260, 320), 0.5)))


RECIPES: dict[ClocheEffect, tuple[Maker, int, int]] = {
    ClocheEffect.SLIDE: (slide, SMALL, 2),
    ClocheEffect.SCURRY: (scurry, SMALL, 2),
    ClocheEffect.TADA: (tada, PLAIN, 2),
    ClocheEffect.SPRING: (spring, PLAIN, 2),
}
