"""Treats that are found, lost and voted for."""

from game.modes.fight.sounds import FightEffect
from tools.sound import foley, jingles
from tools.sound import instruments as band
from tools.sound.dsp import (
    Dice,
    Wave,
    damped,
    key,
    layer,
)
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker


def treat_drop(dice: Dice) -> Wave:
    fall = 0.35 * foley.slide_whistle(0.7, 2000, 1650, 1250, dice.uniform(760, 860))
    return layer(jingles.run(dice, band.glockenspiel, "G6 E7", 0.07), (0.15, fall))


def treat_taken(dice: Dice) -> Wave:
    sparkle = jingles.run(dice, band.glockenspiel, "C6 G6 C7 E7 G7", 0.04)
    return layer(0.7 * foley.bubble(dice.uniform(420, 520), 0.025, rise=2.5), sparkle)


def treat_lost(dice: Dice) -> Wave:
    """The notes of a treat that is taken, backwards and duller."""
    notes = damped(jingles.run(dice, band.marimba, "G6 E6 C6 G5", 0.06), 0.42)
    return layer(0.6 * foley.bubble(900, 0.02, rise=0.5), notes)


def vote_light(dice: Dice) -> Wave:
    return layer(0.5 * band.tick(dice), damped(band.marimba(key("C6"), 0.1), 0.12))


def vote(dice: Dice) -> Wave:
    """A rubber stamp, and a note of assent."""
    note = damped(band.steel_pan(key("G5"), 0.2), 0.25)
    return layer(0.7 * foley.thump(300, 150, 0.015), 0.5 * band.tock(dice), (0.03, 0.6 * note))


def treat_chosen(dice: Dice) -> Wave:
    notes = jingles.run(dice, band.steel_pan, "G5 C6 E6 G6", 0.07)
    return damped(layer(notes, (0.21, 0.4 * band.glockenspiel(key("C7"), 0.3))), 0.7)


RECIPES: dict[FightEffect, tuple[Maker, int, int]] = {
    FightEffect.TREAT_DROP: (treat_drop, SMALL, 2),
    FightEffect.TREAT_TAKEN: (treat_taken, PLAIN, 2),
    FightEffect.TREAT_LOST: (treat_lost, SMALL, 1),
    FightEffect.VOTE_LIGHT: (vote_light, FAINT, 1),
    FightEffect.VOTE: (vote, SMALL, 1),
    FightEffect.TREAT_CHOSEN: (treat_chosen, PLAIN, 1),
}
