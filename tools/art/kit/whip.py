"""Piped cream."""

import math

from tools.art.drawing import Drawing, linear, mix
from tools.art.kit.toppings import PASTRY, PASTRY_LINE, PASTRY_SHADE, crimp, crumb, sprinkle
from tools.art.shapes import Point, Shape, blob, brush, ellipse, path, polar, union

LIT, SHADE, CREASE, LINE = "#fffaee", "#f5dab8", "#d9ab80", "#a56b48"
GLOSS, SHADOW = "#ffffff", "#6b2f2a"
VANILLA = LIT, SHADE, CREASE, LINE
PINK = "#ffe1ea", "#ffb5cb", "#ec8aab", "#b94e78"

Tones = tuple[str, str, str, str]  # lit, shade, crease, outline


def shell(heading: float) -> tuple[Shape, Drawing]:
    """A ridged lobe from a star nozzle, with its fat end on the origin."""
    curl = 1 if heading % 60 else -1
    ends = ((-20, -44, 18), (-24, 44, 18), (10, -27, 19), (6, 28, 19), (17, 1, 19))
    ribs = [
        _rib((-112, curl * (y * 0.3 + 8)), (-50, curl * (y * 0.55 - 26)), (x, curl * y), radius)
        for x, y, radius in ends
    ]
    ribs = [rib.scaled(1.12).turned(heading) for rib in ribs]
    art = Drawing()
    tail, head = polar(-85, heading), polar(-15, heading)
    art.fill(union(ribs), LIT)
    for rib in ribs:
        art.fill(rib.grown(2.6) & union(ribs), linear(tail, head, (CREASE, 0), CREASE))
        art.fill(rib, linear(tail, head, LIT, SHADE))
        art.fill(rib & rib.moved(-7, -11), LIT)
        art.fill(rib.moved(5, 7) & rib.moved(-16, -22), linear(tail, head, LIT, GLOSS))
    return union(ribs), art


def billow(radius: float, turn: float) -> tuple[Shape, Drawing]:
    art = Drawing()
    shape = _cloud(radius, turn)
    art.fill(shape, linear((-radius * 0.3, -radius * 0.5), (0, radius * 0.3), LIT, SHADE))
    art.fill(shape & shape.moved(-9, -14), LIT)
    return shape, art


def fold(index: int) -> Drawing:
    """A soft ridge left by the whisk."""
    line = (
        "M-34 -8C-30 16 -6 20 4 6C14 18 34 12 36 -6",
        "M-28 2C-20 26 26 24 26 -4C26 -22 0 -24 -2 -6",
        "M-36 -4C-20 22 18 22 36 -10",
    )[index]
    art = Drawing()
    art.fill(brush(line, 14).moved(2, 5), SHADE)
    art.fill(brush(line, 5), CREASE)
    return art


def rosette(radius: float, tones: Tones) -> Drawing:
    """A piped swirl seen from above."""
    lit, shade, crease, line = tones
    petals = [
        _rib((0, 0), polar(radius * 0.62, turn - 62), polar(radius * 0.7, turn), radius * 0.31)
        for turn in range(0, 360, 45)
    ]
    whole = union([*petals, ellipse(0, 0, radius * 0.7)])
    art = Drawing()
    art.fill(whole.moved(3, 6), SHADOW, opacity=0.18)
    art.fill(whole, shade, line, 7)
    art.fill(whole, shade)
    for petal in petals:
        art.shaded(petal, lit, shade, crease, radius * 0.11, 2.4)
    art.shaded(ellipse(0, -1, radius * 0.17), GLOSS, shade, crease, 2, 2)
    return art


def speck() -> Drawing:
    """A stray clump, stuck in someone's hair."""
    shape = _cloud(40, 10) | _cloud(25, 70).moved(-34, 14) | _cloud(21, 30).moved(36, -12)
    art = Drawing()
    art.fill(shape.moved(4, 9), SHADOW, opacity=0.2)
    art.shaded(shape, LIT, SHADE, LINE, 9, 5)
    art.put(fold(1), (0, 0), 0.8)
    art.put(crumb(), (22, 28), 0.85)
    for index, at in enumerate(((-34, 10), (32, -12), (-8, -20))):
        art.put(sprinkle(index), at, 0.9)
    return art


def puff(index: int) -> Drawing:
    """A round clump in the air."""
    radius = (17, 25, 36)[index]
    art = Drawing()
    art.shaded(_cloud(radius, 40 * index), LIT, SHADE, LINE, radius * 0.22, 3.5 + index * 0.5)
    if index:
        art.put(fold(1), (0, 0), radius / 52)
        art.put(sprinkle(index + 2), (radius * 0.5, radius * 0.35), 0.75)
    if index == 2:
        art.put(crumb(), (radius * 0.45, -radius * 0.65), 0.8)
    art.put(sprinkle(index), (-radius * 0.3, -radius * 0.25), 0.75)
    return art


def heap(index: int) -> Drawing:
    """A clump that has landed, and sits squashed but stiff on the origin."""
    size = (0.48, 0.66, 0.9)[index]
    side = 1 if index % 2 else -1
    bumps = (
        (-46, -9, 15),
        (42, -12, 20),
        (-22, -6, 17),
        (10, -5, 17),
        (-22, -27, 19),
        (12, -33, 24),
    )
    mound = union(ellipse(side * x, y, radius * 1.1, radius * 0.9) for x, y, radius in bumps)
    art = Drawing()
    art.fill(ellipse(5, 5, 68, 13).scaled(size), SHADOW, opacity=0.22)
    art.shaded(mound.scaled(size), LIT, SHADE, LINE, 9 * size, 3.2 + index * 0.4)
    art.put(fold(0), (-side * 10 * size, -16 * size), size * 0.7)
    art.put(fold(1), (side * 12 * size, -36 * size), size * 0.55)
    art.put(crumb(), (side * 58 * size, 3), 0.45 + 0.15 * index)
    for place, (x, y) in enumerate(((-28, -24), (32, -18), (2, -42), (0, -6))[: index + 2]):
        art.put(sprinkle(index * 2 + place), (side * x * size, y * size), 0.62 + 0.07 * index)
    return art


def crown() -> Drawing:
    """What is left of the dollop's peak, on a squashed ruffle in the middle of a splat."""
    art = Drawing()
    ends = ((-88, 2, 22), (88, 0, 22), (-62, 24, 23), (64, 23, 22), (-22, 36, 24), (24, 37, 24))
    ruffle = [_rib((x * 0.1, -22), (x * 0.7, y - 26), (x, y), radius) for x, y, radius in ends]
    art.fill(union(ruffle).moved(4, 10), CREASE, opacity=0.6)
    for rib in ruffle:
        art.shaded(rib, GLOSS, SHADE, mix(CREASE, LINE, 0.4), 7, 3.2)
    art.fill(ellipse(3, 7, 70, 27), CREASE, opacity=0.45)
    art.put(swirl(2, 3), (0, -4), 0.96)
    for index, at in enumerate(((-42, -2), (34, -4), (-14, -34), (-26, 42), (70, 26))):
        art.put(sprinkle(index + 1), at, 0.9)
    return art


def dollop() -> Drawing:
    art = Drawing()
    case = path("M-92 -30L-78 -5Q0 9 78 -5L92 -30Z")
    art.shaded(case, PASTRY, PASTRY_SHADE, PASTRY_LINE, 8, 5)
    for x in range(-60, 61, 24):
        art.fill(brush(f"M{x * 1.08} -16L{x} {-2 - abs(x) / 20}", 4), "#b86f2a")
    art.put(swirl(3), (0, -52))
    flutes = [(x, -21 - x * x / 800) for x in range(-84, 85, 24)]
    crimp(
        art,
        union(ellipse(x, y, 18, 10.5) for x, y in flutes),
        union(brush(f"M{x + 14} {y - 6}q-5 5 -2 12", 3.5) for x, y in flutes[:-1]),
        union(brush(f"M{x - 8} {y - 2}q5 -5 12 -3", 3.5) for x, y in flutes),
    )
    for index, at in enumerate(
        ((-58, -58), (40, -92), (-20, -124), (60, -58), (-36, -88), (4, -50))
    ):
        art.put(sprinkle(index), at, 0.75)
    return art


def swirl(coils: int, line: float = 5) -> Drawing:
    """Ridged coils under a curled tip. The origin is the middle of the lowest."""
    sizes = ((90, 31), (72, 28), (50, 23))[-coils:]
    ropes, y = [], 0.0
    for wide, deep in sizes:
        ropes.append(_coil(wide, deep, y))
        y -= deep * 1.22
    tip = path("M-27 10C-36 -14 -4 -14 0 -36C22 -32 38 -8 27 8Q0 22 -27 10Z").moved(0, y + 4)
    ridges = ("M-12 14C-16 -4 8 -8 4 -28", "M8 14C22 2 18 -16 8 -28")
    ropes.append((tip, [brush(ridge, 3.5).moved(0, y + 4) for ridge in ridges]))
    art = Drawing()
    art.stroke(union(rope for rope, _ in ropes), LINE, 2 * line)
    below = None
    for rope, creases in ropes:
        if below:
            art.fill(rope.moved(4, 5) & below, CREASE, opacity=0.45)
        art.shaded(rope, linear((-40, -60), (70, 0), GLOSS, LIT), SHADE, None, 7)
        for crease in creases:
            art.fill(crease.moved(-1.5, -2.5) & rope, SHADE)
            art.fill(crease & rope, mix(SHADE, CREASE, 0.7))
        art.stroke(rope, mix(CREASE, LINE, 0.2), 2.4)
        below = rope
    return art


def _coil(wide: float, deep: float, y: float) -> tuple[Shape, list[Shape]]:
    """One turn of the nozzle, and the creases that twist round it."""
    rope = path(
        "M-.7 -.8C-1.1 -.5 -1.1 .7 -.66 .9C-.3 1.1 .4 1 .76 .6"
        "C1.1 .2 1.06 -.8 .62 -1Q0 -1.2 -.7 -.8Z"
    )
    creases = [
        brush(
            f"M{(x - 0.42) * wide} {deep * (1 - 0.5 * (x - 0.3) ** 2 * (x < 0))}"
            f"Q{(x + 0.2) * wide} {deep * 0.55} {(x * 0.8 + 0.3) * wide} {-deep}",
            3.4,
        )
        for x in (-0.62, -0.26, 0.12, 0.52)
    ]
    return rope.scaled(wide, deep).moved(0, y), [crease.moved(0, y) for crease in creases]


def _cloud(radius: float, turn: float) -> Shape:
    bumps = zip((0, 58, 122, 178, 238, 300), (0.5, 0.42, 0.52, 0.44, 0.54, 0.42), strict=True)
    return union(
        [
            ellipse(0, 0, radius * 0.7),
            *(ellipse(*polar(radius * 0.56, turn + at), radius * size) for at, size in bumps),
        ]
    )


def _rib(start: Point, bend: Point, end: Point, radius: float) -> Shape:
    """One ridge of piping: it swells along a curve, from a point to a round end."""
    left, right = [], []
    for step in range(7):
        t = step / 6
        x, y = (
            (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
            for a, b, c in zip(start, bend, end, strict=True)
        )
        dx, dy = ((1 - t) * (b - a) + t * (c - b) for a, b, c in zip(start, bend, end, strict=True))
        heading = math.degrees(math.atan2(dy, dx))
        half = radius * (0.08 + 0.95 * math.sin(t * math.pi / 2))
        left.append(polar(half, heading - 90, (x, y)))
        right.append(polar(half, heading + 90, (x, y)))
    cap = [polar(radius * 1.08, heading + turn, end) for turn in (-45, 0, 45)]
    return blob(left + cap + right[::-1])
