"""The effects of Remember!"""

from game.modes.rush.games.order.sounds import OrderEffect
from tools.sound import foley
from tools.sound.dsp import Dice, Wave, buzz, curve, faded, layer, resonate, ring, unit
from tools.sound.effects import PLAIN, SMALL, Maker


def _quack(seconds: float, *pitches: float) -> Wave:
    reed = buzz(curve(seconds, *pitches), slope=0.6)
    return unit(faded(resonate(reed, curve(seconds, 900, 1500, 1100), 350), 0.015, 0.04))


def scoop(dice: Dice) -> Wave:
    chime = ring(0.25, dice.uniform(1500, 1800), [(1, 1, 0.06), (2.8, 0.3, 0.03)])
    return layer(foley.plop(dice), (0.03, 0.3 * chime))


def igloo(dice: Dice) -> Wave:
    """A thud in snow, and a tinkle of icicles."""
    icicles = [
        (0.05 * turn, 0.2 * ring(0.2, dice.uniform(2400, 3800), [(1, 1, 0.04)]))
        for turn in range(1, 5)
    ]
    return layer(foley.thump(190, 70, 0.07), 0.5 * foley.burst(dice, 600, 3000, 0.04), *icicles)


def sneeze(dice: Dice) -> Wave:
    """Two gasps, in the 0.4 seconds before the layers jump."""
    gasps = 0.4 * _quack(0.13, 300, 380), (0.18, 0.5 * _quack(0.17, 360, 520))
    blast = layer(foley.burst(dice, 1800, 7000, 0.05), (0.04, 0.8 * _quack(0.22, 620, 280)))
    return layer(*gasps, (0.4, blast))


def honk(dice: Dice) -> Wave:
    pitch = dice.uniform(380, 440)
    laughs = [(0.15 * turn, _quack(0.12, pitch - 25 * turn, pitch * 0.75)) for turn in range(4)]
    return layer(*laughs)


def flap(dice: Dice) -> Wave:
    slaps = [(0.085 * turn, 0.8**turn * foley.squelch(dice, 0.07, 1300, 600)) for turn in range(4)]
    return layer(0.6 * foley.thump(260, 120, 0.03), *slaps)


RECIPES: dict[OrderEffect, tuple[Maker, int, int]] = {
    OrderEffect.SCOOP: (scoop, SMALL, 2),
    OrderEffect.IGLOO: (igloo, PLAIN, 2),
    OrderEffect.SNEEZE: (sneeze, PLAIN, 2),
    OrderEffect.HONK: (honk, SMALL, 2),
    OrderEffect.FLAP: (flap, SMALL, 2),
}
