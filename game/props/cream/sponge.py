"""The gentle hit: a sponge that squashes on the face, boings off and leaves only bubbles."""

import math
from random import Random

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.motion import wave
from game.props.cream.sprites import BUBBLES, SPONGE, SPONGE_SIZE

_PRESS = 0.1  # seconds on the face
_FLIGHT, _SHRINK = 1.0, 0.2
_BUBBLE_LIFE = 1.8


class Sponge:
    def __init__(self, at: Vector2, size: float, seed: int, gravity: float) -> None:
        random = Random(seed)
        self._at, self._size = at + Vector2(0, -30) * size, size
        self._side = random.choice((-1, 1))
        self._pace = max(0.4, math.sqrt(gravity))
        self._age = 0.0
        self._bubbles = [
            (
                random.choice(BUBBLES),
                Vector2(random.uniform(240, 420), 0).rotate(index * 28 + 160),
                random.uniform(0.5, 1) * _BUBBLE_LIFE,
            )
            for index in range(9)
        ]

    @property
    def done(self) -> bool:
        return self._age > _BUBBLE_LIFE and self._flown > _FLIGHT

    @property
    def _flown(self) -> float:
        return max(0, self._age - _PRESS) * self._pace

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Canvas) -> None:
        age, flown = self._age, self._flown
        spread = 1 - 0.45 * math.exp(-6 * age)
        for sprite, reach, life in self._bubbles:
            if age < life:
                drift = Vector2(12 * wave(age, life), -50 * age)
                canvas.sprite(sprite, self._at + (reach * spread + drift) * self._size, self._size)
        if flown < _FLIGHT:
            hop = Vector2(self._side * 520 * flown, -1500 * flown + 1900 * flown**2)
            squash = 0.26 * math.exp(-5 * flown) * math.cos(flown * 26)
            left = min(1, (_FLIGHT - flown) / _SHRINK)
            stretch = left * (1 + squash), left * (1 - squash)
            picture = canvas.picture(SPONGE, self._size * SPONGE_SIZE)
            canvas.lean(picture, self._at + hop * self._size, self._side * 14 * flown, stretch)
