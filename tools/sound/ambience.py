"""The quiet life of each stage, as a loop."""

from collections.abc import Callable

import numpy as np

from game.audio.cues import Mood
from game.engine.setup import KIDS
from tools.sound import babble, foley, master
from tools.sound import instruments as band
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
    ring,
    samples,
    sine,
    unit,
    wobble,
    wrapped,
)
from tools.sound.dsp import band as filtered

SECONDS = 12  # SDL mixes nothing while it decodes, so a loop must be short
OVERLAP = 2


def make_all() -> None:
    for place in (kitchen, fair, garden, moon):
        wave = wrapped(place(dice_for(place.__name__)), samples(SECONDS))
        master.save(f"ambience/{place.__name__}", wave, master.AMBIENCE, loop=True)


def _air(dice: Dice, low: float, high: float, gusts: float) -> Wave:
    """Its ends overlap at equal power when it is wrapped into a loop."""
    length = SECONDS + OVERLAP
    fade = np.sqrt(faded(curve(length, 1), OVERLAP, OVERLAP))
    return noise(dice, length, low, high) * (1 + gusts * drift(dice, length, 0.5)) * fade


def _scattered(dice: Dice, count: int, make: Callable[[], Wave]) -> Wave:
    times = (np.arange(count) + dice.uniform(0, 0.9, count)) * SECONDS / count
    return unit(layer(*((at, dice.uniform(0.3, 1) * make()) for at in times)))


def kitchen(dice: Dice) -> Wave:
    """A wall clock, a simmering pot and now and then a spoon."""
    clock = layer(*((second, band.block(1250 if second % 2 else 980)) for second in range(SECONDS)))
    pot = _scattered(dice, 110, lambda: foley.bubble(dice.uniform(250, 800), 0.012))
    china = [(1, 1, 0.09), (2.4, 0.4, 0.05)]
    spoon = _scattered(dice, 2, lambda: ring(0.5, dice.uniform(2100, 2700), china))
    things = in_room(layer(0.4 * clock, 0.25 * pot, 0.15 * spoon), wet=0.5)
    return layer(things, 0.08 * _air(dice, 80, 900, 0.2))


def fair(dice: Dice) -> Wave:
    """A crowd outside the tent, and the bell of a test of strength."""
    moods = (Mood.HELLO, Mood.SILLY, Mood.LAUGH, Mood.YUM, Mood.CHEER)
    calls = [babble.utter(kid, mood) for kid in KIDS for mood in moods]
    crowd = _scattered(dice, 150, lambda: calls[dice.integers(len(calls))])
    bell = 0.12 * band.glockenspiel(91, 1.3)
    outside = in_room(layer(filtered(crowd, 150, 1100), (7.0, bell)), wet=2.5, seconds=1.6)
    return layer(unit(outside), 0.4 * _air(dice, 120, 700, 0.3))


def garden(dice: Dice) -> Wave:
    """Birds, and a breeze in the leaves."""

    def song() -> Wave:
        shape, seconds = dice.uniform(2400, 4600, 3), dice.uniform(0.05, 0.14)
        chirp = sine(curve(seconds, *shape) * wobble(seconds, 55, 0.02))
        note = faded(chirp, 0.015, 0.03)
        return layer(*((1.6 * seconds * count, note) for count in range(dice.integers(2, 6))))

    birds = in_room(_scattered(dice, 7, song), wet=0.4, seconds=0.9)
    return layer(
        0.35 * birds, 0.25 * _air(dice, 200, 1200, 0.6), 0.06 * _air(dice, 2500, 7000, 0.8)
    )


def moon(dice: Dice) -> Wave:
    """The hum of the dome, and instruments that murmur to themselves."""
    hums = [sine(curve(SECONDS, pitch)) for pitch in (110, 110.25, 165, 220.5)]  # whole cycles
    blips = _scattered(dice, 6, lambda: foley.bubble(dice.uniform(600, 1500), 0.06, rise=1.5))
    echoing = layer(*((0.3 * echo, 0.45**echo * blips) for echo in range(4)))
    far = in_room(echoing, wet=1, seconds=2.2)
    return layer(0.04 * layer(*hums), 0.14 * far, 0.16 * _air(dice, 200, 600, 0.7))
