"""The effects of Pass!"""

from game.modes.rush.games.hotpie.sounds import HotPieEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, decay, drift, faded, layer, noise, unit
from tools.sound.effects import BIG, FAINT, PLAIN, SMALL, Maker


def toss(dice: Dice) -> Wave:
    """The pie whoops as it goes."""
    whoop = foley.slide_whistle(0.24, 520, dice.uniform(950, 1150), 800)
    return layer(foley.swish(dice, 0.28, 600, 2200, 900), 0.5 * whoop)


def pancake(dice: Dice) -> Wave:
    return layer(
        foley.bubble(dice.uniform(420, 520), 0.02), 0.4 * foley.burst(dice, 500, 2000, 0.012)
    )


def sizzle(dice: Dice) -> Wave:
    fat = noise(dice, 0.5, 2500, 8000) * (1 + 0.8 * drift(dice, 0.5, 90)) * decay(0.5, 0.25)
    return layer(faded(unit(fat), 0.005, 0.1), 0.4 * foley.squeak(0.16, 700, 1300))


def swell(dice: Dice) -> Wave:
    """Like a balloon that is stretched too far."""
    pitch = dice.uniform(260, 300)
    return layer(foley.squeak(0.4, pitch, 1.3 * pitch, 2.2 * pitch), 0.4 * foley.creak(dice))


def bang(dice: Dice) -> Wave:
    blast = layer(foley.thump(240, 55, 0.1), foley.burst(dice, 300, 5000, 0.05))
    return layer(blast, (0.12, 0.4 * foley.raspberry(dice, 0.4, 220, 90)))


RECIPES: dict[HotPieEffect, tuple[Maker, int, int]] = {
    HotPieEffect.TOSS: (toss, SMALL, 2),
    HotPieEffect.PANCAKE: (pancake, FAINT, 2),
    HotPieEffect.SIZZLE: (sizzle, SMALL, 2),
    HotPieEffect.SWELL: (swell, PLAIN, 2),
    HotPieEffect.BANG: (bang, BIG, 2),
}
