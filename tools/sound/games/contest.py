"""The tune of the Pie-Eating Contest."""

from tools.sound import instruments as band
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=144,
    swing=0.54,
    home="G2",
    theme=Phrase(
        "G | G | C | G", "D5 - G5 - B5 - | A5 G5 F#5 G5 D5 - | E5 - G5 - C6 - | B5 - - - . ."
    ),
    question=Phrase(
        "Am | D7 | A7 | D7",
        "C6 - A5 - E5 - | F#5 G5 A5 - D5 - | C#5 - E5 - G5 - | F#5 - A5 - . .",
    ),
    answer=Phrase(
        "C | G | D7 | G", "E6 - C6 - G5 - | B5 C6 D6 - G5 - | A5 - C6 - F#5 - | G5 - - - . ."
    ),
    bridge=Phrase(
        "Em | B7 | B7 | Em | C | G | A7 | D7",
        "B5 . B5 . G5 E5 | F#5 - - - B4 - | A5 . A5 . F#5 D#5 | G5 - - - E5 - |"
        "C6 . C6 . G5 E5 | D6 - B5 - G5 - | E5 G5 A5 - C#6 - | D6 - C6 - A5 F#5",
    ),
    lead=band.marimba,
    bridge_lead=band.accordion,
    double=band.whistle,
    bass=band.tuba,
    bass_pattern="R-...>",
    strum="..D.Du",
    drums={band.kick: "X.....", band.snare: "..x.x.", band.shaker: "X.XxX."},
)
