"""The effects of Together!"""

from game.modes.rush.games.blanket.sounds import BlanketEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, buzz, curve, faded, layer, resonate, unit, wobble
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def heave(dice: Dice) -> Wave:
    """Cloth is pulled tight."""
    return layer(foley.swish(dice, 0.16, 500, 1400), 0.4 * foley.squeak(0.14, 190, 280))


def snip(dice: Dice) -> Wave:
    """Claws, with a note under them, as they are the beat."""
    return layer(band.steel_pan(72, 0.2), foley.pawl(dice, 1900), (0.03, foley.pawl(dice, 2400)))


def toss(dice: Dice) -> Wave:
    rise = foley.slide_whistle(0.45, 450, dice.uniform(1400, 1600), 1700)
    return layer(foley.thump(170, 70, 0.06), foley.burst(dice, 400, 3000, 0.03), 0.5 * rise)


def jelly(dice: Dice) -> Wave:
    return layer(
        foley.boing(dice.uniform(170, 200), 0.35), 0.5 * foley.squelch(dice, 0.2, 700, 400)
    )


def squawk(dice: Dice) -> Wave:
    pitch = dice.uniform(750, 850) * curve(0.2, 0.8, 1.3, 1.2, 0.85) * wobble(0.2, 70, 0.05)
    cry = faded(unit(resonate(buzz(pitch), curve(0.2, 1500, 2400, 1600), 700)), 0.01, 0.05)
    return layer(cry, (0.22, 0.7 * cry))


RECIPES: dict[BlanketEffect, tuple[Maker, int, int]] = {
    BlanketEffect.HEAVE: (heave, FAINT, 2),
    BlanketEffect.SNIP: (snip, PLAIN, 2),
    BlanketEffect.TOSS: (toss, PLAIN, 2),
    BlanketEffect.WOBBLE: (jelly, SMALL, 2),
    BlanketEffect.SQUAWK: (squawk, SMALL, 2),
}
