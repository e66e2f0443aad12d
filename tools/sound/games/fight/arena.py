"""The pieces of an arena, and the custard."""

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
    key,
    layer,
    ring,
    sine,
    unit,
)
from tools.sound.effects import PLAIN, SMALL, Maker


def toaster(dice: Dice) -> Wave:
    """Its latch, its spring and its bell."""
    bell = ring(0.4, 2093, [(1, 0.3, 0.12), (2.7, 0.1, 0.05)])
    return layer(foley.pawl(dice, 800), (0.02, 0.8 * foley.boing(200, 0.4)), (0.06, bell))


def door(dice: Dice) -> Wave:
    """In at one, and out at the other."""
    going, coming = foley.bubble(900, 0.025, rise=0.4), foley.bubble(380, 0.025, rise=2.8)
    return layer(going, 0.3 * foley.swish(dice, 0.2, 2000, 600, 2400), (0.13, coming))


def jelly(dice: Dice) -> Wave:
    pitch = curve(0.4, 260, 330, 300) * (1 + 0.3 * sine(curve(0.4, 15, 9)) * decay(0.4, 0.25))
    jelly = unit(buzz(pitch, slope=2.2, top=2500)) * decay(0.4, 0.15, attack=0.008)
    return layer(jelly, 0.3 * foley.squelch(dice, 0.1, 1200, 600))


def table_hit(dice: Dice) -> Wave:
    """A knock on wood, and the china on it."""
    china = [(1, 0.15, 0.025), (2.3, 0.08, 0.015)]
    clinks = [(at, ring(0.12, dice.uniform(2100, 2900), china)) for at in (0.03, 0.08, 0.14)]
    return layer(band.block(310), 0.6 * foley.thump(220, 120, 0.02), *clinks)


def table_break(dice: Dice) -> Wave:
    splinters = [(at, foley.burst(dice, 700, 5000, 0.006)) for at in (0, 0.02, 0.035, 0.06)]
    times = np.sort(dice.uniform(0.08, 0.45, 7))
    planks = [(at, (0.75 - at) * band.block(dice.uniform(260, 620))) for at in times]
    return layer(table_hit(dice), foley.thump(180, 70, 0.04), *splinters, *planks)


def fall(dice: Dice) -> Wave:
    away = foley.slide_whistle(0.5, 1400, 1150, 750, 380) * curve(0.5, 0.7, 0.6, 0.25)
    return layer(away, (0.53, 0.5 * foley.plop(dice)))


def custard(dice: Dice) -> Wave:
    """Thick bubbles, and a tuba's two notes of warning."""
    times = np.linspace(0, 0.75, 9) + dice.uniform(0, 0.05, 9)
    bubbles = [(at, 0.5 * foley.bubble(dice.uniform(170, 300) * (1 + at), 0.03)) for at in times]
    low, high = (0.6 * unit(band.tuba(key(note), 0.36)) for note in ("G2", "Ab2"))
    return layer(low, (0.4, high), 0.4 * foley.squelch(dice, 0.8, 350, 600, 900), *bubbles)


def sink(dice: Dice) -> Wave:
    """Glug, glug, glug."""
    glugs = [
        (0.08 + 0.13 * n, foley.bubble(pitch, 0.03)) for n, pitch in enumerate((380, 300, 230))
    ]
    return layer(0.8 * foley.squelch(dice, 0.3, 1200, 600, 350), *glugs)


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.TOASTER: (toaster, PLAIN, 1),
    FightEffect.DOOR: (door, SMALL, 1),
    FightEffect.WOBBLE: (jelly, SMALL, 1),
    FightEffect.TABLE_HIT: (table_hit, SMALL, 1),
    FightEffect.TABLE_BREAK: (table_break, PLAIN, 1),
    FightEffect.FALL: (fall, PLAIN, 1),
    FightEffect.CUSTARD: (custard, PLAIN, 1),
    FightEffect.SINK: (sink, PLAIN, 1),
}
