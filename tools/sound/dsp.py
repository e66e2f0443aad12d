"""Oscillators, envelopes and filters. Times are in seconds and frequencies in hertz."""

import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from game.audio.cues import RATE

Wave = NDArray[np.float64]  # one row a sample; stereo has two columns
Dice = np.random.Generator

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def dice_for(name: str) -> Dice:
    return np.random.default_rng(zlib.crc32(name.encode()))


def key(name: str) -> int:
    """The MIDI number of a note such as C4, F#5 or Bb3."""
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + name.count("#") - name.count("b")


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A line through evenly spaced values."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def decay(seconds: float, life: float, attack: float = 0.001) -> Wave:
    time = clock(seconds)
    return faded(np.exp(-time / life), attack, min(0.02, seconds / 4))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    gain = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray((wave.T * gain).T)


def damped(wave: Wave, seconds: float) -> Wave:
    """Stopped by then, as by a hand on a bell."""
    return faded(wave[: samples(seconds)], 0.0003, seconds / 2)


def phase(pitch: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def sine(pitch: Wave) -> Wave:
    return np.sin(phase(pitch))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def buzz(pitch: Wave, slope: float = 1, top: float = 9000) -> Wave:
    """All the harmonics under `top`, falling by `slope` (1 is a sawtooth)."""
    angle = phase(pitch)
    wave = np.zeros(len(pitch))
    for harmonic in range(1, int(top / pitch.max()) + 1):
        wave += np.sin(harmonic * angle) / harmonic**slope
    return wave


def ring(seconds: float, pitch: float, modes: Iterable[tuple[float, float, float]]) -> Wave:
    """Something struck: each mode is a ratio to the pitch, a strength and a lifetime."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, strength, life in modes:
        if pitch * ratio < 0.47 * RATE:
            wave += strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / life)
    return faded(wave, 0.0006, min(0.03, seconds / 4))


def band(wave: Wave, low: float, high: float) -> Wave:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return unit(band(dice.standard_normal(samples(seconds)), low, high))


def drift(dice: Dice, seconds: float, rate: float) -> Wave:
    """A random line between -1 and 1 that turns `rate` times a second."""
    return curve(seconds, *dice.uniform(-1, 1, int(seconds * rate) + 2))


def resonate(wave: Wave, centre: Wave, width: float) -> Wave:
    """A moving resonance, whose gain at its centre is about one."""
    pole = np.exp(-np.pi * width / RATE)
    turn = np.exp(1j * phase(centre))
    still = signal.lfilter([1 - pole], [1, -pole], wave / turn)
    return np.asarray(2 * (still * turn).real)


def unit(wave: Wave) -> Wave:
    return np.asarray(wave / np.abs(wave).max())


def layer(*parts: Wave | tuple[float, Wave]) -> Wave:
    """The sum of mono waves, each starting at once or at the time given with it."""
    placed = [(samples(p[0]), p[1]) if isinstance(p, tuple) else (0, p) for p in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def panned(wave: Wave, pan: float) -> Wave:
    angle = (pan + 1) * np.pi / 4
    return np.outer(wave, (np.cos(angle), np.sin(angle)))


def wrapped(wave: Wave, length: int) -> Wave:
    """A loop: whatever sounds past the end is heard over the beginning."""
    loop = np.zeros((length, *wave.shape[1:]))
    for start in range(0, len(wave), length):
        piece = wave[start : start + length]
        loop[: len(piece)] += piece
    return loop


def in_room(wave: Wave, wet: float, seconds: float = 0.5) -> Wave:
    if wave.ndim == 2:
        sides = [_echoes(wave[:, side], seconds, f"side {side}") for side in range(2)]
        echoes = np.column_stack(sides)
    else:
        echoes = _echoes(wave, seconds, "middle")
    echoes *= wet
    echoes[: len(wave)] += wave
    return echoes


def _echoes(wave: Wave, seconds: float, ear: str) -> Wave:
    tail = noise(dice_for(ear), seconds, 250, 4500) * decay(seconds, seconds / 6, attack=0.02)
    return np.asarray(signal.fftconvolve(wave, tail / np.linalg.norm(tail)))
