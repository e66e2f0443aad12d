"""A lilac patisserie, with Paris outside."""

from game.modes.rush.games.band.skit import (
    CAKE_WIDTH,
    CHEF_CAKE_Y,
    COUNTER,
    COUNTER_FRONT,
    OWN_CAKE_Y,
)
from tools.art.drawing import linear
from tools.art.kit import motifs
from tools.art.kit.figures import pen
from tools.art.kit.material import Material
from tools.art.kit.sketch import GOLD, INK, PINK, TEAL, WHITE, Sketch
from tools.art.sets.rush.band.props import cake
from tools.art.shapes import box, ellipse, path, union

_LILAC = Material("#efe2ff", "#d3bdf5", "#b79be6", "#7c5cb8")
_BENCH = CHEF_CAKE_Y + 10  # the far edge of the chef's
_MACARONS = PINK, TEAL, GOLD, WHITE


def draw_all() -> None:
    patisserie().save("rush/band/set")


def patisserie() -> Sketch:
    sketch = Sketch().flat(
        box(0, 0, 1920, COUNTER), linear((0, 0), (0, _BENCH), "#c4a8f0", "#ddc9fa")
    )
    for x in range(0, 1920, 96):
        sketch.flat(box(x, 0, 30, _BENCH), "#ffffff", 0.16)
    sketch.put(_shelves(), (1060, -30))
    sketch.flat(box(0, 0, 1920, _BENCH), "#d5bff6", 0.55)  # or its cakes would look like a rhythm
    sketch.put(_window(), (250, 400)).put(_macaron_tower(), (1730, _BENCH - 20))
    sketch.flat(box(0, 0, 1920, _BENCH), "#d5bff6", 0.4)  # so that the chef stands out
    _awning(sketch)
    _bench(sketch)
    _counter(sketch)
    sketch.put(cake(CAKE_WIDTH, 46), (960, CHEF_CAKE_Y))
    sketch.put(cake(CAKE_WIDTH, 62), (960, OWN_CAKE_Y))
    return sketch


def _window() -> Sketch:
    pane = box(-150, -210, 300, 210) | ellipse(0, -210, 150, 110)
    sketch = Sketch().flat(pane, linear((0, -320), (0, 0), "#8fcdf7", "#ffe6f0"))
    tower = path("M0 -270C6 -140 30 -70 72 0H36C26 -54 -26 -54 -36 0H-72C-30 -70 -6 -140 0 -270Z")
    sketch.flat(tower | box(-48, -70, 96, 10) | box(-24, -140, 48, 9), _LILAC.outline)
    sketch.flat(pen("M-116 -150h50M-96 -166h14M56 -110h56", 24), "#ffffff", 0.8)
    sketch.stroke(pane, "#ffffff", 16)
    return sketch


def _shelves() -> Sketch:
    sketch = Sketch()
    for place, x in enumerate(range(-480, 481, 160)):
        icing = _MACARONS[place % len(_MACARONS)]
        sketch.small(path(f"M{x - 8} 214h16l18 22h-52Z"), WHITE)
        sketch.small(box(x - 42, 170, 84, 42, 8), icing).small(box(x - 54, 208, 108, 9, 4), WHITE)
        sketch.small(box(x - 26, 142, 52, 30, 8), icing).put(motifs.cherry(), (x, 132), 0.45)
    return sketch.small(box(-570, 236, 1140, 14, 6), WHITE)


def _macaron_tower() -> Sketch:
    sketch = Sketch()
    for row in range(5):
        for place in range(5 - row):
            x, y = 46 * place + 23 * row - 92, -30 - 34 * row
            sketch.small(box(x - 22, y - 16, 44, 32, 14), _MACARONS[(row + place) % len(_MACARONS)])
            sketch.flat(box(x - 21, y - 3, 42, 6), "#fff6e2")
    return sketch


def _awning(sketch: Sketch) -> None:
    lace = union([box(0, 0, 1920, 26), *(ellipse(x, 26, 32, 22) for x in range(32, 1920, 64))])
    sketch.flat(lace.moved(0, 8), INK, 0.1).flat(lace, "#ffffff")
    sketch.flat(union(ellipse(x, 28, 7) for x in range(32, 1920, 64)), _LILAC.shadow)


def _bench(sketch: Sketch) -> None:
    """In two steps, with a cake on each."""
    sketch.flat(
        box(0, _BENCH, 1920, COUNTER - _BENCH),
        linear((0, _BENCH), (0, COUNTER), "#9877d4", "#c4a8f0"),
    )
    for y in (_BENCH, OWN_CAKE_Y + 26):
        sketch.flat(box(0, y, 1920, 44), "#faf5ff").small(box(-10, y + 42, 1940, 12), _LILAC)


def _counter(sketch: Sketch) -> None:
    sketch.flat(box(0, COUNTER, 1920, 120), linear((0, COUNTER), (0, 960), "#e6daf8", "#fdfaff"))
    for x in range(60, 1920, 330):
        sketch.line(f"M{x} {COUNTER + 14}q50 20 30 44t70 46", "#d9cbf0", 5)
    sketch.small(box(-10, COUNTER - 2, 1940, 10), _LILAC)
    sketch.flat(box(0, 960, 1920, 120), _LILAC.outline)
    for x in range(0, 1920, 48):
        sketch.flat(box(x, 960, 20, 120), "#8d6ec8")
    sketch.small(box(-10, COUNTER_FRONT, 1940, 14), GOLD)
