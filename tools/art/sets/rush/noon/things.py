"""The pie and its lookalikes. Each fits 300 square, and has an outline unlike the pie's."""

from tools.art.drawing import radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, puff, sparkle
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    MOULD,
    ORANGE,
    PINK,
    RED,
    SKIN,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush import shared
from tools.art.shapes import Point, box, ellipse, path, polygon, union

_MOUTH = "#6a1530"


def draw_all() -> None:
    for make in (pie, socks, pi, cactus, snowman):
        make().save(f"rush/noon/{make.__name__}")
    for joker in (pirate, sheep, hen):
        joker(laughs=False).save(f"rush/noon/{joker.__name__}")
        joker(laughs=True).save(f"rush/noon/{joker.__name__}_laughing")


def _glow() -> Sketch:
    """Behind each alike, or it would give the pie away."""
    light = radial((0, 0), 165, ("#ffe9b0", 0.55), ("#ffe9b0", 0.3), ("#ffe9b0", 0))
    return Sketch().flat(ellipse(0, 0, 165), light)


def _in_tin(sketch: Sketch) -> Sketch:
    sketch.solid(path("M-118 104H118L96 150Q0 162 -96 150Z"), STEEL, 6, 6, 3)
    for x in range(-76, 77, 38):
        sketch.line(f"M{x * 1.15} 116L{x} 146", STEEL.shadow, 6)
    return sketch.small(box(-126, 96, 252, 16, 8), STEEL)


def _eyes(sketch: Sketch, places: list[Point], radius: float, laughs: bool = False) -> Sketch:
    for x, y in places:
        if laughs:
            sketch.line(
                f"M{x - radius} {y + 5}Q{x} {y - radius * 1.3} {x + radius} {y + 5}", INK, 8
            )
        else:
            sketch.solid(ellipse(x, y, radius, radius * 1.15), WHITE, 2, 4, 0)
            sketch.eye(x + 1, y + radius / 5, radius / 2)
    return sketch


def _grin(sketch: Sketch, at: Point, width: float, depth: float) -> Sketch:
    mouth = path(f"M{-width} 0Q0 8 {width} 0C{width} {depth} {-width} {depth} {-width} 0Z")
    sketch.fill(mouth.moved(*at), _MOUTH, INK, 4)
    tongue = mouth.grown(-2) & ellipse(0, depth * 0.78, width * 0.7, depth * 0.3)
    return sketch.flat(tongue.moved(*at), PINK.body)


def pie() -> Sketch:
    sketch = _glow().put(shared.pie(), (0, 56), 1.72)
    return sketch.flat(sparkle(-112, -66, 22) | sparkle(118, -30, 16), "#ffffff")


def pirate(laughs: bool) -> Sketch:
    sketch = _glow()
    shirt = path("M-112 160Q-108 84 0 80Q108 84 112 160Z")
    sketch.solid(shirt, WHITE, 6, 5, 0)
    for y in (106, 136):
        sketch.flat(shirt.grown(-2) & box(-120, y, 240, 15), RED.body)
    sketch.stroke(ellipse(84, 36, 15), GOLD.body, 7)
    sketch.small(ellipse(-78, 6, 15) | ellipse(78, 6, 15), SKIN)
    sketch.solid(puff(0, 56, 60, 46, 22), ORANGE, 8, 5, 0)
    sketch.solid(ellipse(0, -6, 72, 58), SKIN, 6, 5, 0)
    _grin(sketch, (0, 50), 36, 62 if laughs else 36).flat(box(4, 54, 15, 14, 3), GOLD.body)
    for side in (-1, 1):
        sketch.small(path("M0 26Q40 14 70 34Q44 62 0 44Z").scaled(side, 1), ORANGE)
    _eyes(sketch, [(-30, -10)], 18, laughs).line("M-54 -40L-12 -26", ORANGE.outline, 11)
    sketch.flat(pen("M-10 -48L72 4", 6) | ellipse(32, -10, 22, 20), INK)
    sketch.solid(ellipse(0, 18, 18, 15), PINK, 3, 4, 2)
    hat = path("M-148 -42Q-132 -98 -84 -98Q0 -204 84 -98Q132 -98 148 -42Q0 -70 -148 -42Z")
    sketch.solid(hat, SLATE, 8, 6, 3).line("M-134 -54Q0 -80 134 -54", GOLD.body, 8)
    sketch.flat(pen("M-30 -120L30 -88", 9) | pen("M30 -120L-30 -88", 9), "#ffffff")
    return sketch.put(motifs.cherry(), (0, -100), 0.8)


def socks() -> Sketch:
    sketch = _glow()
    sock = path("M-22 -80H30V10Q34 52 -8 56L-58 60C-92 58 -90 14 -56 10L-22 2Z")
    sketch.put(motifs.dirty_sock(), (-6, -42), 0.64, 6)
    for at, angle, wool in (
        ((-66, 60), -110, BLUE),
        ((70, 48), 70, GOLD),
        ((-62, 104), -84, PINK),
        ((66, 140), 84, GREEN),
    ):
        one = Sketch().solid(sock, wool, 6, 5, 0).small(sock & ellipse(-80, 36, 28, 40), RED)
        sketch.put(one.small(box(-27, -86, 62, 22, 8), WHITE), at, 0.85, angle)
    return sketch.flat(motifs.whiff(-96, -24, 110) | motifs.whiff(110, -14, 120), MOULD.light)


def pi() -> Sketch:
    bar = pen("M-122 -44Q-112 -84 -66 -84H124", 56)
    legs = pen("M-42 -70Q-40 60 -80 124", 50) | pen("M52 -70V84Q56 142 112 108", 50)
    sketch = _glow().solid(bar | legs, CRUST, 10, 6, 5).put(motifs.cherry(), (4, -130), 1.1)
    _eyes(sketch, [(-38, -90), (46, -90)], 21)
    for x in (-38, 46):
        sketch.stroke(ellipse(x, -90, 28), INK, 6)
    return sketch.line("M-10 -94Q4 -102 18 -94").line("M-12 -70Q4 -58 20 -70")


def cactus() -> Sketch:
    arms = pen("M-20 40H-74Q-104 40 -104 6V-46", 46) | pen("M20 10H76Q104 10 104 -22V-80", 46)
    plant = pen("M0 110V-76", 104) | arms
    sketch = _glow().solid(plant, GREEN, 10, 6, 5).put(motifs.cherry(), (4, -138), 1)
    for x, y in ((-104, -20), (104, -50), (-26, 60), (24, 44), (70, 12), (-70, 40), (22, -100)):
        sketch.line(f"M{x - 7} {y - 8}L{x} {y}L{x + 7} {y - 8}", GREEN.outline, 5)
    _eyes(sketch, [(-21, -62), (21, -62)], 17)
    for side in (-1, 1):
        sketch.small(path("M0 -34Q30 -42 40 -22Q52 -18 58 -32Q58 6 0 -16Z").scaled(side, 1), COCOA)
    return _in_tin(sketch)


def sheep(laughs: bool) -> Sketch:
    sketch = _glow().solid(puff(0, 36, 98, 56, 28, 13), CREAM, 10, 6, 0)
    for side in (-1, 1):
        ear = ellipse(98, -72, 50, 20).turned(-12, (50, -72))
        sketch.solid(ear.scaled(side, 1), SLATE, 4, 5, 0)
        sketch.flat(ear.grown(-11).scaled(side, 1), PINK.body)
    sketch.solid(ellipse(0, -50, 56, 50) | ellipse(0, -2, 50, 52), SLATE, 7, 6, 3)
    sketch.solid(puff(0, -102, 36, 10, 17, 8), CREAM, 5, 5, 0).put(motifs.cherry(), (2, -138), 1)
    _eyes(sketch, [(-25, -52), (25, -52)], 20, laughs).flat(ellipse(0, -12, 14, 9), PINK.body)
    _grin(sketch, (0, 6), 26, 50 if laughs else 26).flat(box(-11, 9, 22, 14, 3), "#ffffff")
    return _in_tin(sketch)


def hen(laughs: bool) -> Sketch:
    sketch = _glow()
    for side in (-1, 1):
        feathers = (pen(f"M56 50L{x} {y}", 34) for x, y in ((118, -52), (138, -12), (136, 28)))
        sketch.solid(union(feathers).scaled(side, 1), CREAM, 6, 6, 0)
    sketch.solid(union(ellipse(x, -126 + abs(x) / 2, 17, 27) for x in (-26, 0, 26)), RED, 5, 5, 3)
    body = (ellipse(0, 56, 92, 60) | pen("M0 40V-62", 104)).grown(12).grown(-12)
    sketch.solid(body, CREAM, 10, 6, 0).small(ellipse(-10, 6, 12, 24) | ellipse(10, 6, 12, 24), RED)
    _eyes(sketch, [(-24, -68), (24, -68)], 20, laughs)
    gape = 26 if laughs else 8
    sketch.small(polygon([(-22, -34), (22, -34), (0, gape - 12)]), ORANGE)
    sketch.small(polygon([(-28, -36), (0, -52), (28, -36), (0, -18)]), GOLD)
    return _in_tin(sketch.line("M-44 56q14 16 28 0q14 16 28 0q14 16 28 0", CREAM.shadow, 6))


def snowman() -> Sketch:
    sketch = _glow()
    twig = pen("M60 40L142 -34", 11) | pen("M116 -10L108 -50", 9) | pen("M116 -10L150 -2", 9)
    sketch.small(twig | twig.mirrored(), CRUST).solid(ellipse(0, 56, 84, 66), CREAM, 10, 6, 0)
    sketch.solid(ellipse(0, -54, 62, 58), CREAM, 8, 6, 0)
    sketch.small(pen("M-52 0Q0 22 52 0", 24) | pen("M34 10L48 62", 24), BLUE)
    sketch.small(box(-40, -156, 80, 56, 8) | box(-66, -110, 132, 17, 8), SLATE)
    sketch.eye(-24, -68, 10).eye(22, -68, 10).line("M-28 -28Q-4 -12 20 -26")
    sketch.small(path("M-4 -60L92 -42L-4 -36Q-14 -48 -4 -60Z"), ORANGE)
    return _in_tin(sketch.put(motifs.cherry(), (-6, 62), 0.8))
