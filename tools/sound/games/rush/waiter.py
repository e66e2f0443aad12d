"""The effects of Balance!"""

from game.modes.rush.games.waiter.sounds import WaiterEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, buzz, curve, faded, layer, ring, unit
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker

_TIN = (1, 1, 0.05), (1.59, 0.7, 0.04), (2.3, 0.5, 0.03), (3.6, 0.3, 0.015)


def stack(dice: Dice) -> Wave:
    return layer(ring(0.25, dice.uniform(700, 900), _TIN), 0.6 * foley.thump(260, 140, 0.025))


def clatter(dice: Dice) -> Wave:
    """Tins bounce on the deck, ever sooner and more softly."""
    times = 0, 0.14, 0.25, 0.33, 0.39, 0.43
    return layer(
        *((time, (1 - time) * ring(0.25, dice.uniform(450, 1100), _TIN)) for time in times)
    )


def gust(dice: Dice) -> Wave:
    """A breath in, and a long one out."""
    breath = 0.4 * foley.swish(dice, 0.5, 700, 1500)
    return layer(breath, (0.55, foley.swish(dice, 1.1, 500, 1100, 800, 400)))


def gull(dice: Dice) -> Wave:
    pitch = dice.uniform(1050, 1200)
    cries = ((0, 0.26), (0.3, 0.13), (0.46, 0.13))
    return layer(*((at, foley.squeak(long, pitch, 1.5 * pitch, 0.9 * pitch)) for at, long in cries))


def horn(dice: Dice) -> Wave:
    pitch = dice.uniform(125, 135) * curve(0.55, 0.96, 1, 1, 1, 0.98)
    return unit(faded(buzz(pitch, top=1800) + buzz(1.5 * pitch, top=1800), 0.04, 0.12))


RECIPES: dict[WaiterEffect, tuple[Maker, int, int]] = {
    WaiterEffect.STACK: (stack, FAINT, 3),
    WaiterEffect.CLATTER: (clatter, PLAIN, 2),
    WaiterEffect.GUST: (gust, SMALL, 2),
    WaiterEffect.GULL: (gull, SMALL, 2),
    WaiterEffect.HORN: (horn, SMALL, 2),
}
