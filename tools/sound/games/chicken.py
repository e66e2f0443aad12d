"""The tune of Chicken Pie, a barnyard polka on tiptoe, and its effects."""

import numpy as np

from game.modes.chicken.sounds import ChickenEffect
from tools.sound import foley, jingles
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, buzz, curve, drift, faded, layer, resonate, ring, unit
from tools.sound.effects import PLAIN, SMALL, Maker
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=164,
    swing=0.56,
    home="G2",
    theme=Phrase(
        "Gm | Gm | D7 | Gm",
        "G5 G5 G5 . D6 - Bb5 . | G5 . Bb5 . C#6 D6 . . |"
        "F#5 F#5 F#5 . C6 - A5 . | Bb5 . A5 . G5 . . .",
    ),
    question=Phrase(
        "Cm | Gm | A7 | D7",
        "C6 C6 C6 . Eb6 - C6 . | Bb5 Bb5 Bb5 . D6 - Bb5 . |"
        "A5 . C#6 . E6 . C#6 . | D6 . . D5 . D5 E5 F#5",
    ),
    answer=Phrase(
        "Cm | Gm | Eb7 D7 | Gm",
        "C6 C6 C6 . Eb6 - C6 . | Bb5 . D6 . G5 . Bb5 . |"
        "Db6 . Bb5 . C6 . A5 F#5 | G5 . D5 . G5 . . .",
    ),
    bridge=Phrase(
        "Bb | F7 | F7 | Bb | Eb | Bb | A7 | D7",
        "D5 - F5 - Bb5 . F5 . | Eb5 - C5 - A4 . . . | C5 - Eb5 - A5 . F5 . | D5 - Bb4 - F4 . . . |"
        "G4 Bb4 Eb5 . G5 . Eb5 . | F4 Bb4 D5 . F5 . D5 . |"
        "E5 . C#5 . A4 . C#5 . | D5 . A4 . F#4 . A4 .",
    ),
    lead=band.clarinet,
    lead_shift=-12,
    bridge_lead=band.accordion,
    double=band.marimba,
    bass=band.tuba,
    bass_pattern="R...5...",
    strum="..D...Du",
    drums={band.kick: "X...x...", band.tock: "..x...x.", band.shaker: "x.xxx.xx"},
)


def _squawk(dice: Dice, seconds: float, *pitches: float) -> Wave:
    """A rough, nasal voice, whose beak opens and shuts."""
    throat = buzz(curve(seconds, *pitches) * (1 + 0.04 * drift(dice, seconds, 140)), 0.6, 6000)
    vowel = ((600, 1050, 800), (1500, 2100, 1700), (2900, 3200, 3000))
    beak = layer(*(resonate(throat, curve(seconds, *centres), 260) for centres in vowel))
    return faded(np.tanh(2 * unit(beak)), 0.006, seconds / 3)


def cluck(dice: Dice) -> Wave:
    """Bok, ba-gawk, and a flurry of wings."""
    low = dice.uniform(300, 380)
    wings = [(0.07 * beat, 0.3 * foley.swish(dice, 0.08, 500, 1200)) for beat in range(5)]
    return layer(
        0.8 * _squawk(dice, 0.06, 1.2 * low, low),
        (0.11, 0.7 * _squawk(dice, 0.05, 1.1 * low, low)),
        (0.2, _squawk(dice, 0.26, 1.5 * low, 2.3 * low, 2.2 * low, 1.8 * low)),
        *wings,
    )


def crow(dice: Dice) -> Wave:
    pitch = dice.uniform(500, 540)
    calls = ((0, 0.11, 0.8, 0.9), (0.15, 0.09, 1, 1.05), (0.28, 0.16, 1.15, 1.2))
    start = [(at, _squawk(dice, long, a * pitch, b * pitch)) for at, long, a, b in calls]
    return layer(*start, (0.48, _squawk(dice, 0.5, *(pitch * n for n in (1.2, 1.4, 1.35, 1)))))


def peek(dice: Dice) -> Wave:
    return layer(foley.pawl(dice, 1100), 0.7 * jingles.run(dice, band.marimba, "D5 G5 A5", 0.05))


def spill(dice: Dice) -> Wave:
    """A plate spins to rest, ever faster, while the tarts tumble."""
    china = ring(0.12, dice.uniform(1500, 1700), [(1, 1, 0.02), (2.3, 0.5, 0.012)])
    rattles = [(0.75 * (1 - 0.8**turn), 0.85**turn * china) for turn in range(11)]
    tarts = [(dice.uniform(0.1, 0.6), 0.6 * foley.plop(dice)) for _tart in range(4)]
    return layer(*rattles, *tarts)


RECIPES: dict[ChickenEffect, tuple[Maker, int, int]] = {
    ChickenEffect.CLUCK: (cluck, PLAIN, 4),
    ChickenEffect.PEEK: (peek, SMALL, 2),
    ChickenEffect.SPILL: (spill, SMALL, 2),
    ChickenEffect.CROW: (crow, PLAIN, 2),
}
