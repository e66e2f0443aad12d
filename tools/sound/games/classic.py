"""The tune of Spin and Crank."""

from tools.sound import instruments as band
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=120,
    swing=0.64,
    home="D2",
    theme=Phrase(
        "Dm | Dm | Gm | A7",
        "D5 . F5 . A5 . G#5 A5 | F5 . D5 . . A4 C#5 A4 |D5 . G5 . Bb5 . A5 Bb5 | A5 . E5 . . . . .",
    ),
    question=Phrase(
        "Dm | Bb | E7 | A7",
        "D5 . F5 . A5 . G#5 A5 | D6 . Bb5 . F5 . . . |"
        "E5 . G#5 . B5 . D6 B5 | C#6 . A5 . . G5 F5 E5",
    ),
    answer=Phrase(
        "Dm | Gm | Dm A7 | Dm",
        "D5 . F5 . A5 . C#6 D6 | Bb5 . G5 . . G5 A5 Bb5 |A5 . F5 . E5 . C#5 . | D5 . . A4 D5 . . .",
    ),
    bridge=Phrase(
        "F | C7 | C7 | F | Bb | F | E7 | A7",
        "C5 F5 - A5 - - G5 F5 | G5 - E5 - C5 - . . | C5 E5 - G5 - - Bb5 G5 | A5 - F5 - C5 - . . |"
        "D5 F5 - Bb5 - - D6 Bb5 | C6 - A5 - F5 - . . | B5 . G#5 . E5 . D5 . | C#5 . E5 . A5 . . .",
    ),
    lead=band.clarinet,
    lead_shift=-12,
    bridge_lead=band.whistle,
    double=band.marimba,
    bass=band.double_bass,
    bass_pattern="R-3-5->-",
    strum="..D...Du",
    drums={band.kick: "X...x...", band.snare: "..x...x.", band.shaker: "X.XxX.Xx"},
)
