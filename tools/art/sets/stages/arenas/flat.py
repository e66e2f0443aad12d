"""Painting without gradients, which halves the size of a picture's file."""

from typing import Self

from tools.art.sets.stages.scene import WHITE, Scene, darker
from tools.art.shapes import Shape, ellipse, path

EYE = "#553050"
_BLUSH = "#ff8f9c"


class FlatScene(Scene):
    def solid(
        self, shape: Shape, colour: str, depth: float = 7, width: float = 4, gloss: float = 0
    ) -> Self:
        self.shaded(shape, colour, darker(colour, 0.12), darker(colour, 0.38), depth, width)
        return self

    def plain(self, shape: Shape, colour: str) -> Self:
        """Outlined, with no shadow: for what is small or far away."""
        self.fill(shape, colour, darker(colour, 0.38), 3)
        return self


def eyes(awake: bool) -> Scene:
    """A prop of their own can blink on a face that is part of the backdrop."""
    scene = Scene()
    for x in (-18, 18):
        if awake:
            scene.flat(ellipse(x, 0, 6, 7.5), EYE).flat(ellipse(x - 2, -3, 2.4), WHITE)
        else:
            scene.cord(f"M{x - 7} 0q7 8 14 0", EYE, 3.5)
    return scene


def smile() -> Scene:
    """Goes with `eyes`, at the same place and size."""
    scene = Scene().flat(ellipse(-30, 14, 8, 5) | ellipse(30, 14, 8, 5), _BLUSH)
    scene.flat(path("M-11 12Q0 15 11 12Q9 27 0 27Q-9 27 -11 12Z"), EYE)
    return scene.flat(ellipse(0, 23, 5, 3), _BLUSH)


def face() -> Scene:
    return smile().put(eyes(awake=True))
