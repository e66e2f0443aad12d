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


def hoot(dice: Dice) -> Wave:
    """Oo, oo, ah!"""
    pitch = dice.uniform(430, 480)
    oo = faded(foley.slide_whistle(0.1, pitch, 1.4 * pitch), 0.01, 0.03)
    return layer(oo, (0.13, oo), (0.26, 0.6 * foley.squeak(0.16, 1.7 * pitch, 2.4 * pitch, pitch)))


def hiss(dice: Dice) -> Wave:
    return faded(noise(dice, 0.5, 3500, 8000) * wobble(0.5, 18, 0.4), 0.08, 0.2)


RECIPES: dict[SliceEffect, tuple[Maker, int, int]] = {
    SliceEffect.GLOW: (glow, FAINT, 2),
    SliceEffect.BONK: (bonk, PLAIN, 2),
    SliceEffect.HOOT: (hoot, SMALL, 2),
    SliceEffect.HISS: (hiss, SMALL, 2),
}
