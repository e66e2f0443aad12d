"""The cake that the Socks are after. Each bite takes a piece of it, and a candle."""

from tools.art.drawing import Drawing, radial
from tools.art.kit import toppings, whip
from tools.art.kit.figures import scalloped
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, ellipse, path, union

_BITES = ((74, -62, 28), (-58, -104, 27), (54, -112, 32), (-76, -42, 36))  # x, y and radius
_CANDLES = (
    (0, -106, BLUE),
    (-17, -112, GREEN),
    (17, -112, GOLD),
    (-36, -106, RED),
    (36, -106, PURPLE),
)


def drawings() -> dict[str, Drawing]:
    stages: dict[str, Drawing] = {f"cake_{bites}": cake(bites) for bites in range(len(_CANDLES))}
    return stages | {f"cake_{len(_CANDLES)}": _crumbs(), "cake_sign": _sign()}


def cake(bites: int) -> Sketch:
    eaten = [scalloped(r, r * 0.36, 9).moved(x, y) for x, y, r in _BITES[:bites]]
    sketch = _plate()
    for radius, foot, height in ((72, -6, 50), (50, -62, 46)):
        _tier(sketch, radius, foot, height, eaten)
    for index, (x, _, _) in enumerate(_BITES[:bites]):
        sketch.put(toppings.crumb(), (x * 0.95, 10 + index * 4), 0.5, index * 70)
    standing = _CANDLES[: len(_CANDLES) - bites]
    for x, y, wax in sorted(standing, key=lambda candle: candle[1]):
        sketch.solid(box(x - 5, y - 30, 10, 32, 4), wax, 2, 2.5, 0).put(_flame(), (x, y - 32))
    return sketch


def _sign() -> Sketch:
    """It points down at (0, 0), where the cake is hidden."""
    pin = ellipse(0, -70, 46) | path("M-26 -36L0 0L26 -36Z")
    sketch = Sketch().solid(pin.grown(5), GOLD, 4, 4, 0).flat(ellipse(0, -70, 42), WHITE.light)
    return sketch.put(cake(0), (0, -44), 0.39)


def _tier(sketch: Sketch, radius: float, foot: float, height: float, eaten: list[Shape]) -> None:
    def left_of(shape: Shape) -> Shape:
        return shape - union(eaten) if eaten else shape

    depth, top = radius * 0.3, foot - height
    lid = ellipse(0, top, radius, depth)
    body = union([lid, box(-radius, top, 2 * radius, height), ellipse(0, foot, radius, depth)])
    sketch.solid(left_of(body), CRUST, 7, 4, 0)
    jam = ellipse(0, foot - 9, radius + 2, depth) - ellipse(0, foot - 17, radius + 6, depth)
    sketch.flat(left_of(jam & body.grown(-2)), RED.body)
    shares = (-0.84, -0.52, -0.18, 0.18, 0.52, 0.84)
    drips = (
        ellipse(radius * share, top + depth * (1 - share**2) + 5, radius * 0.19, 11 + index % 2 * 4)
        for index, share in enumerate(shares)
    )
    sketch.solid(left_of(union([lid, *drips])), PINK, 4, 3.5, 0)
    sketch.flat(left_of(ellipse(-2, top - 1, radius - 8, depth - 5)), PINK.light)
    for bite in eaten:
        crumb = left_of(bite.grown(8) & body)
        sketch.fill(crumb, CREAM.shadow, CRUST.outline, 3)


def _plate() -> Sketch:
    sketch = Sketch().flat(ellipse(4, 8, 96, 36), INK, 0.25)
    sketch.solid(ellipse(0, 0, 90, 33), TEAL, 4, 4, 0)
    return sketch.flat(ellipse(0, -2, 79, 26), WHITE.body)


def _flame() -> Sketch:
    sketch = Sketch().flat(ellipse(0, -9, 18), radial((0, -9), 18, GOLD.light, (GOLD.light, 0)))
    sketch.fill(path("M0 0C-11 -3 -6 -13 0 -21C6 -13 11 -3 0 0Z"), GOLD.body, ORANGE.shadow, 2)
    return sketch.flat(ellipse(0, -6, 2.5, 4), WHITE.light)


def _crumbs() -> Sketch:
    sketch = _plate().flat(ellipse(-14, 0, 34, 10) | ellipse(22, -8, 22, 7), PINK.light)
    for index, at in enumerate(((-52, -4), (-22, 10), (48, 2), (14, 14), (-6, -16), (60, -10))):
        sketch.put(toppings.crumb(), at, 0.5 + index % 3 * 0.15, index * 50)
    sketch.put(whip.heap(0), (-26, -6), 0.8)
    sketch.solid(box(-5, -30, 10, 32, 4).turned(58).moved(14, -2), BLUE, 2, 2.5, 0)
    return sketch.line("M42 -22c14 -12 -8 -20 6 -36", COCOA.light, 4)
