"""The effects of Sneak!"""

from game.modes.rush.games.granny.sounds import GrannyEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, buzz, curve, faded, layer, ring, unit, wobble
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker

_PLUCKED = (1, 1, 0.05), (2, 0.5, 0.03), (3, 0.25, 0.02)


def tiptoe(dice: Dice) -> Wave:
    """A plucked string, as in a cartoon."""
    return ring(0.2, dice.uniform(390, 590), _PLUCKED)


def needles(dice: Dice) -> Wave:
    pitch = dice.uniform(2600, 3000)
    return layer(foley.pawl(dice, pitch), (0.11, 0.7 * foley.pawl(dice, 1.2 * pitch)))


def hmm(dice: Dice) -> Wave:
    """A quavering hum that rises into a question."""
    pitch = dice.uniform(250, 280) * curve(0.45, 1, 0.92, 1.1, 1.7) * wobble(0.45, 9, 0.03)
    return unit(faded(buzz(pitch, slope=1.9, top=2600), 0.02, 0.06))


def stare(dice: Dice) -> Wave:
    """A stab of strings that do not agree."""
    pitch = dice.uniform(310, 340)
    notes = (ring(0.4, pitch * ratio, _PLUCKED) for ratio in (1, 1.41, 2.12))
    return layer(*notes, foley.thump(200, 90, 0.05))


def snore(dice: Dice) -> Wave:
    return layer(
        foley.raspberry(dice, 0.4, 55, 80), (0.45, 0.3 * foley.slide_whistle(0.3, 1300, 800))
    )


RECIPES: dict[GrannyEffect, tuple[Maker, int, int]] = {
    GrannyEffect.TIPTOE: (tiptoe, FAINT, 3),
    GrannyEffect.NEEDLES: (needles, FAINT, 2),
    GrannyEffect.HMM: (hmm, PLAIN, 2),
    GrannyEffect.STARE: (stare, PLAIN, 2),
    GrannyEffect.SNORE: (snore, SMALL, 2),
}
