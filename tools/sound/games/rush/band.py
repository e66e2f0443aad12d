"""The effects of Copy! Those that carry the rhythm start sharply, and are over before the next."""

from game.modes.rush.games.band.sounds import BandEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, band, buzz, curve, faded, hertz, key, layer, ring, unit
from tools.sound.effects import BIG, PLAIN, SMALL, Maker

_MUSETTE = 1.008  # an accordion's two reeds are this far apart


def toot(dice: Dice) -> Wave:
    """The chef's bag sounds like an accordion."""
    pitches = (hertz(key(note)) * apart for note in ("C4", "G4") for apart in (1, _MUSETTE))
    reeds = layer(*(buzz(curve(0.17, pitch, pitch), 0.9) for pitch in pitches))
    return layer(faded(unit(band(reeds, 200, 3600)), 0.004, 0.07), 0.5 * foley.plop(dice))


def pip(dice: Dice) -> Wave:
    return layer(
        foley.bubble(dice.uniform(500, 540), 0.035), 0.4 * foley.squelch(dice, 0.08, 900, 1400)
    )


def blurt(dice: Dice) -> Wave:
    return foley.raspberry(dice, 0.18, 190, 120)


def bell(dice: Dice) -> Wave:
    """On a shop's counter."""
    return ring(0.4, dice.uniform(2050, 2130), [(1, 1, 0.12), (2.3, 0.4, 0.05), (4.1, 0.2, 0.02)])


def kiss(dice: Dice) -> Wave:
    smack = layer(foley.burst(dice, 1200, 5000, 0.012), foley.bubble(700, 0.04, 2.4))
    return layer(0.5 * foley.squeak(0.14, 1300, 2300), (0.14, smack))


RECIPES: dict[BandEffect, tuple[Maker, int, int]] = {
    BandEffect.TOOT: (toot, BIG, 2),
    BandEffect.PIP: (pip, PLAIN, 2),
    BandEffect.BLURT: (blurt, SMALL, 2),
    BandEffect.BELL: (bell, SMALL, 2),
    BandEffect.KISS: (kiss, PLAIN, 2),
}
