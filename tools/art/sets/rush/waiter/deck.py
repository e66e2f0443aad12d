"""The sun deck, with the sea behind it and the buffet in front."""

from game.modes.rush.skit import COUNTER
from tools.art.drawing import linear
from tools.art.kit.figures import pen, puff
from tools.art.kit.sketch import BLUE, CRUST, GOLD, GREEN, PINK, RED, SLATE, TEAL, WHITE, Sketch
from tools.art.shapes import box, brush, ellipse, path, polygon, union

_HORIZON, _PLANKS = 600, 850
_SKY_TOP, _SKY_LOW = "#2f86e0", "#7ccaf5"
_SCREEN = box(0, 0, 1920, 1080)


def deck() -> Sketch:
    sketch = Sketch().flat(
        box(0, 0, 1920, _HORIZON), linear((0, 0), (0, _HORIZON), _SKY_TOP, _SKY_LOW)
    )
    for x, y, across in ((420, 578, 150), (1130, 578, 200), (1560, 250, 90), (640, 270, 70)):
        cloud = puff(x, y, across, 26, 34, 13) & box(0, 0, 1920, y + 22)
        sketch.flat(cloud, "#ffffff", 0.2)
    sketch.put(_island(), (1500, _HORIZON)).put(_yacht(), (700, _HORIZON))
    _sea(sketch)
    _bunting(sketch)
    _planks(sketch)
    _funnel(sketch)
    _buffet(sketch)
    return sketch


def _island() -> Sketch:
    sketch = Sketch().flat(path("M-190 2Q-90 -70 -20 -40Q70 -90 200 2Z"), "#6cc5b4")
    sketch.flat(brush("M60 -40Q62 -100 86 -130", 12, 1, 0.6), "#6cb0a8")
    for leaf in ("q-40 -26 -66 12", "q-16 -44 -48 -36", "q24 -40 54 -24", "q46 -8 56 30"):
        sketch.flat(brush(f"M86 -130{leaf}", 18), "#5cc0a4")
    return sketch


def _yacht() -> Sketch:
    return Sketch().flat(path("M0 -8V-74L42 -8Z") | path("M-6 -8V-58L-34 -8Z"), "#ffffff", 0.8)


def _sea(sketch: Sketch) -> None:
    water = linear((0, _HORIZON), (0, _PLANKS), "#1f8fd6", "#35c4dc")
    sketch.flat(box(0, _HORIZON, 1920, _PLANKS - _HORIZON), water)
    for row, y in enumerate(range(_HORIZON + 24, _PLANKS - 20, 44)):
        wide = 18 + 5 * row
        for x in range(40 + 97 * row % 230, 1800, 290):
            sketch.flat(
                brush(f"M{x} {y}q{wide / 2} 9 {wide} 0q{wide / 2} 9 {wide} 0", 5), "#ffffff", 0.4
            )


def _bunting(sketch: Sketch) -> None:
    def sag(x: float) -> float:
        return 62 - 54 * (x % 960 / 480 - 1) ** 2

    sketch.flat(pen("M4 8Q480 116 960 8Q1440 116 1916 8", 4), "#ffffff")
    colours = RED, WHITE, GOLD, TEAL, PINK, GREEN
    for number, x in enumerate(range(14, 1900, 80)):
        flag = polygon([(x, sag(x)), (x + 52, sag(x + 52)), (x + 26, sag(x + 26) + 52)])
        sketch.flat(flag, colours[number % len(colours)].body, 0.85)


def _planks(sketch: Sketch) -> None:
    sketch.flat(box(0, _PLANKS, 1920, COUNTER - _PLANKS), "#f3cf94")
    for x in range(0, 1921, 96):
        seam = pen(f"M{x} {_PLANKS}L{x + (x - 960) / 6} {COUNTER}", 3)
        sketch.flat(seam & _SCREEN, CRUST.shadow, 0.45)
    sketch.flat(box(0, _PLANKS - 8, 1920, 14), "#f4fbff")


def _funnel(sketch: Sketch) -> None:
    """On its deckhouse, at the left edge."""
    funnel = path("M0 300H78L124 640H0Z")
    sketch.solid(funnel, RED, 14, 4, 0).flat(funnel & box(0, 298, 200, 60), SLATE.body)
    sketch.flat(funnel & box(0, 400, 200, 34), "#ffffff")
    sketch.flat(
        (puff(40, 250, 26, 14, 20, 7) | puff(70, 196, 14, 8, 14, 7)) & _SCREEN, "#ffffff", 0.7
    )
    sketch.solid(box(-40, 620, 172, 260, 24) & _SCREEN, WHITE, 12, 4, 0)
    sketch.small(ellipse(56, 720, 36), GOLD).solid(ellipse(56, 720, 25), BLUE, 5, 3, 4)


def _buffet(sketch: Sketch) -> None:
    sketch.flat(box(0, COUNTER, 1920, 1080 - COUNTER), BLUE.outline)
    for x in range(0, 1920, 96):
        sketch.flat(box(x, COUNTER, 48, 1080 - COUNTER), BLUE.shadow)
    frill = union(ellipse(x, COUNTER + 22, 24, 20) for x in range(24, 1920, 48))
    sketch.flat(frill | box(0, COUNTER, 1920, 22), "#ffffff")
    sketch.flat(box(0, COUNTER - 2, 1920, 4), WHITE.outline)
