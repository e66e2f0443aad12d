"""Cakes, and icing. It is pink, as white cream on a head means a pie."""

from game.engine.setup import KIDS
from game.modes.rush.games.band.cakes import (
    BLOB_WIDTH,
    CHEF_CAKE_WIDTH,
    HINT_CAKE_WIDTH,
    cake_width,
)
from tools.art.kit.figures import pen, scalloped
from tools.art.kit.material import Material
from tools.art.kit.sketch import BLUE, COCOA, CRUST, GOLD, ORANGE, PINK, STEEL, WHITE, Sketch
from tools.art.shapes import box, ellipse, path, union

ICING = Material("#fff0f6", "#ffb3d1", "#f27fb0", PINK.outline)

_MESS = Material("#ffb3d1", "#ff77ad", "#e04a8c", "#6e1442")
_DOILY_A_BALLOON = 9


def draw_all() -> None:
    for make in (blob, worn_splodge, worn_swirl, worn_candle, arrow, edge_cover):
        make().save(f"rush/band/{make.__name__}")
    bag(44).save("rush/band/worn_bag")
    bag(30).save("rush/band/worn_bag_squeezed")
    for balloons in range(4):
        doily(BLOB_WIDTH / 2 + _DOILY_A_BALLOON * balloons).save(f"rush/band/doily_{balloons}")
    widths = {cake_width(players + 1) for players in range(len(KIDS))}
    for width in (*widths, CHEF_CAKE_WIDTH, HINT_CAKE_WIDTH):
        cake(width).save(f"rush/band/cake_{width}")
    Sketch().put(_piped(_MESS), (-22, 46), 0.85).put(bag(44), (-8, -4), 0.6, 55).save(
        "icon/rush/band"
    )


def cake(width: float) -> Sketch:
    """The middle of its top is at (0, 0)."""
    left = -width / 2 + 6
    sketch = Sketch().small(box(left - 4, 50, width - 4, 13, 6), GOLD)
    sponge = box(left, 0, width - 12, 54, 12)
    sketch.solid(sponge, CRUST, 5, 4, 0).flat(box(left + 2, 36, width - 16, 7), "#fff6e2")
    drips = (
        pen(f"M{x} 10v{8 + x % 3 * 4}", 17) for x in range(round(left) + 18, -round(left) - 12, 25)
    )
    glaze = union([box(left - 2, -24, width - 8, 44, 18), *drips])
    return sketch.solid(glaze, COCOA, 5, 4, 0)


def _piped(icing: Material) -> Sketch:
    sketch = Sketch().solid(scalloped(29, 13, 8).scaled(1, 0.5).moved(0, -4), icing, 5, 4.5, 0)
    sketch.solid(
        path("M-26 -14C-40 -36 -14 -40 0 -42C24 -44 40 -28 26 -16Q0 -4 -26 -14Z"), icing, 5, 4.5, 0
    )
    return sketch.solid(
        path("M-15 -34C-22 -48 -4 -50 0 -64C14 -58 24 -42 14 -35Q0 -28 -15 -34Z"), icing, 4, 4.5, 0
    )


def blob() -> Sketch:
    return _piped(ICING)


def worn_swirl() -> Sketch:
    """With a white edge, to be counted on hair of any colour."""
    edge = path("M0 -58L26 -26L38 -2Q0 22 -38 -2L-26 -28Z").grown(11).moved(0, 20)
    return Sketch().flat(edge, "#ffffff").put(_piped(_MESS), (0, 20))


def worn_splodge() -> Sketch:
    """Flat and running, so that it differs from a neat blob by its shape."""
    runs = (pen(f"M{x} 0V{length}", 16) for x, length in ((-22, 40), (2, 72), (24, 28)))
    mess = union([ellipse(0, 0, 42, 17), ellipse(-14, -12, 14), ellipse(18, -10, 10), *runs])
    return Sketch().solid(mess.grown(4).grown(-4), _MESS, 5, 4.5, 3)


def doily(reach: float) -> Sketch:
    lace = scalloped(40, 9, 14).scaled(reach / 42, 0.62)
    sketch = Sketch()
    sketch.fill(lace - ellipse(0, 0, reach - 12, 15), "#ffffff", WHITE.outline, 2)
    return sketch


def bag(girth: float) -> Sketch:
    """Its tip is at (0, 0)."""
    cloth = path(f"M-11 -18L{-girth} -76Q{-girth} -108 0 -110Q{girth} -108 {girth} -76L11 -18Z")
    sketch = Sketch().small(path("M0 -104L-20 -130Q0 -122 20 -130Z"), WHITE)
    sketch.solid(cloth, WHITE, 7, 5, 0)
    for y in (-84, -54):
        sketch.flat(cloth.grown(-2.5) & pen(f"M-50 {y}Q0 {y + 16} 50 {y - 8}", 15), _MESS.shadow)
    return sketch.small(path("M-6 0H6L14 -24H-14Z"), GOLD)


def worn_candle() -> Sketch:
    wax = box(-10, -62, 20, 84, 5)
    sketch = Sketch().small(wax, BLUE)
    for y in (-44, -20):
        sketch.flat(wax.grown(-2) & pen(f"M-12 {y + 6}L12 {y - 6}", 8), "#ffffff")
    flame = path("M0 -64C-26 -70 -10 -94 2 -110C8 -94 24 -70 0 -64Z")
    return sketch.small(flame, ORANGE).flat(flame.scaled(0.55, about=(0, -68)), GOLD.light)


def arrow() -> Sketch:
    return Sketch().small(path("M-8 -12H8V8H20L0 32L-20 8H-8Z"), GOLD)


def edge_cover() -> Sketch:
    """A long silver dome for the chef's cake."""
    half = CHEF_CAKE_WIDTH / 2 + 16
    dome = box(-half, -72, 2 * half, 300, 90) & box(-half, -80, 2 * half, 136)
    sketch = Sketch().solid(dome, STEEL, 12, 5, 8)
    for x in (-330, 330):
        sketch.small(ellipse(x, -84, 20, 15), GOLD)
    for x in range(-400, 401, 100):
        sketch.line(f"M{x - 40} 0Q{x} 36 {x + 40} 0", STEEL.shadow, 6)
    return sketch.small(box(-half - 10, 48, 2 * half + 20, 16, 8), GOLD)
