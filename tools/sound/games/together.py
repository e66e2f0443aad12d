"""The tune of Beat the Sock, a march on tiptoe, and the Sock's own sounds."""

from game.modes.contest.together.sounds import TogetherEffect
from tools.sound import foley, jingles
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, layer
from tools.sound.effects import PLAIN, Maker
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=184,
    swing=0.56,
    home="D2",
    theme=Phrase(
        "Dm | Dm | Gm | A7", "D5 . F5 . A5 . | G#5 A5 . F5 D5 . | G5 . Bb5 . D6 . | C#6 - A5 . . ."
    ),
    question=Phrase(
        "Dm | Bb | E7 | A7", "D6 . A5 . F5 . | Bb5 A5 Bb5 . F5 . | G#5 . B5 . E5 . | A5 . . E5 G5 ."
    ),
    answer=Phrase(
        "Gm | Dm | A7 | Dm", "Bb5 . G5 . D5 . | A5 G#5 A5 . F5 . | E5 . G5 . C#5 . | D5 . A4 . D5 ."
    ),
    bridge=Phrase(
        "F | C7 | C7 | F | Bb | F | E7 | A7",
        "A5 - C6 - F6 - | E6 - C6 - G5 - | Bb5 - G5 - E5 G5 | A5 - - - F5 . |"
        "D6 - Bb5 - D6 - | C6 - A5 - F5 - | E5 G#5 B5 - D6 - | C#6 . A5 . E5 .",
    ),
    lead=band.clarinet,
    lead_shift=-12,
    bridge_lead=band.trumpet,
    double=band.marimba,
    bass=band.double_bass,
    bass_pattern="R.5.3>",
    strum="..D.D.",
    drums={band.kick: "X.....", band.tock: "..x.x.", band.shaker: "x..x.x"},
    compression=0.9,  # to keep the download small
)


def creep(dice: Dice) -> Wave:
    """Three steps on tiptoe, and a damp foot comes down."""
    tiptoe = jingles.run(dice, band.double_bass, "D3 F3 G#3", 0.16)
    return layer(tiptoe, (0.6, 0.8 * foley.squelch(dice, 0.22, 1100, 450)))


def cackle(dice: Dice) -> Wave:
    pitch = dice.uniform(620, 760)
    laughs = (pitch * 0.93**beat for beat in range(5))
    return layer(
        *((0.13 * beat, foley.squeak(0.09, hz * 1.2, hz)) for beat, hz in enumerate(laughs))
    )


RECIPES: dict[TogetherEffect, tuple[Maker, int, int]] = {
    TogetherEffect.CREEP: (creep, PLAIN, 2),
    TogetherEffect.CACKLE: (cackle, PLAIN, 2),
}
