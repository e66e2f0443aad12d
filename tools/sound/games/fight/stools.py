"""Stools that roll, dash and knock together."""

import numpy as np

from game.modes.fight.sounds import FightEffect
from tools.sound import foley
from tools.sound.dsp import (
    Dice,
    Wave,
    buzz,
    curve,
    decay,
    drift,
    faded,
    layer,
    noise,
    ring,
    sine,
    unit,
)
from tools.sound.effects import FAINT, SMALL, Maker


def _castors(dice: Dice, seconds: float) -> Wave:
    """Small wheels on a hard floor, slowing down."""
    judder = 1 + 0.7 * sine(curve(seconds, 42, 18))
    return unit(noise(dice, seconds, 180, 900) * judder * decay(seconds, seconds / 2, 0.01))


def scoot(dice: Dice) -> Wave:
    pitch = dice.uniform(1100, 1500)
    return layer(_castors(dice, 0.22), 0.3 * foley.squeak(0.07, pitch, pitch * 1.25))


def skid(dice: Dice) -> Wave:
    seconds, pitch = dice.uniform(0.3, 0.4), dice.uniform(950, 1250)
    grip = pitch * curve(seconds, 1.1, 1, 0.8) * (1 + 0.05 * drift(dice, seconds, 80))
    rubber = unit(buzz(grip, slope=1.8) * (1 + 0.6 * drift(dice, seconds, 55)))
    return layer(0.6 * faded(rubber, 0.02, 0.16), 0.7 * _castors(dice, seconds))


def bump(dice: Dice) -> Wave:
    """Two pie tins knock."""
    pitch = dice.uniform(300, 400)
    tin = ring(0.2, pitch, [(1, 0.7, 0.04), (1.52, 0.5, 0.03), (2.83, 0.3, 0.02), (4.1, 0.2, 0.01)])
    return layer(0.6 * foley.thump(pitch * 0.6, 90, 0.025), tin, 0.4 * foley.pawl(dice, 1000))


def dash(dice: Dice) -> Wave:
    """A shove off the floor and a rush of air that rises, where a throw's falls."""
    size = dice.uniform(0.85, 1.15)
    air = foley.swish(dice, 0.2, 450 * size, 1300 * size, 2600 * size)
    return layer(0.4 * foley.thump(220 * size, 110, 0.015), air, 0.5 * _castors(dice, 0.2))


def shove(dice: Dice) -> Wave:
    """Rubbery, where a bump is tinny."""
    rubber = foley.boing(135, 0.25)
    return layer(0.4 * foley.thump(260, 95, 0.03), foley.burst(dice, 300, 1800, 0.012), rubber)


def land(dice: Dice) -> Wave:
    wheels = foley.rattle(dice, np.array((0, 0.035, 0.11, 0.16)), np.linspace(900, 650, 4))
    return layer(
        0.5 * foley.thump(260, 100, 0.03), wheels, (0.11, 0.2 * foley.thump(200, 90, 0.02))
    )


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.SCOOT: (scoot, FAINT, 3),
    FightEffect.SKID: (skid, FAINT, 3),
    FightEffect.BUMP: (bump, SMALL, 4),
    FightEffect.DASH: (dash, SMALL, 2),
    FightEffect.SHOVE: (shove, SMALL, 1),
    FightEffect.LAND: (land, SMALL, 1),
}
