"""How a tune is written out, and the menus' own. Each game's is in `games`.

Bars are parted by `|`. In a melody each mark is a quaver: a note, `-` to hold it or `.` to rest.
A pattern has one mark a quaver, or a semiquaver if it is twice as long: for the bass R is the
chord's root, 3 its third, 5 its fifth and > a step into the next chord; for a strum D is down and
u is up; for a drum X is hard and x is soft.
"""

from dataclasses import dataclass

from tools.sound import instruments as band
from tools.sound.instruments import Drum, Instrument
from tools.sound.master import COMPRESSION


@dataclass(frozen=True)
class Phrase:
    chords: str
    melody: str


@dataclass(frozen=True)
class Tune:
    """Played as theme, question, theme, answer, bridge, theme, answer: 32 bars."""

    tempo: int
    swing: float  # where the second quaver falls in the beat
    home: str  # the key's bass note
    theme: Phrase
    question: Phrase
    answer: Phrase
    bridge: Phrase
    lead: Instrument
    bridge_lead: Instrument
    double: Instrument  # joins the lead when the theme comes back
    bass: Instrument
    bass_pattern: str
    strum: str
    drums: dict[Drum, str]
    lead_shift: int = 0  # semitones
    has_tension: bool = True
    compression: float = COMPRESSION


MENU = Tune(
    tempo=128,
    swing=0.61,
    home="C2",
    theme=Phrase(
        "C | C | F | C",
        "E5 G5 . G5 A5 G5 E5 C5 | D5 E5 . C5 - - . . | F5 A5 . A5 C6 A5 F5 A5 | G5 - E5 - - . . .",
    ),
    question=Phrase(
        "C | Am | D7 | G7",
        "E5 G5 . G5 A5 G5 E5 G5 | C6 - B5 A5 - E5 . . |"
        "F#5 A5 . A5 D6 C6 A5 F#5 | G5 - - . G5 F5 E5 D5",
    ),
    answer=Phrase(
        "C C7 | F Fm | C G7 | C",
        "E5 G5 . G5 C6 - Bb5 - | A5 C6 . A5 Ab5 - F5 - | E5 G5 . E5 D5 - B4 D5 | C5 - - . C6 . . .",
    ),
    bridge=Phrase(
        "F | G | Em | Am | Dm | G | D7 | G7",
        "A4 - - C5 - - A4 - | B4 - - D5 - - B4 - | G4 - B4 - E5 - D5 B4 | C5 - - A4 - - . . |"
        "F4 - - A4 - - D5 C5 | B4 - - G4 - - D4 . | F#4 . A4 . C5 . A4 . | B4 . G4 . . G4 B4 D5",
    ),
    lead=band.whistle,
    bridge_lead=band.clarinet,
    double=band.glockenspiel,
    bass=band.tuba,
    bass_pattern="R...5..>",
    strum="D.Du.uDu",
    drums={band.kick: "X...X...", band.clap: "..X...X.", band.shaker: "XxXxXxXx"},
    has_tension=False,
)
