"""Toppings that stickers bring. Each is about as big as the cherry that it stands in for."""

from tools.art.kit import figures
from tools.art.kit.figures import soft
from tools.art.kit.sketch import BLUE, COCOA, CRUST, GOLD, ORANGE, PINK, RED, WHITE, Sketch
from tools.art.shapes import box, ellipse


def heart() -> Sketch:
    shape = figures.heart(1)
    left, _top, right, _bottom = shape.bounds
    return Sketch().solid(shape.scaled(76 / (right - left)), RED)


def star() -> Sketch:
    return Sketch().solid(figures.star(40, 20).grown(4), GOLD)


def doughnut() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 39) - ellipse(0, 0, 11), CRUST, gloss=0)
    sketch.small(figures.scalloped(24, 9, 9) - ellipse(0, 0, 14), PINK)
    for angle in range(0, 360, 72):
        sketch.flat(box(18, -5, 4, 10, 2).turned(angle), "#ffffff")
    return sketch


def duck() -> Sketch:
    sketch = Sketch().small(ellipse(36, -22, 15, 8), ORANGE)
    body = ellipse(0, 12, 36, 24) | ellipse(12, -24, 21) | soft("M-24 0L-44 -12L-32 20Z")
    return sketch.solid(body, GOLD).line("M-16 8Q-4 26 14 10", GOLD.shadow).eye(18, -28, 3.6)


def candle() -> Sketch:
    stick = box(-12, -28, 24, 66, 5)
    sketch = Sketch().small(stick, WHITE)
    for y in (-14, 6, 26):
        sketch.flat(stick.grown(-2) & box(-20, y, 40, 9).turned(-25, (0, y)), BLUE.body)
    sketch.flat(box(-2, -38, 4, 10), COCOA.outline)
    return sketch.small(soft("M0 -74Q22 -42 0 -38Q-22 -42 0 -74Z", 2), ORANGE)


TOPPINGS = heart, star, doughnut, duck, candle
