"""Chicken Pie's sprites: the clockwork hen and her eggs, and the plates of tarts."""

from tools.art.drawing import Drawing
from tools.art.kit import motifs
from tools.art.kit.figures import pen, soft, star
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    CRUST,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, ellipse, path, union


def draw_all() -> None:
    drawings = {
        "chicken/hen": _hen(startled=False),
        "chicken/hen_startled": _hen(startled=True),
        "chicken/egg": _egg(),
        "chicken/shell": _shell(),
        "chicken/trigger": _trigger(),
        "chicken/tart": _tart(),
        "chicken/gold_tart": _gold_tart(),
        "chicken/moon": _moon(),
        "chicken/plate": _plate(),
        "chicken/cloth": _cloth(),
        "chicken/comb": _comb(),
        "chicken/feather": _feather(),
        "icon/hen": Drawing().put(_hen(startled=False), (0, 56), 0.62),
        "icon/full_plate": Drawing().put(_full_plate(), (0, 36), 0.5),
        "icon/keep_half": _keep_half(),
        "game/chicken": _emblem(),
    }
    for name, drawing in drawings.items():
        drawing.save(name)


def _hen(startled: bool) -> Sketch:
    """Faces right, and stands on (0, 0)."""
    sketch = Sketch()
    for x in (-14, 14):
        sketch.small(pen(f"M{x} -30V-5H{x + 16}", 9), ORANGE)
    key = ellipse(-47, -135, 14) | ellipse(-22, -143, 14) | pen("M-33 -134L-22 -98", 10)
    sketch.small(key - ellipse(-48, -136, 5) - ellipse(-21, -144, 5), GOLD)
    sketch.put(_comb(), (38, -146), 0.27, 4)
    tail = (_plume(58, 15).turned(angle).moved(-44, -66) for angle in (-22, -52, -82))
    body = union([ellipse(0, -64, 60, 44), ellipse(38, -118, 33), pen("M22 -76L38 -114", 60)])
    sketch.solid(union([body, *tail]), CREAM, 8, 6, 0)
    wing = path(
        "M22 -74C20 -36 -22 -34 -40 -56L-30 -60L-42 -72L-28 -74L-34 -86C-10 -84 18 -98 22 -74Z"
    )
    sketch.solid(wing.turned(50 * startled, (16, -76)), GOLD, 5, 4.5, 3)
    sketch.small(ellipse(64, -92, 8, 13), RED)
    for jaw, angle in (("M64 -124L90 -114L64 -111Z", -20), ("M64 -111L85 -113L64 -104Z", 26)):
        sketch.small(soft(jaw, 2).turned(angle * startled, (62, -112)), ORANGE)
    sketch.flat(ellipse(32, -103, 9, 6), PINK.body, 0.7)
    if startled:
        sketch.fill(ellipse(44, -124, 14, 16), "#ffffff", INK, 3.5)
    return sketch.eye(47, -123, 4.5 if startled else 7.5)


def _plume(length: float, width: float) -> Shape:
    """Points up from (0, 0)."""
    return ellipse(0, -length / 2, width, length / 2)


def _egg_shape() -> Shape:
    return path("M0 -28C14 -28 23 -6 23 6C23 20 13 28 0 28S-23 20 -23 6C-23 -6 -14 -28 0 -28Z")


def _egg() -> Sketch:
    sketch = Sketch().solid(_egg_shape(), CREAM, 6, 4, 0)
    for x, y, radius in ((8, -8, 2.5), (-9, 6, 3), (6, 12, 2)):
        sketch.flat(ellipse(x, y, radius), CRUST.body)
    return sketch


def _shell() -> Sketch:
    crack = path("M-30 2L-17 12L-9 2L0 13L9 2L17 12L30 2V40H-30Z")
    return Sketch().solid(_egg_shape() & crack, CREAM, 5, 4, 0)


def _trigger() -> Sketch:
    sketch = Sketch().solid(star(54, 38, 11).grown(1).scaled(1, 0.9).moved(0, -12), RED, 5, 4, 0)
    return sketch.put(motifs.dollop(), (0, -10), 0.55)


def _tart() -> Sketch:
    """Stands on (0, 0)."""
    sketch = Sketch().solid(soft("M-32 -24H32L24 -3H-24Z", 3), CRUST, 5, 5, 0)
    for x in (-13, 0, 13):
        sketch.line(f"M{1.2 * x} -18L{x} -5", CRUST.shadow, 4)
    sketch.solid(ellipse(0, -32, 29, 22) & box(-40, -60, 80, 36), RED, 5, 5, 0)
    sketch.flat(ellipse(-10, -43, 9, 4.5).turned(-18, (-10, -43)), "#ffffff", 0.9)
    rim = union(ellipse(x, -24 - x * x / 260, 10, 8) for x in (-30, -15, 0, 15, 30))
    return sketch.solid(rim, GOLD, 3, 4.5, 0)


def _gold_tart() -> Sketch:
    """A star tells it from the plain one without colour."""
    sketch = Sketch().solid(soft("M-32 -24H32L24 -3H-24Z", 3), GOLD, 5, 5, 0)
    sketch.solid(ellipse(0, -28, 36, 12), GOLD, 4, 4.5, 0)
    return sketch.solid(star(27, 14, 5).grown(2).moved(0, -46), GOLD, 4, 4.5, 3)


def _moon() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 58), BLUE, 0, 6, 0).flat(ellipse(0, 0, 54), INK)
    sketch.flat(ellipse(-2, 0, 40) - ellipse(17, -11, 33), GOLD.body)
    return sketch.flat(star(14, 6, 5).moved(22, -12), CREAM.light)


def _plate() -> Sketch:
    """Things stand on (0, 0)."""
    sketch = Sketch().flat(ellipse(6, 26, 158, 30), INK, 0.22)
    sketch.solid(ellipse(0, 10, 150, 36), WHITE, 8, 6, 0)
    sketch.solid(ellipse(0, 0, 168, 36), WHITE, 4, 6, 0)
    sketch.stroke(ellipse(0, 0, 150, 27), BLUE.body, 6)
    return sketch.flat(ellipse(0, 1, 112, 17), WHITE.shadow, 0.55)


def _cloth() -> Sketch:
    """Over the toy's works, so that a plate there stands out. (0, 0) is the face in the mask."""
    hem = union(ellipse(x, 398, 24, 18) for x in range(-168, 169, 42))
    sketch = Sketch().solid(soft("M-166 238H166L184 398H-184Z", 8) | hem, TEAL, 10, 6, 0)
    for x in range(-168, 169, 42):
        sketch.flat(ellipse(x, 400, 6), CREAM.light)
    return sketch.line("M-150 250H150", TEAL.light, 7)


def _comb() -> Sketch:
    """Worn by whoever has chickened out. It stands on (0, 0)."""
    lobes = ((-52, 118), (-18, 146), (17, 140), (50, 112))
    comb = union(_plume(length, 33).turned(angle).moved(0.5 * angle, 14) for angle, length in lobes)
    return Sketch().solid((comb | ellipse(0, -8, 68, 30)) - ellipse(0, 62, 150, 56), RED, 12, 9, 8)


def _feather() -> Sketch:
    vane = path("M0 44C-34 20 -28 -28 8 -54C30 -22 30 20 0 44Z")
    notches = path("M-34 -8L-8 6L-34 4Z") | path("M34 -24L10 -8L34 -12Z")
    sketch = Sketch().solid(vane - notches, CREAM, 7, 5, 0)
    return sketch.line("M-3 60Q2 10 5 -30", CREAM.outline, 5)


def _full_plate() -> Sketch:
    sketch = Sketch().put(_plate(), size=0.8)
    for row in range(3):
        for place in range(3 - row):
            sketch.put(_tart(), (78 * (place + row / 2 - 1), 6 - 48 * row), 1.05)
    return sketch


def _keep_half() -> Sketch:
    sketch = Sketch().put(_plate(), (0, 34), 0.38).put(_tart(), (-24, 36), 0.8)
    sketch.put(_tart(), (36, -14), 0.6, 40)
    for y in range(-44, 30, 20):
        sketch.flat(pen(f"M12 {y}v9", 6), INK)
    return sketch


def _emblem() -> Sketch:
    sketch = Sketch().put(_hen(startled=True), (-34, 78), 1.05, -8)
    sketch.put(motifs.cream_hand(), (84, -40), 0.8, -24)
    return sketch.put(_full_plate(), (52, 98), 0.56)
