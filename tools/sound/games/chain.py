"""The tune of Chain Reaction."""

from tools.sound import instruments as band
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=150,
    swing=0.5,
    home="F2",
    theme=Phrase(
        "F | Bb | C7 | F",
        "A5 . . A5 . . F5 A5 | Bb5 . . D6 . . Bb5 . | G5 . . G5 . . E5 G5 | A5 . C6 . F5 . . .",
    ),
    question=Phrase(
        "F | Dm | G7 | C7",
        "A5 . . A5 . . C6 A5 | D6 . . A5 . . F5 . | G5 B5 . D6 . B5 G5 . | C6 . C6 C6 . . . .",
    ),
    answer=Phrase(
        "F7 | Bb | C7 | F",
        "A5 . . C6 . . Eb6 . | D6 . . Bb5 . . F5 . | E5 G5 . C6 . Bb5 G5 E5 | F5 . F5 F5 . . . .",
    ),
    bridge=Phrase(
        "Bb | F | Gm | F | Bb | F | G7 | C7",
        "D5 - - C5 - - Bb4 - | C5 - - A4 - - F4 - | Bb4 - - A4 - - G4 - | A4 - - F4 - - C4 - |"
        "D4 F4 . Bb4 - D5 - . | C4 F4 . A4 - C5 - . | D5 . B4 . G4 . B4 D5 | E5 . C5 . . C5 Bb4 G4",
    ),
    lead=band.steel_pan,
    lead_shift=-12,
    bridge_lead=band.trumpet,
    double=band.marimba,
    bass=band.double_bass,
    bass_pattern="R-.3-.5.",
    strum=".uD..uDu",
    drums={
        band.kick: "X...X...",
        band.conga: "..x...XX",
        band.tick: "x..x..x.",
        band.shaker: "XxxXxxXx",
    },
)
