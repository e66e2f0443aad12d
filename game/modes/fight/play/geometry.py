"""Whole-number geometry, so that a record plays alike on every system.

A position is in thirtieths of a unit. A speed in units a second is then also the distance
that is covered in one tick. Rounding is towards zero, so that no direction is favoured.
"""

from collections.abc import Sequence
from math import isqrt

from game.engine.real_time import TICKS_A_SECOND

UNIT = TICKS_A_SECOND
DEGREE = 6
FULL_TURN = 360 * DEGREE
ONE = 1 << 14  # the length of a direction

Vector = tuple[int, int]

_PRECISION = 10**18
_PI = 3_141_592_653_589_793_238
_RADIAN = FULL_TURN * _PRECISION // (2 * _PI)


def _sine(angle: int) -> int:
    """By its series: the platform's own sine may differ in the last place."""
    x = 2 * _PI * angle // FULL_TURN
    term, total = x, 0
    for power in range(1, 21, 2):
        total += term
        term = -term * x * x // (_PRECISION**2 * (power + 1) * (power + 2))
    return (total * ONE + _PRECISION // 2) // _PRECISION


_QUARTER = [_sine(angle) for angle in range(FULL_TURN // 4 + 1)]
_HALF = _QUARTER + _QUARTER[-2:0:-1]
_SINES = _HALF + [-sine for sine in _HALF]


def direction(angle: int) -> Vector:
    """Angle 0 points right, and angles grow clockwise on the screen."""
    return _SINES[(angle + FULL_TURN // 4) % FULL_TURN], _SINES[angle % FULL_TURN]


def part(value: int, numerator: int, denominator: int) -> int:
    product = value * numerator
    return product // denominator if product >= 0 else -(-product // denominator)


def resized(x: int, y: int, length: int) -> Vector:
    own = isqrt(x * x + y * y) or 1
    return part(x, length, own), part(y, length, own)


def turned(x: int, y: int, angle: int) -> Vector:
    cosine, sine = direction(angle)
    return part(x * cosine - y * sine, 1, ONE), part(x * sine + y * cosine, 1, ONE)


def bounced(vx: int, vy: int, normal: Vector, percent_kept: int = 100) -> Vector:
    """Off a surface that faces along `normal`. What is already leaving it is left alone."""
    nx, ny = normal
    inward = min(0, vx * nx + vy * ny) * (100 + percent_kept)
    size = 100 * (nx * nx + ny * ny)
    return vx - part(inward, nx, size), vy - part(inward, ny, size)


def is_within(one: Sequence[int], other: Sequence[int], reach: int) -> bool:
    """Of two things whose first fields are their place."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 < reach * reach


def turn_towards(heading: Vector, wanted: Vector, most: int) -> int:
    """The angle that brings one direction nearer to the other. It is exact only when small."""
    (x, y), (to_x, to_y) = resized(*heading, ONE), resized(*wanted, ONE)
    return max(-most, min(most, part(x * to_y - y * to_x, _RADIAN, ONE * ONE)))
