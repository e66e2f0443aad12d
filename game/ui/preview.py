"""The moving picture on a game's card in the picker."""

from collections.abc import Callable

from pygame import FRect

from game.graphics.canvas import Canvas
from game.graphics.motion import Ease, smooth

PREVIEW_AREA = FRect(-190, -110, 380, 220)

# Draws a few sprites about (0, 0), cut off at PREVIEW_AREA, as they are so many seconds in.
# Reduced motion shows only second 0, so that is the picture that says most.
Preview = Callable[[Canvas, float], None]


def progress(time: float, start: float, end: float, ease: Ease = smooth) -> float:
    """0 until `start`, and 1 from `end`."""
    return ease(min(1, max(0, (time - start) / (end - start))))
