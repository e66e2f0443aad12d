"""The effects that are played on instruments: menu sounds, scores and celebrations."""

import numpy as np

from game.audio.cues import Mood
from game.engine.setup import KIDS
from tools.sound import babble, foley
from tools.sound import instruments as band
from tools.sound.dsp import Dice, Wave, faded, key, layer, unit
from tools.sound.instruments import Instrument

MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


def run(dice: Dice, instrument: Instrument, notes: str, gap: float) -> Wave:
    """Notes one after another; `.` is a rest."""
    played = [
        (place * gap, dice.uniform(0.7, 1) * instrument(key(note), 0.3))
        for place, note in enumerate(notes.split())
        if note != "."
    ]
    return unit(layer(*played))


def move(dice: Dice) -> Wave:
    pitch = dice.uniform(620, 760)
    return layer(foley.bubble(pitch, 0.014, rise=1.3), 0.5 * band.block(pitch * 1.4))


def join(dice: Dice) -> Wave:
    rising = run(dice, band.marimba, "C5 E5 G5 C6", 0.055)
    return layer(0.6 * foley.bubble(350, 0.03), rising, (0.165, 0.3 * band.glockenspiel(96, 0.3)))


def nope(dice: Dice) -> Wave:
    second = dice.uniform(0.13, 0.16)
    return layer(band.tuba(key("F3"), 0.11), (second, band.tuba(key("D3"), 0.17)))


def point(dice: Dice, step: int) -> Wave:
    octave, degree = divmod(step, len(MAJOR_SCALE))
    note = key("C5") + 12 * octave + MAJOR_SCALE[degree]
    chime = dice.uniform(0.4, 0.7) * band.glockenspiel(note + 12, 0.3)
    return faded(layer(band.marimba(note, 0.2), (0.05, chime))[:20_000], 0.0005, 0.3)


def phew(dice: Dice) -> Wave:
    top = dice.uniform(1500, 1750)
    sigh = foley.slide_whistle(0.42, top * 0.7, top, top * 0.8, top * 0.6, top * 0.5)
    return layer(0.5 * sigh, 0.5 * foley.swish(dice, 0.45, 2400, 1500, 900))


def _brass(notes: str, seconds: float) -> Wave:
    return layer(*(band.trumpet(key(note), seconds) for note in notes.split()))


def go(dice: Dice) -> Wave:
    chord = unit(_brass("C5 E5 G5 C6", 0.35))
    return layer(chord, 0.5 * band.glockenspiel(key("C7"), 0.3), 0.4 * band.snare(dice))


def drumroll(dice: Dice) -> Wave:
    strokes = np.arange(0, 1.4, 0.042) + dice.uniform(0, 0.006, 34)
    return layer(
        *((at, (0.3 + at / 2) * dice.uniform(0.7, 1) * band.snare(dice)) for at in strokes)
    )


def push(dice: Dice) -> Wave:
    rubber = foley.bubble(dice.uniform(240, 340), 0.022, rise=1.6)
    return layer(rubber, 0.6 * foley.pawl(dice, 1300))


def cheer(dice: Dice) -> Wave:
    voices = [(dice.uniform(0, 0.45), babble.utter(kid, Mood.CHEER)) for kid in KIDS]
    applause = [
        (at, (2.2 - at) * dice.uniform(0.1, 0.3) * band.clap(dice))
        for at in dice.uniform(0, 2.1, 90)
    ]
    whistle = 0.15 * foley.slide_whistle(0.45, 1700, 2600, 2700, 2000)
    return layer(unit(layer(*voices)), 0.7 * unit(layer(*applause)), (0.6, whistle))


def _finale(dice: Dice, seconds: float) -> Wave:
    return layer(
        _brass("G4 C5 E5 G5 C6", seconds),
        1.5 * band.tuba(key("C3"), seconds),
        2 * band.timpani(key("C3"), seconds),
        1.6 * band.cymbal(dice),
        1.5 * run(dice, band.glockenspiel, "C6 E6 G6 C7 E7", 0.06),
    )


def win(dice: Dice) -> Wave:
    steps = ("E4 G4", "G4 C5", "C5 E5", "D5 F5")
    climb = [(0.11 * place, 1.4 * _brass(notes, 0.11)) for place, notes in enumerate(steps)]
    return layer(*climb, (0.46, _finale(dice, 0.75)))


def fanfare(dice: Dice) -> Wave:
    calls = (
        (0.0, "C3", "E4 G4 C5", 0.26),
        (0.3, "C3", "E4 G4 C5", 0.1),
        (0.45, "G2", "G4 C5 E5", 0.4),
        (0.9, "F2", "F4 A4 C5", 0.26),
        (1.2, "F2", "A4 C5 F5", 0.1),
        (1.35, "F2", "C5 F5 A5", 0.26),
        (1.65, "G2", "B4 D5 G5", 0.13),
        (1.8, "G2", "D5 F5 B5", 0.26),
    )
    parts = [
        (at, layer(_brass(notes, seconds), band.tuba(key(bass), seconds), band.snare(dice)))
        for at, bass, notes, seconds in calls
    ]
    return layer(*parts, (2.1, _finale(dice, 1.1)))
