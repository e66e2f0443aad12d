"""What sets each kid's face and manner apart, beyond their own drawings."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Fright(Enum):
    """What an onlooker does who cannot bear it any more."""

    LEANS_AWAY = auto()
    HIDES = auto()
    COVERS_EYES = auto()


class Glee(IntEnum):
    """What an onlooker does first when someone else is splatted."""

    POINTS = 0
    FALLS = 1
    SHOVES = 2


@dataclass(frozen=True)
class Tones:
    light: str
    middle: str
    shadow: str
    line: str


@dataclass(frozen=True)
class Character:
    skin: Tones
    eyes: str
    teeth: str
    smile: str  # the mouth of a happy face
    nerve: float  # the risk, from 0 to 1, at which they take fright
    fright: Fright
    glee: Glee
    tempo: float = 1  # how quickly they breathe and fidget
    cheek: float = 0  # how far one brow is cocked
    tilt: int = 0  # the side to which a happy head leans
    glasses: bool = False


CAST = {
    "billy": Character(
        Tones("#ffe0c0", "#ffc99d", "#f2a67e", "#a5523a"),
        "round",
        "gap",
        "grin",
        nerve=0.7,
        fright=Fright.LEANS_AWAY,
        glee=Glee.FALLS,
        tempo=1.15,
        cheek=10,
        tilt=-1,
    ),
    "annie": Character(
        Tones("#bf8050", "#a36339", "#844829", "#4a2214"),
        "lashes",
        "plain",
        "grin",
        nerve=0.5,
        fright=Fright.COVERS_EYES,
        glee=Glee.POINTS,
        tempo=1.05,
        tilt=1,
    ),
    "jerry": Character(
        Tones("#ffe2b8", "#f7c992", "#e5a871", "#9c5a30"),
        "almond",
        "plain",
        "sheepish",
        nerve=0.8,
        fright=Fright.LEANS_AWAY,
        glee=Glee.SHOVES,
        tempo=1.25,
        cheek=14,
    ),
    "melba": Character(
        Tones("#ffeadb", "#ffd5be", "#f5b29c", "#b05e4c"),
        "doll",
        "plain",
        "smile",
        nerve=0.35,
        fright=Fright.HIDES,
        glee=Glee.POINTS,
        tempo=0.85,
        tilt=-1,
    ),
    "lenny": Character(
        Tones("#a56b45", "#8a5133", "#6d3a24", "#3d1b12"),
        "round",
        "plain",
        "grin",
        nerve=0.45,
        fright=Fright.LEANS_AWAY,
        glee=Glee.POINTS,
        tempo=0.95,
        glasses=True,
    ),
    "kiki": Character(
        Tones("#ffe6c9", "#fbd0a8", "#ebae88", "#a25a3e"),
        "cat",
        "plain",
        "eager",
        nerve=0.9,
        fright=Fright.COVERS_EYES,
        glee=Glee.SHOVES,
        tempo=1.35,
        cheek=-10,
        tilt=1,
    ),
    "benny": Character(
        Tones("#ffe4cf", "#fbcbb0", "#eda78c", "#a85a45"),
        "dreamy",
        "buck",
        "grin",
        nerve=0.4,
        fright=Fright.HIDES,
        glee=Glee.FALLS,
        tempo=0.7,
    ),
    "greta": Character(
        Tones("#d99c68", "#c4814f", "#a6623b", "#68341e"),
        "lashes",
        "braces",
        "grin",
        nerve=0.6,
        fright=Fright.LEANS_AWAY,
        glee=Glee.POINTS,
        tempo=0.9,
        cheek=-6,
        tilt=-1,
    ),
}
