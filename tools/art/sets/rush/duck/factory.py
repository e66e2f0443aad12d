"""The factory floor: pipes, vats and ovens along the wall, and the belt in front."""

from game.modes.rush.games.duck.skit import BELT
from tools.art.drawing import linear
from tools.art.kit import motifs
from tools.art.kit.figures import beads, pen
from tools.art.kit.material import Material
from tools.art.kit.sketch import GOLD, PINK, RED, SLATE, STEEL, WHITE, Sketch
from tools.art.sets.rush.shared import pie
from tools.art.shapes import box, ellipse, path, union

_MINT = Material("#d6fbe9", "#8fdfc0", "#62c2a6", "#3a8f80")
_HAZE = "#d2f5e6"
_TILES_FROM = 470
# About as bright as a head or a glove, so that their coming and going does not flash.
_TILE, _GROUT = "#4a9f94", "#58aca0"


def draw_all() -> None:
    factory().save("rush/duck/set")
    edge_rack().save("rush/duck/edge_rack")


def factory() -> Sketch:
    sketch = Sketch().flat(box(0, 0, 1920, BELT), linear((0, 0), (0, BELT), "#8fdcc4", "#c4f2de"))
    for x in (560, 960, 1360):
        sketch.put(_window(), (x, 250))
    for pipe in ("M-20 130H250Q300 130 300 180V260", "M1940 130H1670Q1620 130 1620 180V230"):
        sketch.solid(pen(pipe, 44), STEEL, 8, 4, 0)
    sketch.put(_cog(70), (70, 290)).put(_cog(46), (1850, 250)).put(_cog(62), (1830, 360))
    sketch.put(_vat(), (300, _TILES_FROM)).put(_oven(), (1620, _TILES_FROM))
    sketch.small(box(440, 440, 1030, 16, 8), STEEL)
    for x in range(540, 1420, 210):
        sketch.put(pie(), (x, 418), 0.4)
    sketch.flat(box(0, 0, 1920, _TILES_FROM), _HAZE, 0.5)  # so that the robot stands out
    _tiles(sketch)
    sketch.solid(box(-10, 34, 1940, 30), STEEL, 7, 4, 0)
    for x in range(40, 1920, 80):
        sketch.flat(ellipse(x, 48, 4), STEEL.outline, 0.6)
    _belt(sketch)
    return sketch


def edge_rack() -> Sketch:
    """Pies in waiting. It stands on (0, 0)."""
    frame = box(-104, -256, 208, 256, 12)
    sketch = Sketch().solid(frame, _MINT, 8, 4, 0).flat(frame.grown(-14), _MINT.shadow)
    for y in (-172, -94, -16):
        sketch.put(pie(), (-45, y - 26), 0.48).put(pie(), (45, y - 26), 0.48)
        sketch.small(box(-108, y, 216, 12, 5), STEEL)
    return sketch.flat(frame.grown(4), _HAZE, 0.35)


def _window() -> Sketch:
    pane = path("M-130 130V-30C-130 -190 130 -190 130 -30V130Z")
    sketch = Sketch().solid(pane.grown(12), _MINT, 4, 4, 0)
    sketch.flat(pane, linear((0, -150), (0, 130), "#9fdcf7", "#f2fdff"))
    bars = box(-48, -160, 9, 290) | box(40, -160, 9, 290) | box(-130, -30, 260, 9)
    return sketch.flat(pane & (bars | box(-130, 50, 260, 9)), _MINT.shadow)


def _cog(radius: float) -> Sketch:
    wheel = union([ellipse(0, 0, radius), *beads(radius, radius / 5, 9)])
    return Sketch().solid(wheel - ellipse(0, 0, radius / 3), GOLD, 6, 4, 0)


def _vat() -> Sketch:
    sketch = Sketch().solid(box(-120, -250, 240, 260, 50), STEEL, 16, 5, 6)
    sketch.small(box(-128, -60, 256, 18, 8), _MINT).small(ellipse(0, -150, 66), _MINT)
    return sketch.small(ellipse(0, -150, 52), PINK).put(motifs.dollop(), (0, -116), 0.6)


def _oven() -> Sketch:
    sketch = Sketch().solid(box(-130, -270, 260, 280, 30), _MINT, 14, 5, 5)
    sketch.fill(box(-96, -170, 192, 130, 22), "#ffc680", STEEL.outline, 6)
    sketch.put(pie(), (0, -88), 0.6)
    for x in (-66, 0, 66):
        sketch.small(ellipse(x, -220, 22), WHITE).flat(pen(f"M{x} -220l{x / 6} -13", 5), RED.body)
    return sketch


def _tiles(sketch: Sketch) -> None:
    height = BELT - _TILES_FROM
    sketch.flat(box(0, _TILES_FROM, 1920, height), _TILE)
    for row, y in enumerate(range(_TILES_FROM, BELT, 58)):
        sketch.flat(box(0, y, 1920, 3), _GROUT)
        joints = (box(x, y, 3, 58) for x in range(60 * (row % 2), 1920, 120))
        sketch.flat(union(joints), _GROUT)
    sketch.small(box(-10, _TILES_FROM - 6, 1940, 16), _MINT)


def _belt(sketch: Sketch) -> None:
    sketch.flat(box(0, BELT, 1920, 940 - BELT), linear((0, BELT), (0, 940), "#5f6f9c", "#7c8db8"))
    for x in range(0, 1921, 64):
        sketch.flat(pen(f"M{x} {BELT}L{x + (x - 960) / 14} 940", 4), SLATE.shadow, 0.3)
    sketch.small(box(-10, BELT - 2, 1940, 14), STEEL)
    sketch.flat(box(0, 1040, 1920, 40), SLATE.body).solid(box(-10, 936, 1940, 104), STEEL, 10, 4, 0)
    for x in range(0, 1960, 80):
        sketch.flat(ellipse(x, 948, 3), STEEL.outline, 0.6)
