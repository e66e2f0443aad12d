"""Where the kids stand along a row."""

import math
from dataclasses import dataclass

from pygame import FRect, Vector2

KID_WIDTH, KID_HEIGHT = 510, 670  # at size 1

_SHRINK_PER_KID = 0.07  # a crowd stands back a little, even where it would just fit


@dataclass(frozen=True)
class Place:
    base: Vector2  # the point on the table's edge under the kid
    size: float


def line_up(row: FRect, count: int) -> list[Place]:
    """Evenly spread on the row's bottom edge, inside it, and never overlapping."""
    pitch = row.width / count
    tallest = row.height / KID_HEIGHT * (1 - _SHRINK_PER_KID * max(0, count - 2))
    size = math.floor(1000 * min(tallest, pitch / KID_WIDTH)) / 1000
    return [
        Place(Vector2(row.left + pitch * (index + 0.5), row.bottom), size) for index in range(count)
    ]
