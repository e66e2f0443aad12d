"""Cream that hits the camera in a close-up, and slides off."""

from random import Random

from pygame import FRect, Vector2

from game.graphics.canvas import HEIGHT, WIDTH, Canvas
from game.graphics.motion import ease_in, overshoot
from game.props.comfort import Comfort
from game.props.cream.sprites import BILLOWS, BUBBLES, ROSETTE, SPRINKLES, rim

_SECONDS, _LANDING = 0.8, 0.1
_SLIDE = 130
_SIZE, _BUBBLE_SIZE, _SPRINKLE_SIZE = 1.5, 4, 1.6
# Shares of the screen: away from faces, or a clean kid would seem to have been hit.
_PLACES = ((0.01, 0.04), (0.2, 0.84), (0.04, 0.74), (0.99, 0.06), (0.8, 0.88), (0.96, 0.72))
_LOBES = (Vector2(-78, 44), Vector2(70, 52), Vector2(0, -8))  # of one blot, from small to large
_BLOT = FRect(-190, -170, 380, 340)


class Lens:
    def __init__(self, comfort: Comfort, seed: int) -> None:
        self._comfort, self._random = comfort, Random(seed)
        self._blots: list[tuple[Vector2, str]] = []  # each with its sprinkle
        self._age = 0.0

    def splash(self) -> None:
        chance, self._age = self._random, 0
        self._blots = [
            (
                Vector2(x * WIDTH + chance.uniform(-40, 40), y * HEIGHT + chance.uniform(-60, 60)),
                chance.choice(SPRINKLES),
            )
            for x, y in chance.sample(_PLACES, 4)
        ]

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age >= _SECONDS:
            self._blots = []

    def draw(self, canvas: Canvas) -> None:
        """With reduced motion the lens stays clean."""
        if not self._blots or self._comfort.reduced_motion:
            return
        gone = ease_in(self._age / _SECONDS)
        grown = overshoot(min(1, 0.4 + self._age / _LANDING))
        stretch = round(min(grown, 5 * (1 - gone)), 1)
        if stretch <= 0:
            return
        for start, sprinkle in self._blots:
            at = start + Vector2(0, _SLIDE * gone)
            # Leant, since none of these large poses comes again.
            if self._comfort.sponge:
                canvas.lean(canvas.picture(BUBBLES[-1], _BUBBLE_SIZE), at, stretch=stretch)
            else:
                canvas.lean(canvas.composite("blot", _BLOT, _paint_blot), at, stretch=stretch)
                picture = canvas.picture(sprinkle, _SPRINKLE_SIZE)
                canvas.lean(picture, at + _LOBES[1] * stretch, stretch=stretch)


def _paint_blot(sheet: Canvas) -> None:
    for names in (map(rim, BILLOWS), BILLOWS):  # outlines first, so that the lobes merge
        for name, lobe in zip(names, _LOBES, strict=True):
            sheet.sprite(name, lobe, _SIZE)
    sheet.sprite(ROSETTE, (0, 0), _SIZE)
