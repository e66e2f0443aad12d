"""Arenas in small files: scenes without gradients, and backdrops saved with a palette."""

from typing import Self

from tools.art.sets.stages.arenas.arena import ArenaMap
from tools.art.sets.stages.scene import Scene, darker, lighter
from tools.art.shapes import Shape, ellipse

EYE, BLUSH = "#553050", "#ff9fac"


class Matt(Scene):
    def solid(
        self, shape: Shape, colour: str, depth: float = 7, width: float = 4, gloss: float = 0
    ) -> Self:
        self.shaded(shape, colour, darker(colour, 0.12), None, depth)
        if gloss:
            self.flat(shape - shape.moved(gloss, gloss + 2), lighter(colour, 0.45))
        return self.edge(shape, colour, width)

    def eye(self, x: float, y: float, radius: float = 4) -> Self:
        self.flat(ellipse(x, y, radius, radius * 1.2), EYE)
        return self.flat(ellipse(x - radius * 0.3, y - radius * 0.45, radius * 0.4), "#ffffff")


class MattMap(ArenaMap):
    def save(self) -> None:
        """The backdrop has only 256 colours, so a palette saves a third and loses nothing."""
        super().save()
        self._images["backdrop"].quantize(256).save(self._folder / "backdrop.png", optimize=True)
