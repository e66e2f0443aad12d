"""The effects of Fly!"""

from game.modes.rush.games.rocket.sounds import RocketEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, drift, faded, layer, noise, unit
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker
from tools.sound.instruments import glockenspiel

_CHIME_NOTES = 84, 88, 91, 96


def thrust(dice: Dice) -> Wave:
    """A can's hiss, with a rocket's rumble under it."""
    hiss = unit(noise(dice, 0.38, 1800, 5500))
    rumble = unit(noise(dice, 0.38, 150, 520) * (1 + 0.7 * drift(dice, 0.38, 40)))
    return faded(layer(0.5 * hiss, rumble), 0.02, 0.12)


def through(dice: Dice) -> Wave:
    notes = [(0.05 * turn, glockenspiel(note, 0.3)) for turn, note in enumerate(_CHIME_NOTES)]
    return layer(0.4 * foley.swish(dice, 0.22, 900, 3200), *notes)


def bonk(dice: Dice) -> Wave:
    return layer(foley.thump(260, 110, 0.04), 0.7 * foley.boing(dice.uniform(210, 250), 0.35))


def sputter(dice: Dice) -> Wave:
    """Three coughs, and down it goes."""
    coughs = [(0.12 * turn, foley.raspberry(dice, 0.09, 170 - 25 * turn, 90)) for turn in range(3)]
    return layer(*coughs, (0.1, 0.4 * foley.slide_whistle(0.45, 1100, 420)))


RECIPES: dict[RocketEffect, tuple[Maker, int, int]] = {
    RocketEffect.THRUST: (thrust, FAINT, 2),
    RocketEffect.THROUGH: (through, SMALL, 2),
    RocketEffect.BONK: (bonk, PLAIN, 2),
    RocketEffect.SPUTTER: (sputter, PLAIN, 2),
}
