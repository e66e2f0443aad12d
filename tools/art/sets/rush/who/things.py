"""What the questions are about. Each is about 290 across, and centred."""

from itertools import pairwise

from tools.art.kit import motifs
from tools.art.kit.figures import heart, letter, pen, puff, scalloped, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CRUST,
    GOLD,
    GREEN,
    INK,
    MOULD,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Point, box, ellipse, path, polygon, union

_MOUTH = "#6a1530"
_SHARK = Material("#9cc3e8", "#6f9bcb", "#527bb0", "#27406e")


def _eyes(sketch: Sketch, at: Point, apart: float, radius: float, pupil: float = 0.45) -> Sketch:
    for side in (-1, 1):
        x = at[0] + side * apart
        sketch.fill(ellipse(x, at[1], radius, 1.1 * radius), "#ffffff", INK, 4)
        sketch.eye(x - side * 0.15 * radius, at[1] + 2, pupil * radius)
    return sketch


def _grin(sketch: Sketch, at: Point, half: float) -> Sketch:
    mouth = path("M-10 0Q0 2 10 0C9 13 -9 13 -10 0Z").scaled(half / 10).moved(*at)
    return sketch.flat(mouth, _MOUTH).flat(
        mouth & ellipse(at[0], at[1] + half, half / 2), PINK.body
    )


def note(at: Point, material: Material) -> Sketch:
    quaver = ellipse(0, 0, 16, 12) | pen("M12 -2V-48Q20 -32 34 -32", 8)
    return Sketch().small(quaver.moved(*at), material)


def sock() -> Sketch:
    sketch = Sketch().put(motifs.dirty_sock(), (0, -6), 0.8)
    return sketch.flat(motifs.whiff(120, -10, 100), MOULD.body)


def moon() -> Sketch:
    sketch = Sketch().solid(ellipse(62, -56, 84), GOLD, 12)
    for crater in ((44, -96, 17), (100, -62, 21), (66, -12, 12)):
        sketch.flat(ellipse(*crater), GOLD.shadow)
    return sketch.small(star(24, 11).moved(-70, -110), GOLD)


def shark() -> Sketch:
    body = path(
        "M-140 -10C-90 -80 30 -76 92 -14L142 -66Q126 0 142 56L92 22C30 90 -100 80 -140 -10Z"
    )
    sketch = (
        Sketch()
        .solid(path("M-34 -52Q-10 -116 44 -128Q26 -86 44 -40Z"), _SHARK)
        .solid(body, _SHARK, 9)
    )
    sketch.flat(body.grown(-3) & ellipse(-40, 66, 130, 58), "#ffffff")
    mouth = path("M-122 2Q-70 16 -22 -4C-26 58 -98 58 -122 2Z")
    teeth = union(polygon([(x - 10, -4), (x + 10, -4), (x, 24)]) for x in range(-104, -30, 19))
    sketch.flat(mouth, _MOUTH).flat(teeth & mouth, "#ffffff").stroke(mouth, _SHARK.outline, 4)
    sketch.line("M-86 -22Q-70 -48 -54 -22", INK, 8)
    for x in (6, 22):
        sketch.line(f"M{x} -24q10 16 0 32", _SHARK.outline, 5)
    return sketch


def biscuit() -> Sketch:
    bitten = ellipse(0, 0, 116) - scalloped(48, 20, 9).moved(92, -74)
    sketch = Sketch().solid(bitten.moved(-8, -6), CRUST, 13, 6)
    for index, at in enumerate(
        ((-58, -58), (-6, -30), (-76, 12), (-22, 56), (48, 28), (-10, -90), (36, 76))
    ):
        sketch.small(box(-15, -12, 30, 24, 9).turned(50 * index).moved(*at), COCOA)
    for crumb in ((104, -92, 10), (128, -60, 7), (116, 104, 11), (88, 124, 7)):
        sketch.small(ellipse(*crumb), CRUST)
    return sketch


def treasure() -> Sketch:
    sketch = Sketch().solid(box(-112, -96, 224, 110, 40), COCOA, 8)
    sketch.solid(puff(0, -4, 84, 22, 22), GOLD).solid(box(-120, 8, 240, 124, 10), CRUST, 10)
    for x in (-92, 68):
        sketch.small(box(x, 8, 24, 124), SLATE)
    sketch.small(box(-22, 20, 44, 52, 10), GOLD).flat(pen("M0 38V56", 10), INK)
    return sketch.flat(sparkle(-50, -46, 26) | sparkle(62, -34, 18), "#ffffff")


def puddle() -> Sketch:
    sketch = Sketch().solid(puff(0, 96, 116, 16, 24), BLUE)
    drop = path("M0 30C-34 -16 -16 -34 0 -34C16 -34 34 -16 0 30Z")
    for x, y, angle in ((-122, 34, -50), (-116, -36, -28), (126, 30, 50), (116, -40, 28)):
        sketch.solid(drop.scaled(0.8).turned(angle).moved(x, y), BLUE, 4, 4, 3)
    boot = Sketch().solid(path("M-30 -150H34L30 -46Q78 -38 76 0H-32Z").grown(5), GOLD, 9)
    boot.small(box(-40, -2, 124, 17, 7), RED).small(box(-39, -160, 82, 22, 8), RED)
    return sketch.put(boot, (-56, 56), 1, -8).put(boot, (24, 76), 1, 7)


def ghost() -> Sketch:
    sheet = path(
        "M-84 -30C-90 -170 90 -170 84 -30L124 -62Q152 -40 92 24Q94 84 112 122Q78 138 58 108"
        "Q32 146 2 112Q-30 146 -54 108Q-80 138 -112 122Q-94 84 -92 24Q-152 -40 -124 -62Z"
    )
    sketch = _eyes(Sketch().solid(sheet, WHITE, 15, 6), (0, -52), 32, 26, 0.3)
    sketch.line("M-58 -88L-18 -102", INK, 7).line("M58 -88L18 -102", INK, 7)
    sketch.flat(ellipse(0, 26, 25, 38), _MOUTH).flat(ellipse(0, 48, 15, 13), PINK.body)
    drop = path("M0 -20C22 8 10 18 0 18C-10 18 -22 8 0 -20Z")
    return sketch.small(drop.turned(30).moved(98, -118), BLUE).small(
        drop.turned(-30).moved(-98, -118), BLUE
    )


def frog() -> Sketch:
    sketch = Sketch().solid(ellipse(-84, 96, 50, 36) | ellipse(84, 96, 50, 36), GREEN)
    sketch.solid(ellipse(0, 72, 78, 60), GREEN, 9).flat(ellipse(0, 88, 48, 38), GOLD.light)
    sketch.solid(ellipse(0, -4, 106, 62) | ellipse(-54, -58, 38) | ellipse(54, -58, 38), GREEN, 9)
    _eyes(sketch, (0, -58), 54, 25)
    sketch.solid(path("M-26 -66L-34 -122L-14 -102L0 -130L14 -102L34 -122L26 -66Z"), GOLD, 4, 4, 0)
    sketch.solid(path("M-48 14Q-22 -22 0 -6Q22 -22 48 14Q0 66 -48 14Z"), RED, 5).line(
        "M-44 14Q0 22 44 14", RED.outline, 6
    )
    return sketch.solid(heart(28).turned(18).moved(118, -104), PINK).small(
        heart(19).turned(-18).moved(-122, -96), PINK
    )


def spider() -> Sketch:
    sketch = Sketch().flat(pen("M0 -146V-60", 5), STEEL.outline)
    for leg in (
        "M60 -20Q130 -40 116 -104",
        "M70 6Q120 -20 140 4",
        "M66 36Q124 30 128 84",
        "M44 60Q92 76 82 128",
    ):
        for side in (-1, 1):
            sketch.small(pen(leg, 17).scaled(side, 1), PURPLE)
    sketch.solid(scalloped(76, 11, 22).moved(0, 10), PURPLE, 11)
    _grin(_eyes(sketch, (0, -12), 29, 26, 0.55), (0, 32), 32)
    return sketch.solid(heart(25).turned(15).moved(62, -108), RED)


def alien() -> Sketch:
    sketch = Sketch().flat(ellipse(0, -16, 100, 116) & box(-110, -140, 220, 200), BLUE.light, 0.6)
    for side in (-1, 1):
        sketch.small(
            pen("M24 -70L46 -108", 9).scaled(side, 1) | ellipse(48 * side, -110, 13), MOULD
        )
    sketch.solid(path("M-26 60V36C-110 -10 -70 -84 0 -84C70 -84 110 -10 26 36V60Z"), MOULD, 9)
    _grin(_eyes(_eyes(sketch, (0, -50), 0, 19), (0, -24), 40, 19), (0, 4), 20)
    sketch.solid(ellipse(0, 106, 70, 26), SLATE).solid(ellipse(0, 80, 144, 36), STEEL, 8)
    for x in range(-100, 101, 50):
        sketch.small(ellipse(x, 86 - x * x / 1200, 12), RED if x % 100 else GOLD)
    return sketch


def mirror_ball() -> Sketch:
    ball, colours = ellipse(0, -4, 98), (PINK.body, "#ffffff", BLUE.light, PURPLE.light, GOLD.light)
    sketch = Sketch().small(pen("M0 -146V-90", 9), STEEL).flat(ball, SLATE.body)
    widths = 98, 80, 46, 0
    stripes = [
        ellipse(0, -4, wide, 98) - ellipse(0, -4, narrow + 3, 100)
        for wide, narrow in pairwise(widths)
    ]
    for row, y in enumerate(range(-102, 90, 33)):
        for column, stripe in enumerate(stripes):
            for left in (0, 1):
                tile = stripe & box(1 - 100 * left, y, 98, 30)
                sketch.flat(tile, colours[(2 * row + column + 3 * left) % len(colours)])
    sketch.stroke(ball, SLATE.outline, 6)
    sketch.small(sparkle(-104, -96, 38), GOLD).small(sparkle(110, -90, 28), GOLD)
    return sketch.put(note((-90, 150), RED)).put(note((98, 136), TEAL))


def snowman() -> Sketch:
    sketch = (
        Sketch().solid(ellipse(36, 78, 84, 64), WHITE, 12).solid(ellipse(40, -22, 64), WHITE, 10)
    )
    sketch.small(pen("M-12 30Q40 52 92 28M76 40L88 88", 20), RED)
    hat = box(-36, -62, 72, 62, 6) | box(-56, -8, 112, 16, 8)
    sketch.solid(hat.turned(26).moved(80, -80), SLATE)
    _eyes(sketch, (36, -40), 21, 15, 0.35).flat(ellipse(44, 14, 11, 13), _MOUTH)
    sketch.small(path("M40 -22L-14 -4L42 -4Z").grown(2), ORANGE)
    for y in (-100, -78, -56):
        sketch.line(f"M-148 {y - 14}l44 14", BLUE.body, 8)
    return sketch.solid(scalloped(32, 9, 11).moved(-66, -64), WHITE, 7)


def house() -> Sketch:
    """The family's own house, with a question in it."""
    sketch = (
        Sketch()
        .solid(box(56, -120, 36, 70, 4), CRUST)
        .solid(box(-104, -30, 208, 164, 10), GOLD, 10)
    )
    sketch.solid(path("M-136 -22L0 -134L136 -22Z").grown(7), RED, 8)
    sketch.flat(heart(24).moved(0, -62), "#ffffff")
    return sketch.solid(letter("?", 116).grown(4).moved(0, 60), BLUE, 4, 5, 0)
