"""Decides what one splat is made of: its lobes, and the pieces that ride on them.

Everything is in face space, where (0, 0) is the middle of the face.
"""

import math
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from pygame import Vector2

from game.props.cream import sprites
from game.props.cream.sprites import Topping

MOUTH, MOUTH_RADIUS = (0.0, 125.0), 112.0  # the tips of lobes stay out of this circle
FIRST_REACH = 0.72  # of each lobe, at the instant of the hit

# Where each splat in turn lands, and how far it spreads: a pile grows over the brow and cheeks.
_AIMS = (
    (0, -60, 1.0),
    (-84, -70, 0.66),
    (88, -76, 0.66),
    (0, -100, 0.62),
    (-22, -64, 0.9),
    (26, -70, 0.9),
)
# Lobes end inside this oval, so that the hair and its outline still say who is under the cream.
_FACE_MIDDLE, _FACE_RADII = Vector2(0, -10), Vector2(172, 150)
_CRUSTY_SPLATS = 3  # the crusts of more would make a ring that hides the hair
_LONGEST = 218
_FIRST_HEADING, _SWEEP = 142, 256  # all the way round, but for the mouth
# Where these are before the cream has slumped.
_EYES, _BRIDGE, _NOSE = ((-80, -40), (80, -40)), (0, -22), (0, 6)
_OVER_THE_EYES = (-102, -36), (-64, -54), (-70, -12), (60, -30), (92, -56), (100, -16)


class Ingredient(NamedTuple):
    """A sprite `share` of the way from the core to a lobe's tip, and then moved by (x, y)."""

    sprite: str
    lobe: int = 0
    share: float = 0
    x: float = 0
    y: float = 0


@dataclass(frozen=True)
class Recipe:
    core: Vector2
    lobes: list[Vector2]  # each tip at rest, from the core
    body: list[Ingredient]  # these four from back to front
    scattering: list[Ingredient]
    loose: list[Ingredient]  # over the eyes, until they blink through
    peak: list[Ingredient]
    setting_steps: int  # varied, so that eight splats are not all baked in one frame


def whip_up(seed: int, topping: Topping, earlier: int) -> Recipe:
    """`earlier` is the number of splats that it lands on."""
    random = Random(seed)
    x, y, spread = _AIMS[earlier % len(_AIMS)]
    core = Vector2(x + random.uniform(-16, 16), y + random.uniform(-8, 8))
    lobes, long = _lobes(random, spread)
    lobes = [_on_the_face(core, tip) for tip in lobes]
    short = [lobe for lobe in range(len(lobes)) if lobe not in long]

    def fixed(sprite: str, point: tuple[float, float]) -> Ingredient:
        return Ingredient(sprite, x=point[0] - core.x, y=point[1] - core.y)

    def clear_of_eyes(piece: Ingredient, room: float) -> bool:
        at = core + lobes[piece.lobe] * piece.share + (piece.x, piece.y)
        return all(at.distance_to(eye) > room for eye in _EYES)

    # Smooth cream lies under the eyes, so that a laugh shows on even the tallest pile.
    cushions = [fixed(sprites.BILLOWS[1], point) for point in (_BRIDGE, *_EYES)]
    mass = _mass(random, lobes, long)
    mass = [*mass, *cushions] if earlier else [*cushions, *mass]
    rims = [
        Ingredient(sprites.rim(sprite), lobe, share, x, y) for sprite, lobe, share, x, y in mass
    ]
    trims = _piping(
        random, [lobe for lobe in short if clear_of_eyes(Ingredient("", lobe, 1.1), 72)]
    )
    lean = random.uniform(-22, 22)
    return Recipe(
        core,
        lobes,
        body=[
            *_crusts(random, lobes, short if earlier < _CRUSTY_SPLATS else []),
            *rims,
            *mass,
            *trims,
        ],
        scattering=[
            piece for piece in _scattering(random, len(lobes), topping) if clear_of_eyes(piece, 62)
        ],
        loose=[fixed(random.choice(sprites.SPRINKLES), point) for point in _OVER_THE_EYES],
        peak=[
            fixed(random.choice(sprites.ROSETTES[1:]), _NOSE),
            Ingredient(sprites.CROWN, x=lean, y=-56 * spread),
            Ingredient(topping.sprite, x=lean + 2, y=-56 * spread - 78),
        ],
        setting_steps=random.randint(58, 74),
    )


def _lobes(random: Random, spread: float) -> tuple[list[Vector2], list[int]]:
    """The tips, and which of them are long. The two beside the mouth never are."""
    count = random.randint(10, 12)
    thrust = random.uniform(150, 390)  # no throw is dead straight: one side gets more
    long: list[int] = []
    lobes = []
    for lobe in range(count):
        if 0 < lobe < count - 1 and random.random() < (0.12 if lobe - 1 in long else 0.8):
            long.append(lobe)
        heading = _FIRST_HEADING + _SWEEP * lobe / (count - 1) + random.uniform(-6, 6)
        reach = random.uniform(172, 212) if lobe in long else random.uniform(108, 134)
        reach *= 1 + 0.14 * math.cos(math.radians(heading - thrust))
        tip = Vector2(min(reach, _LONGEST) * spread, 0).rotate(heading)
        lobes.append(Vector2(tip.x, tip.y * (0.9 if tip.y < 0 else 1.25)))
    return lobes, long


def _on_the_face(core: Vector2, tip: Vector2) -> Vector2:
    while ((core + tip - _FACE_MIDDLE).elementwise() / _FACE_RADII).length() > 1:
        tip = tip * 0.95
    return tip


def _mass(random: Random, lobes: list[Vector2], long: list[int]) -> list[Ingredient]:
    """Short lobes billow, and long ones are piped shells that lie over them."""
    small, medium, large = sprites.BILLOWS
    billows, filling, shells = [], [], []
    for lobe, tip in enumerate(lobes):
        if lobe in long:
            heading = round(tip.as_polar()[1] / 30) * 30 % 360
            shells.append(Ingredient(sprites.SHELLS[heading], lobe, 1))
        else:
            billows.append(Ingredient(random.choice((small, medium, medium)), lobe, 1))
        if lobe % 2 == 0 or lobe == len(lobes) - 1:
            filling.append(Ingredient(large, lobe, 0.48))
    return [*billows, *filling, *shells, Ingredient(large)]


def _crusts(random: Random, lobes: list[Vector2], short: list[int]) -> list[Ingredient]:
    """The broken case sticks out from behind a short lobe on each side."""
    pieces = []
    for side in (-1, 1):
        if upper := [lobe for lobe in short if lobes[lobe].y < 0 < lobes[lobe].x * side]:
            lobe = random.choice(upper)
            outwards = lobes[lobe].normalize()
            sprite = sprites.CRUSTS[int((outwards.x + 1) * 1.999)]
            pieces.append(Ingredient(sprite, lobe, 1, outwards.x * 54, outwards.y * 54))
    return pieces


def _piping(random: Random, short: list[int]) -> list[Ingredient]:
    trims = (sprites.PINK_ROSETTE, sprites.ROSETTE, *sprites.FOLDS, sprites.PINK_ROSETTE)
    lobes = random.sample(short, len(short))
    return [Ingredient(sprite, lobe, 1.1) for sprite, lobe in zip(trims, lobes, strict=False)][::-1]


def _scattering(random: Random, lobes: int, topping: Topping) -> list[Ingredient]:
    shares = (0.7, 1.08, 0.9) if topping == Topping.SPRINKLES else (0.76, 1.04)
    pieces = []
    for lobe in range(lobes):
        for share in shares:
            sprite = sprites.CRUMB if random.random() < 0.1 else random.choice(sprites.SPRINKLES)
            x, y = random.uniform(-15, 15), random.uniform(-15, 15)
            pieces.append(Ingredient(sprite, lobe, share, x, y))
    return pieces
