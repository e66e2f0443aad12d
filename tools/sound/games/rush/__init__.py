"""The tune of Pie Rush, a game-show gallop, and the effects of all its short games."""

from importlib import import_module

from game.modes.rush.games import GAMES
from tools.sound import instruments as band
from tools.sound.score import Phrase, Tune

TUNE = Tune(
    tempo=144,
    swing=0.5,
    home="F2",
    theme=Phrase(
        "F | Bb | F | C7",
        "C5 F5 . A5 . C6 A5 . | Bb5 . D6 Bb5 . F5 G5 . |"
        "A5 C6 . A5 . F5 C5 . | E5 G5 . Bb5 - G5 . .",
    ),
    question=Phrase(
        "F | D7 | G7 | C7",
        "C5 F5 . A5 . C6 A5 . | F#5 . A5 D6 . C6 A5 . |B5 G5 . D5 . G5 B5 . | C6 . Bb5 . G5 . E5 .",
    ),
    answer=Phrase(
        "F7 | Bb Bbm | F C7 | F",
        "C5 F5 . A5 . Eb6 C6 . | D6 . Bb5 . Db6 . Bb5 . |A5 C6 . A5 G5 . E5 . | F5 . C6 . F5 . . .",
    ),
    bridge=Phrase(
        "Dm | A7 | Dm | D7 | Gm | Dm | G7 | C7",
        "D5 . D5 F5 . A5 - . | C#5 . C#5 E5 . A5 - . |"
        "D5 F5 A5 D6 . A5 F5 . | F#5 - A5 - C6 - . . |"
        "Bb5 . Bb5 G5 . D5 - . | A5 . A5 F5 . D5 - . |"
        "B4 D5 F5 G5 . B5 . . | C6 . C5 D5 E5 G5 Bb5 .",
    ),
    lead=band.trumpet,
    lead_shift=-12,
    bridge_lead=band.steel_pan,
    double=band.glockenspiel,
    bass=band.double_bass,
    bass_pattern="R.5.R.5>",
    strum=".D.D.D.D",
    drums={band.kick: "X.x.X.x.", band.clap: "..X...X.", band.shaker: "xXxXxXxX"},
    has_tension=False,
    compression=0.9,  # it is shipped three times
)

RECIPES = {
    effect: import_module(f"{__name__}.{game.id}").RECIPES[effect]
    for game in GAMES.values()
    for effect in game.effects
}
