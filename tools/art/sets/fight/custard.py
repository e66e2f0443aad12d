"""The custard of a knock-out, and the signs that belong to its rounds."""

import math

from game.modes.fight.drawing.knockout.custard import CUSTARD, EDGE_LENGTH
from tools.art.drawing import Drawing
from tools.art.kit.figures import arc, pen, soft, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import BLUE, CRUST, RED, WHITE, Sketch
from tools.art.shapes import Shape, box, brush, ellipse, polygon

_CUSTARD = Material("#fffbd6", CUSTARD, "#f2b426", "#7a430c")
_WAVES, _SWELL, _HALF_WIDTH = 2, 8, 18  # of one piece of the edge
_OVERLAP = 4  # hides the joins


def drawings() -> dict[str, Drawing]:
    edges = {
        f"custard_{part}_{way}": Drawing().put(make(), angle=angle)
        for part, make in (("line", _line), ("lip", _lip))
        for way, angle in (("across", 0), ("down", 90))
    }
    return edges | {"custard_bubbles": _bubbles(), "custard_swirl": _swirl(), "jug": _jug()}


def safe_hands() -> Sketch:
    """An oven glove round a pie."""
    glove = box(-38, -52, 66, 92, 32) | pen("M10 20L44 -8", 28)
    sketch = Sketch().small(glove, RED).small(box(-40, 32, 68, 24, 9), WHITE)
    sketch.small(soft("M-30 -4L22 -4L15 14L-23 14Z", 3), CRUST)
    cream = ellipse(-4, -9, 28, 11) | ellipse(-4, -20, 17, 11) | ellipse(-4, -30, 7)
    return sketch.small(cream, WHITE)


def _band(half_width: float) -> Shape:
    """It waves on both sides, so that it serves for opposite edges."""
    along = range(-_OVERLAP, EDGE_LENGTH + _OVERLAP + 1, 4)
    side = [(x, half_width + _swell(x)) for x in along]
    return polygon([*side, *((x, -y) for x, y in reversed(side))])


def _swell(x: float) -> float:
    return -_SWELL * math.cos(x * math.tau * _WAVES / EDGE_LENGTH)


def _line() -> Drawing:
    """Apart from the lip, so that two edges which cross have one outline."""
    art = Drawing().flat(_band(_HALF_WIDTH + 10), _CUSTARD.outline)
    return art.flat(_band(_HALF_WIDTH + 5), _CUSTARD.shadow)


def _lip() -> Drawing:
    art = Drawing().flat(_band(_HALF_WIDTH - 1), CUSTARD)
    for wave in range(_WAVES):
        x = (wave + 0.5) * EDGE_LENGTH / _WAVES
        for side in (-1, 1):
            gleam = brush(f"M{x - 24} {10 * side}Q{x} {24 * side} {x + 24} {10 * side}", 7)
            art.flat(gleam, _CUSTARD.light)
    return art


def _bubbles() -> Drawing:
    art = Drawing()
    for x, y, radius in ((-10, 0, 20), (24, 12, 11)):
        art.flat(ellipse(x, y + radius * 0.45, radius * 1.35, radius * 0.7), _CUSTARD.shadow)
        art.shaded(ellipse(x, y, radius), "#ffec8f", CUSTARD, "#b9781a", 5, 3)
        art.flat(ellipse(x - radius * 0.35, y - radius * 0.4, radius * 0.28), WHITE.light)
    return art


def _swirl() -> Drawing:
    art = Drawing().flat(brush("M-48 6Q-24 22 0 6Q24 -10 48 6", 10), _CUSTARD.shadow)
    art.flat(brush("M-40 -6Q-22 6 -2 -8Q20 -22 40 -9", 9), _CUSTARD.light)
    return art.flat(sparkle(-30, -20, 11), WHITE.light)


def _jug() -> Sketch:
    sketch = Sketch().small(pen(arc(19, -100, 100, (28, 4)), 9), BLUE)
    sketch.small(soft("M-36 -28L28 -28Q40 14 28 40L-20 40Q-32 14 -22 -10Z", 4), BLUE)
    spill = ellipse(-3, -30, 36, 13) | pen("M-34 -28L-39 14", 15) | pen("M2 -26L2 -6", 14)
    return sketch.small(spill, _CUSTARD).flat(ellipse(4, -35, 13, 3.5), WHITE.light)
