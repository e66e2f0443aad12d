"""The tune of Showdown."""

from tools.sound import instruments as band
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=160,
    swing=0.5,
    home="A2",
    theme=Phrase(
        "Am | Am | G | Am",
        "A4 . A4 C5 E5 - - . | E5 D5 C5 D5 E5 . A4 . | G4 . G4 B4 D5 - - B4 | C5 B4 A4 G4 A4 - . .",
    ),
    question=Phrase(
        "F | C | Dm | E7",
        "F5 . F5 F5 A5 - F5 . | E5 . E5 E5 G5 - E5 . | D5 E5 F5 E5 D5 . A4 . | B4 - - - E5 . . .",
    ),
    answer=Phrase(
        "F | C | E7 | Am",
        "F5 . F5 F5 A5 - F5 . | E5 . E5 E5 G5 - E5 . | E5 F5 E5 D5 B4 . G#4 . | A4 - - . A5 . . .",
    ),
    bridge=Phrase(
        "C | G | F | C | Dm | Am | B7 | E7",
        "G6 - - - E6 - G6 - | D6 - - - - - B5 - | C6 - F6 - A6 - - - | G6 - - - - - . . |"
        "F6 - - - D6 - F6 - | E6 - - - C6 - A5 - | B5 . D#6 . F#6 . A6 . | G#6 - - - E6 . . .",
    ),
    lead=band.trumpet,
    bridge_lead=band.whistle,
    double=band.marimba,
    bass=band.tuba,
    bass_pattern="R.5.R.5>",
    strum="D.DuD.DuD.DuD.Du",
    drums={
        band.kick: "X...X...",
        band.snare: "..X...X.",
        band.tock: "X...X...X...X...",
        band.tick: "..xx..xx..xx..xx",
    },
)
