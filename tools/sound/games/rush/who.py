"""The effects of Who?"""

from game.modes.rush.games.who.sounds import WhoEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, buzz, curve, faded, layer, ring, unit
from tools.sound.effects import FAINT, PLAIN, SMALL, Maker

_CLAPS, _APPLAUSE_SECONDS = 70, 1.2


def blip(dice: Dice) -> Wave:
    return ring(0.15, dice.uniform(1030, 1060), [(1, 1, 0.035), (2, 0.3, 0.02)])


def buzzer(dice: Dice) -> Wave:
    """Two notes, a little out of tune with each other."""
    pitch = dice.uniform(150, 170)
    notes = (buzz(curve(0.22, pitch * ratio, pitch * ratio), top=3500) for ratio in (1, 1.07))
    return faded(unit(layer(*notes)), 0.005, 0.04)


def bounce(dice: Dice) -> Wave:
    pitch = dice.uniform(260, 320)
    return layer(foley.boing(pitch, 0.3), 0.4 * foley.slide_whistle(0.3, 4 * pitch, 2 * pitch))


def applause(dice: Dice) -> Wave:
    claps = [
        (time, dice.uniform(0.4, 1) * foley.burst(dice, dice.uniform(700, 1400), 3600, 0.008))
        for time in dice.uniform(0, _APPLAUSE_SECONDS, _CLAPS)
    ]
    return faded(unit(layer(*claps)), 0.05, 0.5)


RECIPES: dict[WhoEffect, tuple[Maker, int, int]] = {
    WhoEffect.BLIP: (blip, FAINT, 2),
    WhoEffect.BUZZER: (buzzer, SMALL, 2),
    WhoEffect.BOUNCE: (bounce, SMALL, 2),
    WhoEffect.APPLAUSE: (applause, PLAIN, 2),
}
