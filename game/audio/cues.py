"""The names of the sounds, shared by the game and by the scripts that make them."""

from enum import StrEnum, auto

from game.system.paths import ASSETS

FOLDER = ASSETS / "sound"
RATE = 32_000  # of every file and of the mixer, so that nothing is resampled on loading


class Effect(StrEnum):
    """A game adds its own through `Mode.sounds`."""

    MOVE = auto()
    CHOOSE = auto()
    BACK = auto()
    JOIN = auto()
    LEAVE = auto()
    NOPE = auto()
    WHOOSH = auto()
    POP = auto()
    TICK = auto()
    SPIN = auto()
    DING = auto()
    CLICK = auto()
    CREAK = auto()
    LAUNCH = auto()
    SPLAT = auto()
    SPONGE = auto()
    PLOP = auto()
    CLANG = auto()
    WIPE = auto()
    RELOAD = auto()
    PHEW = auto()
    POINT = auto()
    BEEP = auto()
    GO = auto()
    SHUFFLE = auto()
    LIFT = auto()
    FLIP = auto()
    SLIDE = auto()
    MUNCH = auto()
    STINK = auto()
    SPIT = auto()
    DRUMROLL = auto()
    PUSH = auto()
    BEAT = auto()
    DIVE = auto()
    CHEER = auto()
    WIN = auto()
    FANFARE = auto()
    CAMERA = auto()


class Mood(StrEnum):
    HELLO = auto()
    NERVOUS = auto()
    RELIEF = auto()
    SHOCK = auto()
    LAUGH = auto()
    YUM = auto()
    YUCK = auto()
    CHEER = auto()
    SILLY = auto()
    AWW = auto()


RISING = frozenset({Effect.CLICK, Effect.POINT})
STEPS = 12


def effect_name(effect: StrEnum, step: int = 0) -> str:
    """What the files of an effect's takes are called, up to the take's number."""
    if effect in RISING:
        return f"{effect}_{min(max(step, 0), STEPS - 1)}"
    return str(effect)
