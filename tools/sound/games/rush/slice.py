"""The effects of Choose!"""

from game.modes.rush.games.slice.sounds import SliceEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, faded, layer, noise, ring, wobble
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def glow(dice: Dice) -> Wave:
    """One soft bar of a wooden xylophone."""
    return ring(0.2, dice.uniform(760, 800), [(1, 1, 0.05), (3.9, 0.25, 0.015)])


def bonk(dice: Dice) -> Wave:
    """Two coconuts meet, and a spring is left quivering."""
    pitch, hollow = dice.uniform(380, 440), [(1, 1, 0.04), (2.3, 0.5, 0.02)]
    knocks = ring(0.25, pitch, hollow), (0.05, ring(0.25, 0.75 * pitch, hollow))
    return layer(*knocks, (0.08, 0.4 * foley.boing(260, 0.5)))


def cackle(dice: Dice) -> Wave:
    """Hee, hee, hee, each lower than the last."""
    pitch = dice.uniform(820, 900)
    hees = (
        foley.squeak(0.09, each, 1.25 * each, each) for each in (pitch, 0.9 * pitch, 0.8 * pitch)
    )
    return layer(*((0.12 * place, hee) for place, hee in enumerate(hees)))


def hiss(dice: Dice) -> Wave:
    return faded(noise(dice, 0.5, 3500, 8000) * wobble(0.5, 18, 0.4), 0.08, 0.2)


RECIPES: dict[SliceEffect, tuple[Maker, int, int]] = {
    SliceEffect.GLOW: (glow, FAINT, 2),
    SliceEffect.BONK: (bonk, PLAIN, 2),
    SliceEffect.CACKLE: (cackle, SMALL, 2),
    SliceEffect.HISS: (hiss, SMALL, 2),
}
