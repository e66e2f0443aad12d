"""The kids' cartoon voices: a buzzing throat shaped by moving vowel resonances."""

from dataclasses import dataclass

import numpy as np

from game.audio.cues import Mood
from tools.sound import master
from tools.sound.dsp import (
    Dice,
    Wave,
    curve,
    dice_for,
    drift,
    faded,
    in_room,
    layer,
    noise,
    phase,
    resonate,
    unit,
    wobble,
)

# Three resonances of a child's mouth, then how much voice and how much breath there is.
PHONES = {
    "a": (1000, 1550, 3200, 1, 0.04),
    "e": (640, 2450, 3400, 0.9, 0.03),
    "i": (390, 3000, 3700, 0.75, 0.03),
    "o": (620, 1050, 3200, 0.95, 0.03),
    "u": (420, 950, 3100, 0.8, 0.02),
    "y": (330, 2900, 3700, 0.45, 0.02),
    "w": (340, 750, 3000, 0.4, 0.01),
    "l": (400, 1500, 3500, 0.4, 0.01),
    "m": (280, 1100, 2700, 0.25, 0),
    "n": (280, 1900, 3000, 0.25, 0),
    "b": (250, 850, 2700, 0.04, 0.02),
    "d": (250, 2200, 3400, 0.04, 0.05),
    "h": (850, 1800, 3300, 0.02, 0.4),
    "f": (1500, 3600, 5500, 0, 0.3),
    "k": (1700, 2300, 3400, 0, 0.5),
}
WIDTHS = (130, 170, 260)

Syllable = tuple[str, float, tuple[float, ...]]  # phones, seconds, and a melody in semitones


@dataclass(frozen=True)
class Voice:
    pitch: float
    mouth: float  # above 1 is smaller
    pace: float  # above 1 is slower
    range: float  # how far the melody swings
    waver: float
    rasp: float
    hello: str
    laugh: str
    cheer: str


VOICES = {
    "billy": Voice(290, 0.98, 1.0, 1.0, 0.01, 0.1, "haai yaa", "haa", "wuu huuu"),
    "annie": Voice(410, 1.1, 0.88, 1.1, 0.015, 0.0, "hee loou", "hii", "yii bii"),
    "jerry": Voice(325, 1.03, 0.76, 1.25, 0.0, 0.35, "hee yoo", "hee", "yaa huuu"),
    "melba": Voice(365, 1.0, 1.15, 0.9, 0.035, 0.0, "yuu huu", "huu", "huu leei"),
    "lenny": Voice(255, 1.13, 1.05, 0.7, 0.02, 0.2, "haau dii", "nye", "oo yeea"),
    "kiki": Voice(490, 1.2, 0.72, 1.0, 0.01, 0.0, "hai hai", "kii", "wii wiii"),
    "benny": Voice(195, 0.86, 1.2, 0.9, 0.01, 0.25, "huu loo", "hoo", "buu yaaa"),
    "greta": Voice(228, 0.96, 0.92, 1.35, 0.025, 0.05, "oo haai", "bwa", "daa daaa"),
}


def make_all() -> None:
    for kid in VOICES:
        for mood in Mood:
            wave = in_room(utter(kid, mood), wet=0.1, seconds=0.3)
            master.save(f"babble/{kid}_{mood}", wave, master.BABBLE)


def utter(kid: str, mood: Mood) -> Wave:
    voice, dice = VOICES[kid], dice_for(f"{kid} {mood}")
    parts, at = [], 0.0
    for phones, seconds, melody in _script(voice)[mood]:
        length = seconds * voice.pace * dice.uniform(0.94, 1.06)
        parts.append((at, _syllable(dice, voice, phones, length, melody)))
        at += length + 0.02
    return unit(layer(*parts))


def _script(voice: Voice) -> dict[Mood, list[Syllable]]:
    """Short, bouncy syllables: held vowels from a synthesiser sound like a siren."""
    hello, cheer = voice.hello.split(), voice.cheer.split()
    return {
        Mood.HELLO: [(hello[0], 0.17, (1, 5)), (hello[1], 0.24, (6, 2, 3))],
        Mood.NERVOUS: [("aa", 0.11, (5, 6)), ("oou", 0.26, (1, 0, -1))],
        Mood.RELIEF: [("ffyuuu", 0.4, (9, 8, 3, -2))],
        Mood.SHOCK: [("waaa", 0.24, (0, 8, 11))],
        Mood.LAUGH: [(voice.laugh, 0.11, (top, top + 1, top - 2)) for top in (6, 8, 6, 4, 3, 1)],
        Mood.YUM: [("noom", 0.15, (top, top + 2, top - 1)) for top in (0, 2, 5)],
        Mood.YUCK: [("bii", 0.13, (4, 6)), ("yuuu", 0.26, (8, 3, -1)), ("bleek", 0.24, (1, -4))],
        Mood.CHEER: [(cheer[0], 0.16, (1, 5)), (cheer[1], 0.38, (7, 11, 10, 6))],
        Mood.SILLY: [(sound, 0.1, (top, top + 1)) for sound, top in _GIBBERISH],
        Mood.AWW: [("oou", 0.13, (4, 5)), ("noou", 0.3, (3, 1, -3))],
    }


_GIBBERISH = (("blaa", 0), ("lii", 7), ("bluu", 2), ("lii", 9), ("luu", 4), ("bwii", 11))


def _syllable(
    dice: Dice, voice: Voice, phones: str, seconds: float, melody: tuple[float, ...]
) -> Wave:
    *resonances, voiced, breathed = (
        curve(seconds, *values) for values in zip(*(PHONES[p] for p in phones), strict=True)
    )
    centres = [centre * voice.mouth for centre in resonances]
    pitch = voice.pitch * np.exp2(voice.range * curve(seconds, *melody) / 12)
    pitch *= wobble(seconds, 7.5, voice.waver) * (1 + 0.012 * drift(dice, seconds, 90))
    angle = phase(pitch)

    throat, power = np.zeros((2, len(pitch)))
    for harmonic in range(1, int(7000 / pitch.max()) + 1):
        strength = np.full(len(pitch), harmonic**-0.15)
        for centre, width in zip(centres, WIDTHS, strict=True):
            strength *= centre**2 / np.hypot(
                centre**2 - (harmonic * pitch) ** 2, 1.5 * width * harmonic * pitch
            )
        throat += strength * np.sin(harmonic * angle)
        power += strength**2
    # Without this a vowel would blare whenever a harmonic crossed a resonance.
    throat *= (1 + voice.rasp * np.sin(angle / 2)) / np.sqrt(power)

    air = noise(dice, seconds, 300, 8000)
    breath = unit(layer(*(resonate(air, centre, 400) for centre in centres)))
    return faded(throat * voiced + 2.5 * breath * breathed, 0.012, 0.035)
