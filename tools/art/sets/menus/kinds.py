"""What it takes to win a game: four pictures with four outlines."""

from tools.art.kit import motifs
from tools.art.kit.figures import heart, pen, puff, soft
from tools.art.kit.sketch import BLUE, CREAM, GOLD, PURPLE, RED, WHITE, Sketch
from tools.art.sets.menus import things
from tools.art.shapes import ellipse


def kind_luck() -> Sketch:
    return things.dice()


def kind_memory() -> Sketch:
    sketch = Sketch()
    for bubble in (ellipse(-44, 52, 7), ellipse(-26, 36, 11), puff(4, -16, 40, 22, 18, 7)):
        sketch.fill(bubble, CREAM.light, PURPLE.outline, 7)
    return sketch.put(motifs.cherry(), (3, -7), 0.9)


def kind_nerve() -> Sketch:
    sketch = Sketch().solid(heart(56), RED, 8)
    return sketch.flat(pen("M-40 -2H-20L-11 -24L4 22L15 -2H40", 9), WHITE.light)


def kind_skill() -> Sketch:
    sketch = Sketch().solid(ellipse(-4, 4, 50), BLUE, gloss=0)
    for radius, colour in ((36, WHITE.light), (23, BLUE.shadow), (10, WHITE.light)):
        sketch.flat(ellipse(-4, 4, radius), colour)
    feathers = soft("M26 -26L28 -46L42 -58L43 -43L58 -42L46 -28Z", 2)
    return sketch.small(pen("M-4 4L36 -36", 9) | feathers, GOLD)


PIECES = (kind_luck, kind_memory, kind_nerve, kind_skill)
