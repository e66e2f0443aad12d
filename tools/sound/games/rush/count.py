"""The effects of Count!"""

from game.modes.rush.games.count.sounds import CountEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, band, buzz, curve, faded, hertz, key, layer, ring, unit
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def toss(dice: Dice) -> Wave:
    """The same for all that is thrown, so that the ear gives nothing away."""
    pitch = dice.uniform(480, 560)
    return foley.slide_whistle(0.14, pitch, 1.8 * pitch)


def plink(dice: Dice) -> Wave:
    """A cherry drops on a tin tray."""
    tin = ring(0.12, dice.uniform(1250, 1450), [(1, 1, 0.03), (2.4, 0.3, 0.015)])
    return layer(foley.bubble(420, 0.02), 0.6 * tin)


def honk(dice: Dice) -> Wave:
    """A bulb horn, squeezed twice."""
    pitch = dice.uniform(330, 370)
    return layer(_horn(0.13, pitch), (0.17, _horn(0.22, 0.84 * pitch)))


def tada(dice: Dice) -> Wave:
    """Two chords from the band, and a cymbal."""
    pitches = [hertz(key(note)) for note in ("C4", "E4", "G4", "C5")]
    short, long = (layer(*(_horn(seconds, each) for each in pitches)) for seconds in (0.08, 0.36))
    return layer(short, (0.11, long), (0.11, 0.8 * foley.burst(dice, 4000, 10000, 0.1)))


def _horn(seconds: float, pitch: float) -> Wave:
    reed = buzz(curve(seconds, 0.94 * pitch, pitch, pitch, pitch), 0.7)
    return faded(unit(band(reed, 300, 2800)), 0.01, 0.3 * seconds)


RECIPES: dict[CountEffect, tuple[Maker, int, int]] = {
    CountEffect.TOSS: (toss, FAINT, 2),
    CountEffect.PLINK: (plink, SMALL, 2),
    CountEffect.HONK: (honk, PLAIN, 2),
    CountEffect.TADA: (tada, SMALL, 2),
}
