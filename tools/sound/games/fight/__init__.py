"""The tune of Food Fight, a ska chase, and its effects.

Eight kids make these at once, so the frequent ones are short and faint, and each kind keeps to
its own pitch: stools are low, pies are breathy, and only treats and scores ring.
"""

import numpy as np

from game.modes.fight.sounds import FightEffect
from tools.sound import foley, jingles
from tools.sound import instruments as band
from tools.sound.dsp import (
    Dice,
    Wave,
    buzz,
    curve,
    decay,
    drift,
    faded,
    key,
    layer,
    noise,
    resonate,
    ring,
    sine,
    unit,
    wobble,
)
from tools.sound.effects import BIG, FAINT, PLAIN, SMALL, Maker
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=176,
    swing=0.53,
    home="C2",
    theme=Phrase(
        "C | A7 | Dm | G7",
        "G5 G5 . E5 G5 . C6 . | C#6 - A5 G5 E5 . A5 . |F5 F5 . D5 F5 . A5 . | B5 - G5 F5 D5 . G5 .",
    ),
    question=Phrase(
        "C | C7 | F | G7",
        "E5 F5 F#5 G5 C6 . G5 . | Bb5 A5 G5 E5 C5 - . . |"
        "A5 A5 . F5 A5 C6 . A5 | G5 . G5 . . D5 E5 F5",
    ),
    answer=Phrase(
        "C C7 | F Fm | D7 G7 | C",
        "E5 F5 F#5 G5 C6 . Bb5 . | A5 C6 . A5 Ab5 - F5 . |"
        "F#5 A5 . D6 B5 . G5 B5 | C6 . G5 . C6 . . .",
    ),
    bridge=Phrase(
        "Am | E7 | E7 | Am | F | C | D7 | G7",
        "A5 E5 C5 E5 A5 . C6 . | B5 G#5 E5 G#5 B5 . . . |"
        "D6 B5 G#5 B5 D6 . B5 . | C6 B5 A5 E5 A5 . . . |"
        "A5 F5 C5 F5 A5 . C6 . | G5 E5 C5 E5 G5 . C6 . |"
        "D5 F#5 A5 C6 D6 . C6 . | B5 . G5 . G5 F5 E5 F5",
    ),
    lead=band.trumpet,
    lead_shift=-12,
    bridge_lead=band.marimba,
    double=band.clarinet,
    bass=band.double_bass,
    bass_pattern="R-3-5-3>",
    strum=".D.D.D.D",
    drums={
        band.kick: "X.x.X.x.",
        band.snare: "..X...X.",
        band.clap: "..x...xx",
        band.shaker: "xXxXxXxX",
    },
)

_FULL_WIND_UP = 0.6  # seconds


def wind_up(dice: Dice) -> Wave:
    """A spring that is wound faster and higher."""
    pitch = dice.uniform(230, 280)
    times = _FULL_WIND_UP * np.linspace(0, 0.9, 9) ** 0.75
    teeth = foley.rattle(dice, times, np.linspace(900, 1800, 9))
    strain = buzz(pitch * curve(_FULL_WIND_UP, 1, 1.35, 2), slope=2, top=4000)
    return layer(0.7 * teeth, 0.3 * faded(strain, 0.2, 0.08))


def throw(dice: Dice) -> Wave:
    size = dice.uniform(0.85, 1.2)
    air = foley.swish(dice, 0.24, 2800 * size, 1500 * size, 600) * decay(0.24, 0.12)
    return layer(0.5 * foley.bubble(260 * size, 0.016, rise=2.4), unit(air))


def _castors(dice: Dice, seconds: float) -> Wave:
    """Small wheels on a hard floor, slowing down."""
    judder = 1 + 0.7 * sine(curve(seconds, 42, 18))
    return unit(noise(dice, seconds, 180, 900) * judder * decay(seconds, seconds / 2, 0.01))


def scoot(dice: Dice) -> Wave:
    pitch = dice.uniform(1100, 1500)
    return layer(_castors(dice, 0.22), 0.3 * foley.squeak(0.07, pitch, pitch * 1.25))


def skid(dice: Dice) -> Wave:
    seconds, pitch = dice.uniform(0.3, 0.4), dice.uniform(950, 1250)
    grip = pitch * curve(seconds, 1.1, 1, 0.8) * (1 + 0.05 * drift(dice, seconds, 80))
    rubber = unit(buzz(grip, slope=1.8) * (1 + 0.6 * drift(dice, seconds, 55)))
    return layer(0.6 * faded(rubber, 0.02, 0.16), 0.7 * _castors(dice, seconds))


def bump(dice: Dice) -> Wave:
    """Two pie tins knock."""
    pitch = dice.uniform(300, 400)
    tin = ring(0.2, pitch, [(1, 0.7, 0.04), (1.52, 0.5, 0.03), (2.83, 0.3, 0.02), (4.1, 0.2, 0.01)])
    return layer(0.6 * foley.thump(pitch * 0.6, 90, 0.025), tin, 0.4 * foley.pawl(dice, 1000))


def burst(dice: Dice) -> Wave:
    """Two pies meet in the air: a pop and a shower, without the thud of a hit."""
    shower = [
        (at, 0.35 * np.exp(-5 * at) * foley.bubble(dice.uniform(900, 2600), 0.007))
        for at in dice.uniform(0.03, 0.35, 14)
    ]
    pop = foley.bubble(dice.uniform(380, 500), 0.02, rise=2.8)
    return layer(
        pop, foley.burst(dice, 900, 7000, 0.012), foley.squelch(dice, 0.2, 2600, 1200), *shower
    )


def plop(dice: Dice) -> Wave:
    slap = 0.6 * foley.burst(dice, 400, 2500, 0.01)
    return layer(slap, foley.squelch(dice, 0.18, 1300, 500, 380), 0.5 * foley.plop(dice))


def whizz(dice: Dice) -> Wave:
    """Its pitch falls as it goes by."""
    top = dice.uniform(1500, 1900)
    tone = foley.slide_whistle(0.3, top, top * 0.97, top * 0.62, top * 0.55)
    passing = np.sin(curve(0.3, 0, np.pi)) ** 2
    return layer(0.5 * tone * passing, foley.swish(dice, 0.3, 3600, 2800, 1100))


def treat_drop(dice: Dice) -> Wave:
    fall = 0.35 * foley.slide_whistle(0.7, 2000, 1650, 1250, dice.uniform(760, 860))
    return layer(jingles.run(dice, band.glockenspiel, "G6 E7", 0.07), (0.15, fall))


def treat_taken(dice: Dice) -> Wave:
    sparkle = jingles.run(dice, band.glockenspiel, "C6 G6 C7 E7 G7", 0.04)
    return layer(0.7 * foley.bubble(dice.uniform(420, 520), 0.025, rise=2.5), sparkle)


def clang(dice: Dice) -> Wave:
    """A lid's modes are out of tune with each other, and beat as it wobbles."""
    ratios = (1, 1.012, 1.59, 2.14, 2.3, 2.92, 3.6, 4.83, 6.2)
    modes = [(ratio, dice.uniform(0.6, 1) / ratio**0.5, 0.26 / ratio**0.6) for ratio in ratios]
    metal = unit(ring(0.9, dice.uniform(560, 660), modes) * wobble(0.9, 11, 0.3))
    return layer(metal, 0.6 * foley.burst(dice, 1500, 9000, 0.004))


def hat(dice: Dice) -> Wave:
    calls = ((0, "G4", 0.08), (0.09, "C5", 0.08), (0.18, "E5", 0.08), (0.27, "G5", 0.3))
    bugle = layer(*((at, band.trumpet(key(note), seconds)) for at, note, seconds in calls))
    return layer(unit(bugle), (0.27, dice.uniform(0.3, 0.5) * band.glockenspiel(key("G7"), 0.3)))


def whistle(dice: Dice) -> Wave:
    """A referee's, with a pea in it: one short blast and a long one."""

    def blast(seconds: float) -> Wave:
        pea = sine(dice.uniform(34, 40) * (1 + 0.1 * drift(dice, seconds, 12)))
        tone = sine(2350 * (1 + 0.035 * pea)) * (1 + 0.45 * pea)
        return faded(tone + 0.25 * noise(dice, seconds, 1800, 5000), 0.012, 0.05)

    return layer(blast(0.14), (0.21, blast(0.6)))


def sock_squeak(dice: Dice) -> Wave:
    pitch = dice.uniform(520, 700)
    yelp = foley.squeak(0.2, pitch, pitch * 1.9, pitch * 1.6, pitch * 0.8)
    return layer(yelp, (0.15, 0.6 * foley.raspberry(dice, 0.16, 150, 80)))


def sock_bite(dice: Dice) -> Wave:
    gulp = 0.8 * foley.bubble(dice.uniform(170, 210), 0.04, rise=0.55)
    return layer(foley.munch(dice), (0.16, foley.munch(dice)), (0.38, gulp))


def king_roar(dice: Dice) -> Wave:
    """More of a belch than a threat: a five-year-old should laugh."""
    seconds, low = 1.0, dice.uniform(78, 92)
    pitch = low * curve(seconds, 0.9, 1.5, 1.4, 1.1, 0.7) * (1 + 0.08 * drift(dice, seconds, 50))
    throat = buzz(pitch, slope=0.7, top=4000) * wobble(seconds, 27, 0.6)
    vowels = ((380, 760, 720, 420), (800, 1200, 1150, 800))
    mouth = layer(*(resonate(throat, curve(seconds, *centres), 160) for centres in vowels))
    roar = faded(np.tanh(2.5 * unit(mouth)), 0.06, 0.2)
    hiccup = 0.6 * foley.squeak(0.09, 500, 1100)
    return layer(roar, 0.6 * band.timpani(key("C2"), 0.5), (1.08, hiccup))


def wave_cleared(dice: Dice) -> Wave:
    climb = jingles.run(dice, band.marimba, "C5 E5 G5 A5 G5 . C6", 0.075)
    return layer(climb, (0.45, 0.7 * jingles.go(dice)))


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.WIND_UP: (wind_up, FAINT, 3),
    FightEffect.THROW: (throw, SMALL, 4),
    FightEffect.SCOOT: (scoot, FAINT, 3),
    FightEffect.SKID: (skid, FAINT, 3),
    FightEffect.RELOADED: (lambda dice: foley.bubble(dice.uniform(760, 900), 0.012), FAINT, 3),
    FightEffect.BUMP: (bump, SMALL, 4),
    FightEffect.BANK: (lambda dice: foley.boing(dice.uniform(240, 330), 0.3), SMALL, 3),
    FightEffect.BURST: (burst, PLAIN, 3),
    FightEffect.PLOP: (plop, FAINT, 3),
    FightEffect.WHIZZ: (whizz, SMALL, 3),
    FightEffect.TREAT_DROP: (treat_drop, SMALL, 2),
    FightEffect.TREAT_TAKEN: (treat_taken, PLAIN, 2),
    FightEffect.CLANG: (clang, PLAIN, 3),
    FightEffect.HAT: (hat, PLAIN, 2),
    FightEffect.LAST_SECONDS: (
        lambda dice: layer(band.tick(dice), 0.6 * band.marimba(key("G6"), 0.1)),
        SMALL,
        2,
    ),
    FightEffect.WHISTLE: (whistle, PLAIN, 2),
    FightEffect.SOCK_SQUEAK: (sock_squeak, SMALL, 3),
    FightEffect.SOCK_BITE: (sock_bite, PLAIN, 2),
    FightEffect.KING_ROAR: (king_roar, BIG, 2),
    FightEffect.WAVE_CLEARED: (wave_cleared, PLAIN, 2),
}
