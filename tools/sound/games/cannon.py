"""The tune of Cream Cannon, a sly toy march, and its effects."""

from game.modes.cannon.sounds import CannonEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, buzz, curve, decay, drift, faded, layer, resonate, unit
from tools.sound.effects import BIG, PLAIN, SMALL, Maker
from tools.sound.games.fight.pies import clang
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=180,
    swing=0.64,
    home="G2",
    theme=Phrase(
        "Gm | D7 | D7 | Gm",
        "G4 . Bb4 . D5 . C#5 D5 | F#5 . D5 . A4 . . . |A4 . C5 . Eb5 . D5 C5 | Bb4 . D5 . G4 . . .",
    ),
    question=Phrase(
        "Gm | Cm | A7 | D7",
        "G4 . Bb4 . D5 . F#5 G5 | Eb5 . C5 . G5 - . . |E5 . C#5 . A4 B4 C#5 E5 | D5 . . . . . D4 .",
    ),
    answer=Phrase(
        "G7 | Cm | Gm D7 | Gm",
        "G5 . F5 . D5 . B4 D5 | Eb5 . G5 . C5 - . . | D5 . Bb4 D5 C5 . A4 F#4 | G4 . . . G5 . . .",
    ),
    bridge=Phrase(
        "Bb | F7 | F7 | Bb | Eb | Bb | A7 | D7",
        "F5 - . F5 D5 . Bb4 . | C5 - . C5 A4 . F4 . |"
        "Eb5 - . Eb5 C5 . A4 C5 | D5 . F5 . Bb5 - . . |"
        "G5 - . G5 Eb5 . Bb4 . | F5 - . F5 D5 . Bb4 . |"
        "A4 . C#5 . E5 . G5 . | F#5 . D5 . . D5 C5 A4",
    ),
    lead=band.clarinet,
    bridge_lead=band.trumpet,
    double=band.marimba,
    bass=band.tuba,
    bass_pattern="R...5...",
    strum="..D...D.",
    drums={band.kick: "X...X...", band.snare: "..X..xXx", band.tock: "......x."},
)


def swell(dice: Dice) -> Wave:
    """One stroke of a pump, and the rubber that it stretches."""
    seconds = 0.38
    pitch = dice.uniform(190, 210) * curve(seconds, 1, 1.3, 1.9)
    rubber = buzz(pitch * (1 + 0.04 * drift(dice, seconds, 60)), slope=1.6, top=4500)
    return layer(0.6 * faded(unit(rubber), 0.08, 0.1), 0.7 * foley.swish(dice, 0.3, 600, 1900))


def bang(dice: Dice) -> Wave:
    """A giant cork, and no gunpowder."""
    cork = foley.bubble(dice.uniform(170, 210), 0.045, rise=3)
    boom = foley.thump(190, 55, 0.13)
    whistle = 0.25 * foley.slide_whistle(0.3, 1900, 1500, 1000)
    return layer(cork, boom, 0.7 * foley.burst(dice, 300, 4500, 0.05), (0.06, whistle))


def puff(dice: Dice) -> Wave:
    """It starts like the bang, and goes down like a balloon."""
    pitch = dice.uniform(120, 150)
    flap = foley.raspberry(dice, 0.6, pitch * 1.5, pitch, pitch * 0.7, pitch * 0.5)
    return layer(0.8 * foley.thump(190, 70, 0.04), foley.burst(dice, 500, 4000, 0.02), (0.05, flap))


def quack(dice: Dice) -> Wave:
    def squeeze(seconds: float, pitch: float) -> Wave:
        reed = buzz(pitch * curve(seconds, 0.85, 1.1, 1, 0.8), slope=0.6, top=6000)
        beak = resonate(reed, curve(seconds, 900, 1900, 1200), 420)
        return unit(beak * decay(seconds, seconds, 0.012))

    pitch = dice.uniform(330, 420)
    return layer(0.4 * foley.boing(300, 0.3), squeeze(0.12, pitch), (0.17, squeeze(0.2, pitch)))


RECIPES: dict[CannonEffect, tuple[Maker, int, int]] = {
    CannonEffect.SWELL: (swell, SMALL, 2),
    CannonEffect.BANG: (bang, BIG, 2),
    CannonEffect.PUFF: (puff, BIG, 2),
    CannonEffect.QUACK: (quack, PLAIN, 2),
    CannonEffect.CLANG: (clang, BIG, 2),
}
