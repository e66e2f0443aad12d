"""Brings a sound to its loudness, under its ceiling, and writes it as Ogg Vorbis."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from scipy import ndimage

from game.audio.cues import FOLDER, RATE
from tools.sound.dsp import Wave, band, faded, samples

SHORTEST_MEASURED = 0.401  # BS.1770 needs one block of 400 ms
LIMITER_SECONDS = 0.004
COMPRESSION = 0.75  # libsndfile's scale: Vorbis quality 2.5


@dataclass(frozen=True)
class Level:
    lufs: float  # as heard from both speakers
    ceiling: float  # of full scale; together the ceilings leave the mixer its headroom
    compression: float = COMPRESSION


VOICE = Level(-18, 0.40)
BABBLE = Level(-23, 0.20)
TUNE = Level(-24, 0.26)
TENSION = Level(-27, 0.20)
AMBIENCE = Level(-40, 0.05)
EFFECT_CEILING = 0.38


def loudness(wave: Wave) -> float:
    stereo = wave if wave.ndim == 2 else np.column_stack((wave, wave))
    missing = max(0, samples(SHORTEST_MEASURED) - len(stereo))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(np.pad(stereo, ((0, missing), (0, 0)))))


def save(name: str, wave: Wave, level: Level, loop: bool = False, folder: Path = FOLDER) -> Path:
    if not loop:
        wave = _trimmed(band(wave, 35, 14_500))
    for _ in range(4):
        wave = _limited(wave * 10 ** ((level.lufs - loudness(wave)) / 20), level.ceiling, loop)
    path = folder / f"{name}.ogg"
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(
        path, "w", RATE, wave.ndim, compression_level=level.compression
    ) as file:
        for start in range(0, len(wave), RATE):  # libvorbis overflows its stack on one long write
            file.write(wave[start : start + RATE])
    return path


def load(path: Path) -> Wave:
    return np.asarray(soundfile.read(path)[0])


def _trimmed(wave: Wave) -> Wave:
    heard = np.flatnonzero(np.abs(wave) > 0.003 * np.abs(wave).max())
    return faded(wave[max(0, heard[0] - 16) : heard[-1] + samples(0.02)], 0.0003, 0.015)


def _limited(wave: Wave, ceiling: float, loop: bool) -> Wave:
    peaks = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    size, mode = samples(LIMITER_SECONDS) + 1, "wrap" if loop else "nearest"
    gain = ndimage.minimum_filter1d(ceiling / np.maximum(peaks, ceiling), size, mode=mode)
    return np.asarray((wave.T * ndimage.uniform_filter1d(gain, size, mode=mode)).T)
