"""Crumbs that fly from a chewing mouth and bounce on the table."""

import random
from dataclasses import dataclass

from pygame import Vector2

from game.graphics.canvas import Canvas

_GRAVITY = 2200
_SECONDS = 1.6
_SIZES = (0.35, 0.5, 0.65)


@dataclass
class _Crumb:
    at: Vector2
    velocity: Vector2
    floor: float
    size: float
    age: float = 0


class Crumbs:
    def __init__(self, gravity: float = 1) -> None:
        self._gravity = _GRAVITY * gravity
        self._random = random.Random(0)
        self._crumbs: list[_Crumb] = []

    def scatter(self, at: Vector2, table_y: float, count: int) -> None:
        between = self._random.uniform
        for _ in range(count):
            velocity = Vector2(between(-240, 240), between(-380, -60))
            floor, size = table_y + between(4, 26), self._random.choice(_SIZES)
            self._crumbs.append(_Crumb(at.copy(), velocity, floor, size))

    def update(self, dt: float) -> None:
        for crumb in self._crumbs:
            crumb.age += dt
            crumb.velocity.y += self._gravity * dt
            crumb.at += crumb.velocity * dt
            if crumb.at.y > crumb.floor:
                crumb.at.y = crumb.floor
                crumb.velocity = crumb.velocity.elementwise() * Vector2(0.5, -0.35)
        self._crumbs = [crumb for crumb in self._crumbs if crumb.age < _SECONDS]

    def draw(self, canvas: Canvas) -> None:
        for crumb in self._crumbs:
            canvas.sprite("pie/crumb", crumb.at, crumb.size, alpha=4 * (_SECONDS - crumb.age))
