"""The tune of Food Fight, a ska chase, and its effects.

Eight kids make these at once, so the frequent ones are short and faint, and each kind keeps to
its own pitch: stools are low, pies are breathy, and only treats and scores ring.
"""

from tools.sound import instruments as band
from tools.sound.games.fight import arena, pies, scores, socks, stools, treats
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

RECIPES = {
    effect: recipe
    for part in (stools, pies, treats, scores, socks, arena)
    for effect, recipe in part.RECIPES.items()
}
