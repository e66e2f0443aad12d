"""One piece of spray, from the face to wherever it ends up."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from pygame import FRect, Vector2

from game.props.cream import sprites

Polygon = Sequence[tuple[float, float]]

_TABLE = 696, 1000  # from its back to its front
_ABOVE_TABLE = 50


@dataclass(eq=False)
class Clump:
    sprite: str
    landed_sprite: str
    at: tuple[float, float]
    before: tuple[float, float]
    velocity: tuple[float, float]  # as thrown
    floor: float  # the y at which it meets the table: the larger, the nearer to us
    source: Vector2
    clings: bool  # whether it sticks to a head in its way
    done: bool = False
    landed: bool = False
    ledge: FRect | None = None
    rested: float = 0  # seconds since it landed

    @property
    def on_scenery(self) -> bool:
        """It has landed on a shelf, say, and not on the table or on a toy."""
        return self.ledge is None and self.at[1] < _TABLE[0] - _ABOVE_TABLE

    def land(self, x: float, y: float, ledge: FRect | None = None) -> None:
        self.before, self.at = self.at, (x, y)
        self.done = self.landed = True
        self.ledge = ledge


def scatter(
    at: Vector2, size: float, seed: int, speed: float, depths: tuple[float, float] | None = None
) -> list[Clump]:
    """The spray of one hit, with what matters most first."""
    random = Random(seed)
    largest = 2 if size > 0.55 else 1
    grades = [largest, largest, largest - 1, largest - 1, 0] * (3 if size > 0.55 else 2)
    kinds = [(sprites.PUFFS[grade], sprites.HEAPS[grade]) for grade in grades]
    bits = (*sprites.PINCHES, sprites.CRUMB, random.choice(sprites.PINCHES)) * largest
    kinds += [(bit, bit) for bit in bits]
    turn = random.random()
    depths = depths or (min(max(_TABLE[0], at.y + 180 * size), _TABLE[1]), _TABLE[1])
    clumps = []
    for index, (sprite, landed_sprite) in enumerate(kinds):
        # Golden steps spread any number evenly: all round, but never down over the mouth.
        way = Vector2(1, 0).rotate(160 + 220 * ((turn + index * 0.618) % 1))
        start = at + (Vector2(0, -90) + way * random.uniform(215, 300)) * size
        velocity = (way * random.uniform(0.45, 1.1) + (0, -0.25)) * speed * (0.6 + 0.4 * size)
        velocity.y *= 0.8  # most of it stays on screen
        floor = random.uniform(*depths)
        clings = sprite in sprites.PUFFS and random.random() < 0.4
        point = start.x, start.y
        clumps.append(
            Clump(sprite, landed_sprite, point, point, (velocity.x, velocity.y), floor, at, clings)
        )
    return clumps


def covers(polygon: Polygon, x: float, y: float) -> bool:
    inside = False
    for (x0, y0), (x1, y1) in zip(polygon, (*polygon[1:], *polygon[:1]), strict=True):
        if (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
            inside = not inside
    return inside
