"""Slices as served, tip to the left. Each has its fruit for a skyline, and its own pattern."""

from collections.abc import Callable
from dataclasses import dataclass

from game.props.pie.slices import MOUTHFUL_SIZE
from tools.art.drawing import linear
from tools.art.kit import fruit, motifs
from tools.art.kit.figures import pen, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import COCOA, CREAM, CRUST, MOULD, PINK, WOOL, Sketch
from tools.art.shapes import Point, Shape, box, brush, ellipse, path, polygon, union

_BLUEBERRY = Material("#a4b8ff", "#5670e6", "#3a4bb8", "#1c2166")
_BLUEBERRY_JAM = Material("#5a5fd0", "#37379c", "#26257a", "#1c2166")
_APPLE = Material("#d8f78f", "#8fd14a", "#62aa36", "#2f6420")
_APPLE_FLESH = Material("#ffffff", "#fbf7c4", "#e3dc8a", "#4c8a2a")
_CHERRY_JAM = Material("#e8405a", "#b81538", "#8c0f30", "#5e0b24")
_PEACH = Material("#ffe09a", "#ffb347", "#f5863a", "#b04a26")
_PEACH_JELLY = Material("#ffc2a0", "#ff8f6b", "#ec6a52", "#a8402c")
_LEMON = Material("#fffbb8", "#ffe93d", "#f2c521", "#a87a0c")
_MERINGUE = Material("#ffe2ae", "#fffaf0", "#f0d5b4", "#a8693c")
_KIWI = Material("#c9f27a", "#6cc23a", "#4c9e2e", "#3d6420")
_BANANA = Material("#fffbe0", "#fff0a8", "#f0cf70", "#a87a2c")
_TOFFEE = Material("#c98448", "#9c5a30", "#7e4428", "#421d14")
_GRAPE = Material("#e2bcff", "#a259e0", "#7033ad", "#431a70")
_GRAPE_MOUSSE = Material("#f1dcff", "#d7aef7", "#b583e3", "#5a2a8f")
_SLUDGE = Material("#8fa040", "#667a2c", "#4c5e24", "#33401a")

_TOP = "M-196 30L84 -40Q176 -26 176 38Z"
_CUT = "M-196 30L176 38L156 122L-192 102Z"
_BASE = "M-188 102L154 120L174 44"
_LIPS = (-96, 52)  # where a mouth closes on a slice
_FRUIT_SIZE = 1.75  # it stands well clear of the wedge, which is the same for all


def _along_rim(count: int) -> list[Point]:
    """From the far corner to the near one."""
    shares = (index / (count - 1) for index in range(count))
    return [(84 + 184 * t - 92 * t * t, -40 + 28 * t + 50 * t * t) for t in shares]


def _swirl(sketch: Sketch, at: Point, size: float) -> None:
    tiers = (
        "M-40 10C-66 4 -56 -24 -32 -24H34C60 -22 64 6 38 11Q0 20 -40 10Z",
        "M-26 -12C-50 -20 -36 -42 -16 -44Q0 -48 2 -62C34 -54 52 -24 28 -15Q0 -6 -26 -12Z",
    )
    for tier in tiers:
        sketch.solid(path(tier).scaled(size).moved(*at), CREAM, 7 * size, 4, 0)


def _heap(sketch: Sketch, _: Shape) -> None:
    sketch.put(fruit.blueberry(), (14, -88), _FRUIT_SIZE)
    for x in range(-62, 110, 42):
        sketch.solid(ellipse(x, 16, 21, 19), _BLUEBERRY, 5, 4, 3)
        sketch.flat(sparkle(x + 4, 17, 8), _BLUEBERRY.outline)


def _lattice(sketch: Sketch, top: Shape) -> None:
    for angle in (28, -52):
        for offset in range(-160, 161, 52):
            strip = box(-300, offset, 600, 21).turned(angle) & top
            if strip.data:
                sketch.small(strip, CRUST)
    sketch.put(fruit.apple(), (22, -92), _FRUIT_SIZE)


def _sundae(sketch: Sketch, _: Shape) -> None:
    for x in (-60, 48):
        _swirl(sketch, (x, 12), 0.85)
    sketch.put(fruit.cherry(), (-6, -100), 1.6)


def _on_leaves(sketch: Sketch, _: Shape) -> None:
    sketch.put(fruit.peach(), (70, -82), 1.7)


def _meringue(sketch: Sketch, _: Shape) -> None:
    billows = path(
        "M-96 22C-126 10 -112 -22 -84 -28Q-66 -36 -72 -62Q-42 -58 -34 -38"
        "H90Q116 -46 112 -76C150 -56 160 20 124 26Z"
    )
    sketch.solid(billows, _MERINGUE, 9, 5, 0)
    sketch.flat(brush("M-84 6Q-44 4 -52 -38", 10), "#eeb469")
    sketch.put(fruit.lemon(), (-26, -102), _FRUIT_SIZE)


def _half_wheel(sketch: Sketch, _: Shape) -> None:
    _swirl(sketch, (14, 12), 1.1)
    sketch.put(fruit.kiwi(), (6, -92), 1.9)


def _drizzle(sketch: Sketch, top: Shape) -> None:
    for x in range(-130, 150, 44):
        sketch.flat(pen(f"M{x} 50Q{x + 4} -30 {x + 50} -100", 11) & top, _BANANA.body)
    _swirl(sketch, (10, 10), 0.9)
    sketch.put(fruit.banana(), (10, -100), _FRUIT_SIZE)


def _bunch(sketch: Sketch, _: Shape) -> None:
    sketch.put(fruit.grape(), (-30, -44), 1.8, 72)


def _sludge(sketch: Sketch, _: Shape) -> None:
    for bubble in ((-138, 20, 9), (78, -2, 15), (118, 6, 14)):
        sketch.small(ellipse(*bubble), MOULD)
    sketch.put(motifs.dirty_sock(mouth_open=False), (-22, -78), 0.72, -10)


def _lid(sketch: Sketch, _: Shape) -> None:
    for vent in ("M-70 14L-10 -2", "M-40 25L20 18"):
        sketch.flat(brush(vent, 11), CRUST.outline)
    _swirl(sketch, (70, 8), 0.95)


def _dots(radius: float) -> Shape:
    spots = ((-150, 66), (-104, 76), (-58, 64), (-14, 82), (30, 66), (74, 86), (118, 68))
    return union(ellipse(x, y, radius) for x, y in spots)


def _wedges() -> Shape:
    wedge = path("M-26 -8Q0 -2 26 -8Q20 16 0 16T-26 -8Z").scaled(1, 1.2)
    return union(wedge.turned(x % 3 * 22 - 22).moved(x, 70 + x / 24) for x in range(-146, 120, 65))


def _stripe() -> Shape:
    return polygon([(-200, 56), (170, 66), (170, 86), (-200, 74)])


@dataclass(frozen=True)
class _Kind:
    filling: Material
    topping: Callable[[Sketch, Shape], None]
    pieces: tuple[Shape, Material] | None = None  # that show in the cut side
    top: Material | None = None  # if it is not the filling
    crust: Material = CRUST
    crimps: int = 6


def _kinds() -> dict[str, _Kind]:
    return {
        "blueberry": _Kind(_BLUEBERRY_JAM, _heap, (_dots(14), _BLUEBERRY)),
        "apple": _Kind(_APPLE, _lattice, (_wedges(), _APPLE_FLESH), crimps=8),
        "cherry": _Kind(_CHERRY_JAM, _sundae, (_dots(17), CREAM), PINK, crimps=4),
        "peach": _Kind(_PEACH_JELLY, _on_leaves, (_wedges(), _PEACH), CREAM),
        "lemon": _Kind(_LEMON, _meringue, None, CREAM),
        "kiwi": _Kind(_KIWI, _half_wheel, (_stripe(), CREAM), CREAM, COCOA, 5),
        "banana": _Kind(_TOFFEE, _drizzle, (_dots(18), _BANANA), crimps=7),
        "grape": _Kind(_GRAPE_MOUSSE, _bunch, (_stripe(), _GRAPE), crimps=5),
        "sock": _Kind(_SLUDGE, _sludge, (_dots(9), MOULD), crust=WOOL, crimps=5),
        "back": _Kind(CREAM, _lid, None, CRUST),
    }


def _served(kind: _Kind, showing: Shape) -> Sketch:
    sketch, cut, top = Sketch(), path(_CUT).grown(4) & showing, path(_TOP).grown(6) & showing
    sketch.solid(cut, kind.filling, 8, 6, 0)
    if kind.pieces:
        shape, material = kind.pieces
        sketch.solid(shape & cut, material, 4, 3, 0)
    sketch.solid(pen(_BASE, 26) & showing, kind.crust, 7, 6, 0)
    sketch.solid(top, kind.top or kind.filling, 5, 6, 0)
    sketch.flat(brush("M-150 24L10 -16", 10) & showing, "#ffffff", 0.6)
    for x, y in _along_rim(kind.crimps):
        sketch.solid(ellipse(x, y, 16 + 66 / kind.crimps, 14 + 56 / kind.crimps), kind.crust, 7, 6)
    kind.topping(sketch, top & path(_TOP).moved(-26, 8).grown(8))
    return sketch


def _bitten(kind: _Kind) -> Sketch:
    """What sticks out of a mouth, with the lips at (0, 0)."""
    x, y = _LIPS
    showing = box(x, -300, 400, 600) | ellipse(x, y, 44, 76)
    sketch = _served(kind, showing)
    shade = linear((x - 44, 0), (x + 26, 0), ("#4a0f22", 0.9), ("#4a0f22", 0))
    whole = path(_TOP).grown(9) | path(_CUT).grown(7) | pen(_BASE, 32)
    sketch.fill(whole & showing.grown(3) & box(x - 50, -300, 80, 600), shade)
    return Sketch().put(sketch, (-x, -y))


def _filling(kind: _Kind) -> Sketch:
    """From straight above, tip at the top: the tray lays it in a slot when the pie is opened."""
    wedge = path("M0 -190L165 180H-165Z")
    sketch = Sketch().solid(wedge, kind.filling, 9, 6, 0)
    return sketch.solid(pen("M-140 158H140", 44), kind.crust, 8, 6, 0)


def drawings() -> dict[str, Sketch]:
    sketches = {}
    for name, kind in _kinds().items():
        sketches[f"slice_{name}"] = _served(kind, box(-400, -400, 800, 800))
        if name != "back":
            sketches[f"filling_{name}"] = _filling(kind)
        if name in fruit.FRUITS:
            sketches[f"bitten_{name}"] = Sketch().put(_bitten(kind), size=MOUTHFUL_SIZE)
    return sketches
