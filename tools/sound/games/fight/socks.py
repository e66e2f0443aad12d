"""The Socks and their bosses."""

import numpy as np

from game.modes.fight.sounds import FightEffect
from tools.sound import foley
from tools.sound import instruments as band
from tools.sound.dsp import (
    Dice,
    Wave,
    buzz,
    curve,
    decay,
    drift,
    faded,
    key,
    layer,
    resonate,
    sine,
    unit,
    wobble,
)
from tools.sound.effects import BIG, FAINT, PLAIN, SMALL, Maker


def sock_squeak(dice: Dice) -> Wave:
    pitch = dice.uniform(520, 700)
    yelp = foley.squeak(0.2, pitch, pitch * 1.9, pitch * 1.6, pitch * 0.8)
    return layer(yelp, (0.15, 0.6 * foley.raspberry(dice, 0.16, 150, 80)))


def sock_bite(dice: Dice) -> Wave:
    gulp = 0.8 * foley.bubble(dice.uniform(170, 210), 0.04, rise=0.55)
    return layer(foley.munch(dice), (0.16, foley.munch(dice)), (0.38, gulp))


def king_roar(dice: Dice) -> Wave:
    """More of a belch than a threat: a five-year-old should laugh."""
    seconds, low = 1.0, dice.uniform(78, 92)
    pitch = low * curve(seconds, 0.9, 1.5, 1.4, 1.1, 0.7) * (1 + 0.08 * drift(dice, seconds, 50))
    throat = buzz(pitch, slope=0.7, top=4000) * wobble(seconds, 27, 0.6)
    vowels = ((380, 760, 720, 420), (800, 1200, 1150, 800))
    mouth = layer(*(resonate(throat, curve(seconds, *centres), 160) for centres in vowels))
    roar = faded(np.tanh(2.5 * unit(mouth)), 0.06, 0.2)
    hiccup = 0.6 * foley.squeak(0.09, 500, 1100)
    return layer(roar, 0.6 * band.timpani(key("C2"), 0.5), (1.08, hiccup))


def glance(dice: Dice) -> Wave:
    """A ricochet, which says that the pie did nothing."""
    whine = sine(curve(0.22, 2700, 1900, 1500)) * decay(0.22, 0.08)
    return layer(foley.pawl(dice, 1900), 0.5 * band.block(700), (0.01, 0.5 * whine))


def hop(dice: Dice) -> Wave:
    return layer(0.5 * foley.squeak(0.12, 380, 520, 900), 0.3 * foley.swish(dice, 0.12, 800, 2000))


def washer_door(dice: Dice) -> Wave:
    """The latch, a slosh, and the beeps of a wash that is done."""
    latch = layer(foley.pawl(dice, 700), 0.6 * foley.thump(240, 120, 0.02))
    beep = 0.35 * faded(sine(curve(0.09, 1568)), 0.005, 0.02)
    slosh = 0.6 * foley.squelch(dice, 0.25, 450, 1100, 600)
    return layer(latch, (0.05, slosh), (0.18, beep), (0.32, beep))


def boot_stamp(dice: Dice) -> Wave:
    sole = layer(0.6 * foley.thump(190, 65, 0.05), 1.8 * foley.burst(dice, 200, 1600, 0.035))
    return layer(np.tanh(1.5 * sole), (0.14, 0.2 * foley.squeak(0.12, 420, 560, 480)))


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.SOCK_SQUEAK: (sock_squeak, SMALL, 3),
    FightEffect.SOCK_BITE: (sock_bite, PLAIN, 2),
    FightEffect.KING_ROAR: (king_roar, BIG, 2),
    FightEffect.GLANCE: (glance, SMALL, 1),
    FightEffect.HOP: (hop, FAINT, 1),
    FightEffect.WASHER_DOOR: (washer_door, PLAIN, 1),
    FightEffect.BOOT_STAMP: (boot_stamp, PLAIN, 1),
}
