"""Hats. (0, 0) is the middle of the brim, and none is taller than a close-up has room for."""

from tools.art.kit import figures
from tools.art.kit.figures import pen, soft
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, ellipse, path, union

_DOME = "M-112 20C-112 -100 112 -100 112 20Q0 0 -112 20Z"


def _felt(sketch: Sketch, shape: Shape, material: Material) -> Sketch:
    return sketch.solid(shape, material, 10, 6.5, 7)


def birthday() -> Sketch:
    cone = soft("M-74 16L0 -116L74 16Q0 40 -74 16Z")
    sketch = _felt(Sketch(), cone, PINK)
    for y in (-56, -10):
        sketch.flat(cone.grown(-3) & pen(f"M-80 {y + 16}L80 {y - 16}", 17), GOLD.body)
    sketch.small(union(ellipse(x, 24 - x * x / 500, 16) for x in range(-66, 67, 22)), WHITE)
    return sketch.small(figures.scalloped(15, 8, 8).moved(0, -116), GOLD)


def propeller() -> Sketch:
    sketch = Sketch().small(box(-6, -112, 12, 50, 4), STEEL)
    _felt(sketch, path(_DOME), RED)
    sketch.small(path(_DOME) & path("M0 -80Q-60 -40 -46 30H46Q60 -40 0 -80Z"), GOLD)
    for side, material in ((-1, BLUE), (1, GREEN)):
        sketch.small(ellipse(side * 46, -112, 44, 14), material)
    return sketch.small(ellipse(0, -112, 12), RED)


def chef() -> Sketch:
    puffs = union(ellipse(x, y, 48) for x, y in ((-72, -62), (-26, -86), (30, -86), (74, -60)))
    sketch = _felt(Sketch(), puffs | box(-80, -60, 160, 50), WHITE)
    _felt(sketch, box(-88, -26, 176, 48, 12), WHITE)
    return sketch.line("M-34 -30Q-44 -56 -36 -76", WHITE.shadow).line(
        "M34 -30Q44 -56 38 -74", WHITE.shadow
    )


def bunny() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        _felt(sketch, ellipse(0, -66, 33, 74).turned(side * 14).moved(side * 52, 4), WHITE)
        sketch.flat(ellipse(0, -66, 15, 50).turned(side * 14).moved(side * 52, 4), PINK.body)
    return sketch.small(pen("M-112 40Q0 -30 112 40", 22), PINK)


def pirate() -> Sketch:
    hat = soft("M-156 14Q-112 -16 -96 -62Q0 -150 96 -62Q112 -16 156 14Q0 44 -156 14Z")
    sketch = _felt(Sketch(), hat, SLATE).line("M-138 10Q0 34 138 10", GOLD.body, 10)
    for side in (-1, 1):  # crossed spoons
        spoon = pen("M0 -44V34", 9) | ellipse(0, -34, 13, 18)
        sketch.flat(spoon.turned(side * 42).moved(0, -38), "#ffffff")
    return sketch


def flowers() -> Sketch:
    sketch = Sketch().small(pen("M-140 50Q0 -24 140 50", 16), GREEN)
    for x, material in zip(range(-124, 125, 62), (PINK, WHITE, ORANGE, BLUE, PINK), strict=True):
        y = 4 + x * x / 480
        sketch.solid(figures.scalloped(21, 15, 6).moved(x, y), material, 5, 5, 0)
        sketch.small(ellipse(x, y, 12), GOLD)
    return sketch


def top() -> Sketch:
    sketch = _felt(Sketch(), ellipse(0, 8, 130, 26), SLATE)
    _felt(sketch, soft("M-76 4L-88 -120Q0 -140 88 -120L76 4Q0 24 -76 4Z"), SLATE)
    return sketch.small(path("M-82 -36Q0 -18 82 -36L79 -2Q0 18 -79 -2Z"), RED)


def wizard() -> Sketch:
    sketch = _felt(Sketch(), ellipse(0, 10, 146, 28), PURPLE)
    _felt(
        sketch,
        soft("M-84 6Q-50 -70 -6 -128Q50 -146 92 -100Q56 -108 44 -92Q56 -40 84 6Q0 28 -84 6Z"),
        PURPLE,
    )
    for x, y, size in ((-22, -24, 22), (14, -80, 14), (40, -18, 12)):
        sketch.small(figures.star(size, size / 2).moved(x, y), GOLD)
    return sketch


def viking() -> Sketch:
    sketch, horn = Sketch(), soft("M80 -6C160 0 184 -60 156 -120C150 -70 124 -52 70 -52Z", 3)
    for side in (-1, 1):
        _felt(sketch, horn.scaled(side, 1), CREAM)
    _felt(sketch, path(_DOME), STEEL).small(
        pen("M-108 16Q0 -4 108 16", 26) | box(-13, -72, 26, 76, 6), GOLD
    )
    for x in range(-84, 85, 42):
        sketch.flat(ellipse(x, 6 + x * x / 1100, 4.5), GOLD.outline)
    return sketch


def crown() -> Sketch:
    points = soft("M-92 18L-116 -84L-54 -38L0 -108L54 -38L116 -84L92 18Q0 36 -92 18Z")
    sketch = _felt(Sketch(), points, GOLD)
    for x, y in ((-116, -88), (0, -112), (116, -88)):
        sketch.small(ellipse(x, y, 14), WHITE)
    for x, material in ((-56, BLUE), (0, RED), (56, GREEN)):
        sketch.small(ellipse(x, -4, 14, 17), material)
    return sketch


HATS = birthday, propeller, chef, bunny, pirate, flowers, top, wizard, viking, crown
