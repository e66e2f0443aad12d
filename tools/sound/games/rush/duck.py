"""The effects of Duck!"""

from game.modes.rush.games.duck.sounds import DuckEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, buzz, curve, faded, key, layer, resonate, unit
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def sweep(dice: Dice) -> Wave:
    motor = faded(unit(buzz(curve(0.7, 110, dice.uniform(240, 280), 150), top=3000)), 0.1, 0.3)
    return layer(foley.swish(dice, 0.7, 300, 1700, 600), 0.2 * motor)


def quack(dice: Dice) -> Wave:
    reed = buzz(dice.uniform(290, 340) * curve(0.13, 1, 1.15, 0.8), slope=0.6)
    return faded(unit(resonate(reed, curve(0.13, 900, 1700, 1100), 400)), 0.008, 0.04)


def think(dice: Dice) -> Wave:
    """Brakes, and then a computer at work."""
    bleeps = [
        (0.12 + 0.07 * turn, 0.6 * foley.squeak(0.06, pitch, pitch))
        for turn, pitch in enumerate(dice.uniform(450, 1100, 5))
    ]
    return layer(foley.squeak(0.12, 1900, 1400), *bleeps)


def idea(dice: Dice) -> Wave:
    return layer(band.glockenspiel(key("E7"), 0.3), 0.4 * band.tick(dice))


def cackle(dice: Dice) -> Wave:
    pitches = [dice.uniform(330, 360) * 0.92**turn for turn in range(4)]
    return layer(
        *((0.12 * turn, foley.squeak(0.09, 1.3 * each, each)) for turn, each in enumerate(pitches))
    )


RECIPES: dict[DuckEffect, tuple[Maker, int, int]] = {
    DuckEffect.SWEEP: (sweep, SMALL, 2),
    DuckEffect.QUACK: (quack, FAINT, 2),
    DuckEffect.THINK: (think, PLAIN, 2),
    DuckEffect.IDEA: (idea, PLAIN, 2),
    DuckEffect.CACKLE: (cackle, SMALL, 2),
}
