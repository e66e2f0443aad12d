"""The physics of spray: clumps fly through a Pymunk space until something catches them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pymunk
from pygame import FRect

from game.props.cream.clump import Clump, Polygon, covers
from game.props.cream.ticker import STEP

_KEPT_SPEED = 0.55  # after a second: cream is light, and the air slows it
_SHELF_DEPTH = 36  # fast bodies would pass through a thin line
_CLUMP_RADIUS = 6
_CLUMP, _SHELF = 1, 2
_CLUMPS_IGNORE_EACH_OTHER = pymunk.ShapeFilter(group=1)


@dataclass(frozen=True)
class _Shelf:
    """An edge of a surface that faces upwards."""

    left: tuple[float, float]
    right: tuple[float, float]
    surface: Polygon
    ledge: FRect | None

    def height_at(self, x: float) -> float:
        (x0, y0), (x1, y1) = self.left, self.right
        return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


class Flight:
    def __init__(
        self, surfaces: Sequence[Polygon], pull: float, hidden: Callable[[float, float], bool]
    ) -> None:
        """Nothing lands on the stage where it is `hidden` behind someone."""
        self._surfaces, self._hidden = surfaces, hidden
        self._space = pymunk.Space()
        self._space.gravity = 0, pull
        self._space.damping = _KEPT_SPEED
        self._space.on_collision(_CLUMP, _SHELF, begin=self._touch)
        self._clumps: dict[pymunk.Shape, tuple[Clump, pymunk.Body]] = {}
        # Bodies are slow to make, and slower still for the garbage collector to free.
        self._spare: list[tuple[pymunk.Body, pymunk.Shape]] = []
        self._shelves: dict[pymunk.Shape, _Shelf] = {}
        self._ledges: list[FRect] = []
        for surface in surfaces:
            self._add_shelves(surface, None)

    @property
    def clumps(self) -> list[Clump]:
        return [clump for clump, _ in self._clumps.values()]

    def set_pull(self, pull: float) -> None:
        self._space.gravity = 0, pull

    def set_ledges(self, ledges: Sequence[FRect]) -> None:
        if list(ledges) == self._ledges:
            return
        self._ledges = [FRect(ledge) for ledge in ledges]
        for shape in [shape for shape, shelf in self._shelves.items() if shelf.ledge is not None]:
            self._space.remove(shape)
            del self._shelves[shape]
        for ledge in self._ledges:
            self._add_shelves(
                (ledge.topleft, ledge.topright, (ledge.centerx, ledge.top + 1)), ledge
            )

    def throw(self, clump: Clump) -> None:
        body, shape = self._spare.pop() if self._spare else _new_body()
        body.position, body.velocity = clump.at, clump.velocity
        self._space.add(body, shape)
        self._clumps[shape] = clump, body

    def step(self) -> None:
        """Moves every clump, having dropped those that are `done`."""
        for shape, (clump, body) in list(self._clumps.items()):
            if clump.done:
                self._space.remove(body, shape)
                self._spare.append((body, shape))
                del self._clumps[shape]
        self._space.step(STEP)
        for clump, body in self._clumps.values():
            if clump.done:
                continue
            clump.before, clump.at = clump.at, body.position
            x, y = clump.at
            if clump.before[1] < clump.floor <= y and any(
                covers(surface, x, clump.floor) for surface in self._surfaces
            ):
                clump.land(x, clump.floor)

    def _add_shelves(self, surface: Polygon, ledge: FRect | None) -> None:
        for left, right in _top_edges(surface):
            below = [(x, y + _SHELF_DEPTH) for x, y in (right, left)]
            shape = pymunk.Poly(self._space.static_body, [left, right, *below])
            shape.collision_type = _SHELF
            self._space.add(shape)
            self._shelves[shape] = _Shelf(left, right, surface, ledge)

    def _touch(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> None:
        """Cream sticks to what it falls on, and passes in front of everything else."""
        arbiter.process_collision = False
        clump, body = self._clumps[arbiter.shapes[0]]
        shelf = self._shelves[arbiter.shapes[1]]
        x = body.position.x
        if clump.done or not shelf.left[0] <= x <= shelf.right[0]:
            return
        top = shelf.height_at(x)
        if body.velocity.y <= 0 or clump.at[1] > shelf.height_at(clump.at[0]):
            return
        # A surface that reaches down to the clump's floor is a table top, seen from above.
        in_front = shelf.ledge is None and (
            covers(shelf.surface, x, clump.floor) or self._hidden(x, top)
        )
        if not in_front:
            clump.land(x, top + 2, shelf.ledge)


def _new_body() -> tuple[pymunk.Body, pymunk.Shape]:
    body = pymunk.Body(1, float("inf"))
    shape = pymunk.Circle(body, _CLUMP_RADIUS)
    shape.collision_type, shape.filter = _CLUMP, _CLUMPS_IGNORE_EACH_OTHER
    return body, shape


def _top_edges(surface: Polygon) -> Iterator[tuple[tuple[float, float], tuple[float, float]]]:
    for start, end in zip(surface, (*surface[1:], *surface[:1]), strict=True):
        left, right = sorted((start, end))
        gentle = abs(right[1] - left[1]) < right[0] - left[0]
        if gentle and covers(surface, (left[0] + right[0]) / 2, (left[1] + right[1]) / 2 + 0.25):
            yield left, right
