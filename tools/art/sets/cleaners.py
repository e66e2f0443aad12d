"""What cleans faces between a Cup's rounds, and the cream that stays on the wall."""

import random

from tools.art.kit import motifs
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    PINK,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.shapes import blob, box, brush, ellipse, polar, union


def draw_all() -> None:
    for make in (dog, tongue, squeegee, towel):
        make().save(f"cleaners/{make.__name__}")
    for number in range(2):
        wall_splat(number).save(f"cleaners/wall_splat_{number}")


def dog() -> Sketch:
    """Facing left, with its mouth at (0, 0)."""
    sketch = Sketch().solid(box(90, 0, 150, 260, 50), CRUST, depth=12, width=7, gloss=0)
    sketch.small(box(78, 62, 172, 30, 14), RED).small(ellipse(130, 104, 20), GOLD)
    sketch.solid(ellipse(62, 26, 70, 30).turned(-12, (120, 20)), CREAM, width=7, gloss=0)
    sketch.flat(ellipse(62, 4, 62, 24), RED.outline)
    sketch.solid(ellipse(142, -42, 108, 102), CRUST, depth=12, width=7)
    sketch.solid(ellipse(46, -38, 82, 44).turned(12, (46, -38)), CREAM, width=7, gloss=0)
    sketch.solid(ellipse(-22, -68, 28, 22), SLATE)
    sketch.solid(ellipse(226, -24, 42, 92).turned(-16, (226, -24)), COCOA, depth=10, width=7)
    return sketch.eye(128, -80, 17).line("M106 -116Q128 -132 152 -116", COCOA.body, 9)


def tongue() -> Sketch:
    """From the dog's mouth, up and to the left."""
    shape = brush("M44 6C-50 30 -120 0 -150 -90", 84, 0.4, 0.9) | ellipse(-150, -90, 38)
    sketch = Sketch().solid(shape, PINK, depth=9, width=7)
    return sketch.line("M0 10C-70 10 -120 -16 -142 -76", PINK.shadow, 8)


def squeegee() -> Sketch:
    """The middle of its blade is at (0, 0)."""
    sketch = Sketch().solid(box(-26, 40, 52, 190, 24), GOLD, width=7)
    sketch.solid(box(-220, -34, 440, 34, 8), SLATE, width=7, gloss=0)
    sketch.solid(box(-206, -10, 412, 40, 14) | ellipse(0, 30, 56, 36), STEEL, width=7)
    for x, y, radius in ((-170, -48, 26), (-128, -42, 16), (60, -44, 18), (160, -52, 30)):
        sketch.small(ellipse(x, y, radius), WHITE)
    return sketch


def towel() -> Sketch:
    corners = (-200, -170), (-60, -140), (70, -180), (215, -160), (180, 0), (215, 170)
    cloth = blob((*corners, (60, 140), (-70, 185), (-215, 160), (-175, 0)))
    sketch = Sketch().solid(cloth, BLUE, depth=14, width=7, gloss=0)
    for y in (-112, -70, 62, 104):
        sketch.flat(box(-230, y, 460, 20).turned(-3) & cloth.grown(-5), WHITE.body)
    for fold in ("M-120 -36Q-60 6 -110 44", "M110 -40Q56 0 120 40"):
        sketch.line(fold, BLUE.shadow, 10)
    return sketch


def wall_splat(number: int) -> Sketch:
    luck = random.Random(number)
    lobes = [(angle + luck.uniform(-12, 12), luck.uniform(44, 70)) for angle in range(0, 360, 45)]
    cream = union(ellipse(*polar(reach, angle), 70 - 0.75 * reach) for angle, reach in lobes)
    sketch = Sketch().solid(cream | ellipse(0, 0, 58), CREAM, depth=8, gloss=0)
    for angle, reach in lobes[::3]:
        sketch.small(ellipse(*polar(reach + 44, angle + 20), 9), CREAM)
    sketch.line("M-34 6Q-14 34 22 22", CREAM.shadow, 9)
    if number:
        return sketch.put(motifs.cherry(), (8, -8), 0.7)
    return sketch.small(box(-14, -26, 52, 22, 9).turned(24), CRUST)
