"""The noises of the toy, the cream and the pie. Each call with fresh dice is another take."""

import numpy as np

from tools.sound import instruments as band
from tools.sound.dsp import (
    Dice,
    Wave,
    buzz,
    clock,
    curve,
    decay,
    drift,
    faded,
    hertz,
    key,
    layer,
    noise,
    phase,
    resonate,
    ring,
    sine,
    unit,
    wobble,
)

SILVER = (1, 1, 0.12), (1.59, 0.7, 0.09), (2.3, 0.5, 0.06), (3.6, 0.3, 0.03)


def burst(dice: Dice, low: float, high: float, life: float) -> Wave:
    return unit(noise(dice, 7 * life, low, high) * decay(7 * life, life, attack=0.0004))


def bubble(pitch: float, life: float, rise: float = 1.9) -> Wave:
    return sine(pitch * curve(5 * life, 1, rise, rise * 1.2)) * decay(5 * life, life)


def thump(high: float, low: float, life: float) -> Wave:
    pitch = low + (high - low) * np.exp(-clock(6 * life) / (life / 2))
    return np.tanh(2 * sine(pitch) * decay(6 * life, life))  # overtones, for small speakers


def swish(dice: Dice, seconds: float, *centres: float) -> Wave:
    air = resonate(noise(dice, seconds, 150, 9000), curve(seconds, *centres), 500)
    return unit(air * np.sin(curve(seconds, 0, np.pi)) ** 2)


def boing(pitch: float, seconds: float) -> Wave:
    shake = 1 + 0.22 * np.sin(2 * np.pi * 17 * clock(seconds)) * decay(seconds, seconds / 2)
    spring = buzz(pitch * curve(seconds, 0.85, 1.15, 1.25) * shake, top=4000)
    mouth = resonate(spring, curve(seconds, 500, 1500, 1900, 2000) * shake, 300)
    return unit((0.3 * spring + mouth) * decay(seconds, seconds / 3.5))


def slide_whistle(seconds: float, *pitches: float) -> Wave:
    angle = phase(curve(seconds, *pitches) * wobble(seconds, 8, 0.012))
    return faded(np.sin(angle) + 0.12 * np.sin(2 * angle), 0.02, 0.06)


def pawl(dice: Dice, pitch: float) -> Wave:
    modes = [(1, 0.8, 0.007), (1.73, 0.6, 0.005), (2.9, 0.5, 0.003)]
    plastic = ring(0.05, pitch * dice.uniform(0.96, 1.04), modes)
    return unit(layer(plastic, 0.7 * burst(dice, 1800, 9000, 0.002)))


def rattle(dice: Dice, times: Wave, pitches: Wave) -> Wave:
    teeth = zip(times, pitches, strict=True)
    return layer(*((at, dice.uniform(0.6, 1) * pawl(dice, pitch)) for at, pitch in teeth))


def click(dice: Dice, step: int) -> Wave:
    """The pawl rides over two teeth and drops home; the spring is a semitone up each step."""
    tight, home = 2 ** (step / 12), dice.uniform(0.04, 0.05)
    spring = ring(0.3, 392 * tight, [(1, 0.3, 0.06), (2.01, 0.16, 0.04), (3.2, 0.08, 0.03)])
    clack = layer(1.3 * pawl(dice, 1300 * tight**0.6), 0.45 * band.block(520 * tight**0.6), spring)
    teeth = 0.5 * rattle(dice, np.array((0, home / 2)), np.array((1700, 1950)) * tight**0.5)
    return layer(teeth, (home, clack), (home, 0.16 * thump(240, 130, 0.014)))


def spin(dice: Dice) -> Wave:
    teeth = rattle(dice, np.linspace(0, 0.6, 14) ** 1.5, np.linspace(2400, 1700, 14))
    return layer(
        0.7 * swish(dice, 0.45, 700, 2400, 1100), teeth * np.linspace(0.8, 0.2, len(teeth))
    )


def creak(dice: Dice) -> Wave:
    """Stick and slip: uneven little jerks, each ringing the same wood."""
    seconds = dice.uniform(0.42, 0.55)
    rate = curve(seconds, 35, 60, dice.uniform(90, 170), 190) * (
        1 + 0.15 * drift(dice, seconds, 30)
    )
    jerks = np.diff(np.floor(phase(rate) / (2 * np.pi)), prepend=0)
    strain = curve(seconds, 0.9, 1.2) * dice.uniform(0.9, 1.1)
    wood = layer(*(resonate(jerks, centre * strain, 70) for centre in (520, 1130, 1750, 2600)))
    return faded(wood, 0.05, 0.06)


def launch(dice: Dice) -> Wave:
    spring = 0.8 * boing(dice.uniform(150, 190), 0.45)
    return layer(pawl(dice, 900), spring, 0.6 * swish(dice, 0.22, 600, 3200))


def squelch(dice: Dice, seconds: float, *centres: float) -> Wave:
    lumps = 0.25 + np.abs(drift(dice, seconds, 110)) ** 2
    paste, centre = noise(dice, seconds, 200, 7000) * lumps, curve(seconds, *centres)
    wet = resonate(paste, centre, 220) + 0.6 * resonate(paste, centre * 2.2, 400)
    return unit(wet * decay(seconds, seconds / 3, attack=0.004))


def plop(dice: Dice) -> Wave:
    drop = bubble(dice.uniform(210, 380), 0.025, rise=2.3)
    return layer(drop, 0.4 * squelch(dice, 0.09, 1500, 600))


def clang(dice: Dice) -> Wave:
    """Three lids ring, not quite together."""
    lids = [(0.025 * each, ring(0.4, dice.uniform(520, 700), SILVER)) for each in range(3)]
    return layer(thump(200, 90, 0.04), *lids)


def splat(dice: Dice) -> Wave:
    """A slap and a thud, the cream squashing outward, a patter of spray and two fat clumps."""
    size = dice.uniform(0.85, 1.15)
    hit = layer(
        1.3 * burst(dice, 700, 6000, 0.016),
        0.4 * thump(300 * size, 75, 0.045),
        (0.008, 2.4 * squelch(dice, 0.45, 2400 * size, 1000, 600, 420, 350)),
        (0.03, 0.3 * burst(dice, 2500, 9000, 0.07)),
        (0.13, 1.0 * squelch(dice, 0.28, 450, 900, 1700 * size)),
    )
    patter = [
        (at, 0.4 * np.exp(-4 * at) * bubble(dice.uniform(450, 2200), dice.uniform(0.004, 0.012)))
        for at in dice.uniform(0.04, 0.5, 26)
    ]
    clumps = [
        (at + dice.uniform(0, 0.07), gain * plop(dice)) for at, gain in ((0.45, 0.3), (0.66, 0.2))
    ]
    return layer(np.tanh(1.4 * hit), *patter, *clumps)


def squeak(seconds: float, *pitches: float) -> Wave:
    return unit(faded(buzz(curve(seconds, *pitches), slope=1.6), 0.015, 0.04))


def sponge(dice: Dice) -> Wave:
    pitch = dice.uniform(800, 1000)
    return layer(
        thump(200, 90, 0.04),
        0.5 * burst(dice, 300, 1800, 0.03),
        (0.03, 0.5 * squeak(0.14, pitch, pitch * 1.5, pitch * 1.4)),
        (0.2, 0.35 * squeak(0.16, pitch * 1.3, pitch * 0.9)),
    )


def wipe(dice: Dice) -> Wave:
    pitch = dice.uniform(950, 1200)
    there = layer(swish(dice, 0.2, 900, 2200), (0.07, 0.3 * squeak(0.1, pitch, pitch * 1.4)))
    back = layer(swish(dice, 0.2, 2200, 1000), (0.07, 0.3 * squeak(0.1, pitch * 1.6, pitch * 1.2)))
    return layer(there, (0.22, back), (0.46, 0.2 * band.glockenspiel(key("G7"), 0.3)))


def reload(dice: Dice) -> Wave:
    """The arm is wound back, and a can squirts fresh cream."""
    winding = rattle(dice, np.linspace(0, 0.24, 7), np.linspace(1100, 1900, 7))
    sputter = noise(dice, 0.4, 1800, 8000) * (1 + 0.7 * drift(dice, 0.4, 70))
    can = faded(resonate(sputter, curve(0.4, 2400, 4200), 1800), 0.02, 0.1)
    return layer(winding, (0.3, 0.6 * unit(can)), (0.68, 0.6 * plop(dice)))


def shuffle(dice: Dice) -> Wave:
    turns = [(0.16 * turn, swish(dice, 0.2, 600 + 250 * turn, 1500, 800)) for turn in range(4)]
    china = [(1, 0.2, 0.04), (2.3, 0.1, 0.02)]
    clinks = [(at, ring(0.2, dice.uniform(1900, 2600), china)) for at in dice.uniform(0, 0.7, 5)]
    return layer(*turns, *clinks)


def munch(dice: Dice) -> Wave:
    crust = [
        (at, dice.uniform(0.3, 1) * burst(dice, dice.uniform(700, 2000), 7000, 0.004))
        for at in (0, *dice.uniform(0, 0.11, 14))
    ]
    jaw = 0.2 * thump(dice.uniform(220, 300), 120, 0.025)
    return layer(*crust, jaw, (0.07, 0.6 * squelch(dice, 0.16, 500, 1300)))


def raspberry(dice: Dice, seconds: float, *pitches: float) -> Wave:
    flutter = curve(seconds, *pitches) * (1 + 0.16 * drift(dice, seconds, 45))
    lips = buzz(flutter, slope=0.6, top=3500) * (1 + 0.5 * drift(dice, seconds, 60))
    cheeks = resonate(lips, curve(seconds, 420, 620, 350), 260)
    return faded(unit(np.tanh(3 * unit(cheeks + 0.3 * lips))), 0.01, 0.05)


def stink(dice: Dice) -> Wave:
    """A long raspberry with a squeak at its end, a trombone's dismay, and a fly."""
    low = dice.uniform(62, 80)
    parp = layer(
        raspberry(dice, 0.55, low * 1.5, low, low * 0.9, low * 0.6),
        (0.56, 0.8 * raspberry(dice, 0.13, low * 2, low * 4)),
    )
    wahs = []
    for at, note, seconds in ((0.72, "Bb3", 0.24), (0.98, "A3", 0.24), (1.24, "Ab3", 0.75)):
        sag = curve(seconds, 1, 1, 0.94) * wobble(seconds, 7, 0.035 * seconds)
        mute = faded(curve(seconds, 0.35, 1, 0.8, 0.4), 0.02, 0.06)
        wahs.append((at, 0.6 * unit(band.horn(hertz(key(note)) * sag, mute, 1500))))
    wings = buzz(330 * (1 + 0.12 * drift(dice, 1.3, 9)), slope=0.7, top=6000)
    fly = faded(unit(wings) * (1 + 0.6 * drift(dice, 1.3, 5)), 0.4, 0.3)
    gas = [(at, 0.15 * bubble(dice.uniform(180, 480), 0.025)) for at in dice.uniform(0.3, 1.7, 9)]
    return layer(parp, *wahs, (0.85, 0.09 * fly), *gas)


def spit(dice: Dice) -> Wave:
    cork = layer(bubble(330, 0.02, rise=2.6), 0.7 * burst(dice, 2500, 8000, 0.02))
    flight = 0.35 * slide_whistle(0.34, 1000, 1600, 1300, 750)
    return layer(0.7 * raspberry(dice, 0.1, 110, 160), (0.09, cork), (0.13, flight))


def camera(dice: Dice) -> Wave:
    motor = faded(buzz(curve(0.3, 170, 240, 235), slope=0.5, top=5000), 0.03, 0.08)
    return layer(
        pawl(dice, 2600),
        0.5 * burst(dice, 3000, 10_000, 0.025),
        (0.085, pawl(dice, 1700)),
        (0.2, 0.16 * unit(motor)),
    )
