"""The clock, the lead, and the end of a round."""

from game.modes.fight.sounds import FightEffect
from tools.sound import foley, jingles
from tools.sound import instruments as band
from tools.sound.dsp import (
    Dice,
    Wave,
    damped,
    drift,
    faded,
    key,
    layer,
    noise,
    ring,
    sine,
    unit,
)
from tools.sound.effects import BIG, PLAIN, SMALL, Maker


def hat(dice: Dice) -> Wave:
    calls = ((0, "G4", 0.08), (0.09, "C5", 0.08), (0.18, "E5", 0.08), (0.27, "G5", 0.3))
    bugle = layer(*((at, band.trumpet(key(note), seconds)) for at, note, seconds in calls))
    return layer(unit(bugle), (0.27, dice.uniform(0.3, 0.5) * band.glockenspiel(key("G7"), 0.3)))


def whistle(dice: Dice) -> Wave:
    """A referee's, with a pea in it: one short blast and a long one."""

    def blast(seconds: float) -> Wave:
        pea = sine(dice.uniform(34, 40) * (1 + 0.1 * drift(dice, seconds, 12)))
        tone = sine(2350 * (1 + 0.035 * pea)) * (1 + 0.45 * pea)
        return faded(tone + 0.25 * noise(dice, seconds, 1800, 5000), 0.012, 0.05)

    return layer(blast(0.14), (0.21, blast(0.6)))


def wave_cleared(dice: Dice) -> Wave:
    climb = jingles.run(dice, band.marimba, "C5 E5 G5 A5 G5 . C6", 0.075)
    return layer(climb, (0.45, 0.7 * jingles.go(dice)))


def knocked_out(dice: Dice) -> Wave:
    """A boxing bell, and a cuckoo for the dizziness."""
    modes = [(1, 1, 0.16), (2.02, 0.6, 0.1), (2.74, 0.5, 0.08), (4.3, 0.25, 0.04)]
    bell = layer(unit(ring(0.5, 1047, modes)), 0.4 * foley.pawl(dice, 2200))
    first, second = (0.4 * band.whistle(key(note), 0.16) for note in ("G5", "E5"))
    return layer(bell, (0.11, 0.8 * bell), (0.36, first), (0.54, second))


def round_won(dice: Dice) -> Wave:
    calls = ((0, "G4 C5", 0.09), (0.11, "G4 C5", 0.09), (0.22, "C5 E5 G5", 0.42))
    brass = (
        (at, band.trumpet(key(note), seconds))
        for at, chord, seconds in calls
        for note in chord.split()
    )
    bell = 0.3 * damped(band.glockenspiel(key("C7"), 0.3), 0.5)
    return layer(unit(layer(*brass)), (0.22, bell), (0.22, 0.3 * band.snare(dice)))


def star(dice: Dice) -> Wave:
    ping = damped(jingles.run(dice, band.glockenspiel, "G6 D7", 0.06), 0.5)
    return layer(0.5 * foley.bubble(520, 0.018, rise=2.6), ping)


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.HAT: (hat, PLAIN, 2),
    FightEffect.WHISTLE: (whistle, PLAIN, 2),
    FightEffect.WAVE_CLEARED: (wave_cleared, PLAIN, 2),
    FightEffect.LAST_SECONDS: (
        lambda dice: layer(band.tick(dice), 0.6 * band.marimba(key("G6"), 0.1)),
        SMALL,
        2,
    ),
    FightEffect.KNOCKED_OUT: (knocked_out, BIG, 1),
    FightEffect.ROUND_WON: (round_won, BIG, 1),
    FightEffect.STAR: (star, PLAIN, 1),
}
