"""Pies that are thrown, caught and passed, and what they meet."""

import numpy as np

from game.modes.fight.sounds import FightEffect
from tools.sound import foley, jingles
from tools.sound import instruments as band
from tools.sound.dsp import (
    Dice,
    Wave,
    buzz,
    curve,
    damped,
    decay,
    faded,
    key,
    layer,
    ring,
    samples,
    unit,
    wobble,
)
from tools.sound.effects import BIG, FAINT, PLAIN, SMALL, Maker

_FULL_WIND_UP = 0.6  # seconds


def wind_up(dice: Dice) -> Wave:
    """A spring that is wound faster and higher."""
    pitch = dice.uniform(230, 280)
    times = _FULL_WIND_UP * np.linspace(0, 0.9, 9) ** 0.75
    teeth = foley.rattle(dice, times, np.linspace(900, 1800, 9))
    strain = buzz(pitch * curve(_FULL_WIND_UP, 1, 1.35, 2), slope=2, top=4000)
    return layer(0.7 * teeth, 0.3 * faded(strain, 0.2, 0.08))


def throw(dice: Dice) -> Wave:
    size = dice.uniform(0.85, 1.2)
    air = foley.swish(dice, 0.24, 2800 * size, 1500 * size, 600) * decay(0.24, 0.12)
    return layer(0.5 * foley.bubble(260 * size, 0.016, rise=2.4), unit(air))


def burst(dice: Dice) -> Wave:
    """Two pies meet in the air: a pop and a shower, without the thud of a hit."""
    shower = [
        (at, 0.35 * np.exp(-5 * at) * foley.bubble(dice.uniform(900, 2600), 0.007))
        for at in dice.uniform(0.03, 0.35, 14)
    ]
    pop = foley.bubble(dice.uniform(380, 500), 0.02, rise=2.8)
    return layer(
        pop, foley.burst(dice, 900, 7000, 0.012), foley.squelch(dice, 0.2, 2600, 1200), *shower
    )


def plop(dice: Dice) -> Wave:
    slap = 0.6 * foley.burst(dice, 400, 2500, 0.01)
    return layer(slap, foley.squelch(dice, 0.18, 1300, 500, 380), 0.5 * foley.plop(dice))


def whizz(dice: Dice) -> Wave:
    """Its pitch falls as it goes by."""
    top = dice.uniform(1500, 1900)
    tone = foley.slide_whistle(0.3, top, top * 0.97, top * 0.62, top * 0.55)
    passing = np.sin(curve(0.3, 0, np.pi)) ** 2
    return layer(0.5 * tone * passing, foley.swish(dice, 0.3, 3600, 2800, 1100))


def clang(dice: Dice) -> Wave:
    """A lid's modes are out of tune with each other, and beat as it wobbles."""
    ratios = (1, 1.012, 1.59, 2.14, 2.3, 2.92, 3.6, 4.83, 6.2)
    modes = [(ratio, dice.uniform(0.6, 1) / ratio**0.5, 0.26 / ratio**0.6) for ratio in ratios]
    metal = unit(ring(0.9, dice.uniform(560, 660), modes) * wobble(0.9, 11, 0.3))
    return layer(metal, 0.6 * foley.burst(dice, 1500, 9000, 0.004))


def catch(dice: Dice) -> Wave:
    """A fat smack in a glove, a breath of silence, and a bright sting that rises."""
    leather = layer(
        2.2 * foley.burst(dice, 500, 4500, 0.016),
        0.6 * foley.thump(330, 105, 0.024),
        ring(0.1, 440, [(1, 0.6, 0.018), (1.9, 0.4, 0.012)]),
    )
    smack = faded(np.tanh(2 * leather)[: samples(0.11)], 0.0003, 0.05)
    calls = ((0, "G5", 0.07), (0.06, "C6", 0.07), (0.12, "G6", 0.26))
    brass = unit(layer(*((at, band.trumpet(key(note), seconds)) for at, note, seconds in calls)))
    bells = damped(jingles.run(dice, band.glockenspiel, "G6 C7 G7", 0.06), 0.5)
    return layer(smack, (0.21, 0.3 * brass), (0.21, 0.4 * bells))


def lid_off(dice: Dice) -> Wave:
    """A clang, and the lid spinning down on the floor."""
    modes = [(1, 1, 0.03), (1.59, 0.7, 0.025), (2.3, 0.5, 0.02), (3.6, 0.3, 0.01)]
    times = 0.25 + 0.4 * (1 - 0.7 ** np.arange(7))
    spins = [(at, 0.4 * (0.85 - at) * ring(0.12, 760, modes)) for at in times]
    return layer(damped(clang(dice), 0.35), *spins)


def lob(dice: Dice) -> Wave:
    return layer(0.6 * foley.bubble(300, 0.02), 0.5 * foley.slide_whistle(0.3, 560, 800, 860, 720))


def pass_on(dice: Dice) -> Wave:
    """Two soft notes that ask. `golden` answers them."""
    asking = damped(jingles.run(dice, band.marimba, "E5 G5", 0.08), 0.32)
    return layer(asking, 0.25 * foley.swish(dice, 0.2, 900, 1800))


def golden(dice: Dice) -> Wave:
    shimmer = damped(jingles.run(dice, band.glockenspiel, "C7 E7 G7 C8", 0.045), 0.5)
    return layer(0.7 * damped(band.steel_pan(key("C6"), 0.3), 0.45), 0.7 * shimmer)


def bomb(dice: Dice) -> Wave:
    """A wet boom, with no crack to frighten anybody."""
    boom = layer(foley.thump(190, 50, 0.07), foley.burst(dice, 120, 1400, 0.06))
    cream = 1.4 * foley.squelch(dice, 0.45, 1900, 800, 450, 320)
    clumps = [(at, 0.25 * foley.plop(dice)) for at in (0.3, 0.39, 0.5)]
    return layer(np.tanh(1.5 * layer(boom, (0.015, cream))), *clumps)


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.WIND_UP: (wind_up, FAINT, 3),
    FightEffect.THROW: (throw, SMALL, 4),
    FightEffect.BURST: (burst, PLAIN, 3),
    FightEffect.PLOP: (plop, FAINT, 3),
    FightEffect.WHIZZ: (whizz, SMALL, 3),
    FightEffect.CLANG: (clang, PLAIN, 3),
    FightEffect.RELOADED: (lambda dice: foley.bubble(dice.uniform(760, 900), 0.012), FAINT, 3),
    FightEffect.BANK: (lambda dice: foley.boing(dice.uniform(240, 330), 0.3), SMALL, 3),
    FightEffect.CATCH: (catch, BIG, 1),
    FightEffect.LID_OFF: (lid_off, PLAIN, 1),
    FightEffect.LOB: (lob, FAINT, 1),
    FightEffect.PASS: (pass_on, SMALL, 1),
    FightEffect.GOLDEN: (golden, PLAIN, 1),
    FightEffect.BOMB: (bomb, BIG, 1),
}
