"""What can be on a face: a splat, a speck of someone else's, or the sponge's bubbles."""

import math
from random import Random
from typing import TYPE_CHECKING, Protocol

from pygame import Vector2

from game.graphics.canvas import Stamp
from game.props.cream import sprites
from game.props.cream.recipe import FIRST_REACH, Recipe
from game.props.cream.ticker import Ticker

if TYPE_CHECKING:
    from game.props.cream.slump import Slump

_BLINK_STEP = 23  # about when the eyes open, and shake their sprinkles off
_NOTICEABLE = 1.5  # a smaller move is not worth redrawing the head for


class Mark(Protocol):
    @property
    def moving(self) -> bool: ...

    def update(self, dt: float) -> bool:
        """Whether it now looks different."""

    def stamps(self, detail: float) -> list[Stamp]: ...


class Splat:
    def __init__(self, recipe: Recipe, gravity: float) -> None:
        self._recipe, self._gravity = recipe, gravity
        tips = (recipe.core + tip * FIRST_REACH for tip in recipe.lobes)
        self._shown = [(point.x, point.y) for point in (recipe.core, *tips)]
        self._before = self._now = self._shown
        self._ticker = Ticker()
        self._steps = 0
        self._slump: Slump | None = None

    @property
    def moving(self) -> bool:
        return self._steps < self._recipe.setting_steps

    def update(self, dt: float) -> bool:
        from game.props.cream.slump import Slump  # Pymunk is slow to import

        for _ in range(min(self._ticker.steps_for(dt), self._recipe.setting_steps - self._steps)):
            self._slump = self._slump or Slump(self._recipe, self._gravity)
            self._before, self._now = self._now, self._slump.step()
            self._steps += 1
        if self._slump and not self.moving:
            self._slump.release()
            self._shown, self._slump = self._now, None
            return True
        places = list(map(self._ticker.between, self._before, self._now))
        if max(map(math.dist, places, self._shown)) < _NOTICEABLE:
            return False
        self._shown = places
        return True

    def stamps(self, detail: float) -> list[Stamp]:
        (left, top), *tips = self._shown
        arms = [(x - left, y - top) for x, y in tips]
        recipe = self._recipe
        scattering = recipe.scattering + recipe.loose * (self._steps < _BLINK_STEP)
        pieces = recipe.body + scattering[:: 1 if detail >= 1 else 2] + recipe.peak
        return [
            (sprite, left + arms[lobe][0] * share + x, top + arms[lobe][1] * share + y)
            for sprite, lobe, share, x, y in pieces
        ]


class Speck:
    moving = False

    def __init__(self, at: Vector2, sprite: str = sprites.SPECK) -> None:
        self.at, self._sprite = at, sprite

    def update(self, dt: float) -> bool:
        return False

    def stamps(self, detail: float) -> list[Stamp]:
        return [(self._sprite, self.at.x, self.at.y)]


class Suds:
    """Bubbles that drift up from the hair and pop, one after another."""

    def __init__(self, seed: int) -> None:
        random = Random(seed)
        self._age = 0.0
        self._bubbles = [
            (
                random.choice(sprites.BUBBLES),
                Vector2(random.uniform(120, 190), 0).rotate(random.uniform(170, 370)),
                random.uniform(0.6, 1.6),
            )
            for _ in range(7)
        ]

    @property
    def moving(self) -> bool:
        return any(self._age < life for _, _, life in self._bubbles)

    def update(self, dt: float) -> bool:
        self._age += dt
        return True

    def stamps(self, detail: float) -> list[Stamp]:
        rise = 30 + 40 * self._age
        return [(name, at.x, at.y - rise) for name, at, life in self._bubbles if self._age < life]
