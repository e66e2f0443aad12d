"""The room, by lamplight."""

from game.modes.rush.games.granny.skit import FLOOR, START, TABLE
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import heart, pen, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import COCOA, CREAM, CRUST, GOLD, INK, ORANGE, PINK, Sketch
from tools.art.shapes import box, ellipse, path, polygon, union

_WOOD = Material("#a86a44", "#87502f", "#693a22", "#452316")
_CURTAIN = Material("#b8506e", "#963a5a", "#742a48", "#4d1a34")
_LAMPLIGHT = "#ffd98a"
_BOARDS = "#bd8a5c", "#d6a672"  # far and near
_RUG_RINGS = ("#b98078", "#d4ab88") * 3
_DADO = 280
_GAZE_REACH = 440
_RUNNER_WIDTH, _RUNNER_LENGTH = 130, START - FLOOR + 8


def parlour() -> Sketch:
    sketch = Sketch()
    _wall(sketch)
    sketch.put(_window(), (250, 240), 0.85).put(_clock(), (1770, TABLE), 0.72)
    for x, y, hair in ((1530, 210, CRUST), (1640, 200, COCOA)):
        sketch.put(_portrait(hair), (x, y), 0.75)
    sketch.flat(box(0, 0, 1920, TABLE), "#4d2444", 0.3)  # or it would compete with Granny
    for x in (530, 1390):
        sketch.put(_lamp(), (x, TABLE))
    sketch.flat(
        box(560, 0, 800, TABLE), radial((960, 200), 380, (_LAMPLIGHT, 0.4), (_LAMPLIGHT, 0))
    )
    _floor(sketch)
    _table(sketch)
    return sketch


def _wall(sketch: Sketch) -> None:
    sketch.flat(box(0, 0, 1920, TABLE), linear((0, 0), (0, TABLE), "#55284e", "#7a3c62"))
    for x in range(0, 1920, 120):
        sketch.flat(box(x + 30, 0, 60, _DADO), "#ffffff", 0.04)
        for y in range(40, _DADO, 100):
            sketch.flat(heart(11).moved(x + 60, y), PINK.body, 0.2)
    sketch.flat(box(0, _DADO, 1920, TABLE - _DADO), _WOOD.body)
    for x in range(12, 1920, 160):
        sketch.stroke(box(x, _DADO + 28, 136, 90, 6), _WOOD.shadow, 5)
    sketch.fill(box(0, _DADO - 6, 1920, 16), _WOOD.light)


def _window() -> Sketch:
    pane = box(-110, -170, 220, 240, 10)
    sketch = Sketch().flat(pane, linear((0, -170), (0, 70), "#1f2460", "#4a4c9c"))
    sketch.flat(ellipse(36, -20, 30) - ellipse(50, -30, 26), GOLD.light)
    for x, y in ((-40, -30), (-24, 36), (60, 40)):
        sketch.flat(sparkle(x, y, 8), GOLD.light)
    sketch.stroke(pane, _WOOD.light, 12)
    sketch.flat(box(-4, -170, 8, 240) | box(-110, -66, 220, 8), _WOOD.light)
    for side in (-1, 1):
        drape = path("M40 -190H150V110H96Q104 50 116 10Q50 -60 40 -190Z").scaled(side, 1)
        sketch.solid(drape, _CURTAIN, 10, 4, 0).small(
            pen(f"M{side * 114} 12H{side * 150}", 10), GOLD
        )
    return sketch


def _clock() -> Sketch:
    sketch = Sketch().solid(box(-50, -170, 100, 170), _WOOD, 8, 4, 0)
    sketch.solid(box(-64, -274, 128, 124, 40), _WOOD, 8, 4, 0).small(ellipse(0, -212, 44), CREAM)
    sketch.flat(pen("M0 -244V-212L20 -200", 5), INK).flat(
        box(-28, -136, 56, 116, 24), _WOOD.outline
    )
    return sketch.small(pen("M0 -132L6 -62", 6) | ellipse(7, -54, 16), GOLD)


def _portrait(hair: Material) -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 62, 76), CRUST, 5, 4, 0)
    return sketch.flat(ellipse(0, 0, 49, 63), "#d9b8a0").put(motifs.face(hair), (0, 4), 0.85)


def _lamp() -> Sketch:
    sketch = Sketch().flat(
        ellipse(0, -190, 230), radial((0, -190), 230, (_LAMPLIGHT, 0.6), (_LAMPLIGHT, 0))
    )
    sketch.small(pen("M0 0V-160", 12), _WOOD)
    for x in range(-66, 67, 12):
        sketch.flat(pen(f"M{x} -152v18", 4), ORANGE.body)
    shade = path("M-36 -236H36Q44 -186 72 -150H-72Q-44 -186 -36 -236Z")
    sketch.fill(shade, linear((0, -236), (0, -150), "#ffcf7a", "#fff0b8"), CRUST.outline, 4)
    return sketch.line("M-14 -232Q-16 -190 -26 -154", CRUST.body, 3).line(
        "M14 -232Q16 -190 26 -154", CRUST.body, 3
    )


def _floor(sketch: Sketch) -> None:
    sketch.flat(box(0, TABLE, 1920, 1080 - TABLE), linear((0, FLOOR), (0, 1080), *_BOARDS))
    for row, y in enumerate(range(FLOOR + 44, 1080, 62)):
        sketch.flat(box(0, y, 1920, 3), _WOOD.body, 0.4)
        for x in range(130 * (row % 3) + 60, 1900, 390):
            sketch.flat(box(x, y, 3, min(62, 1080 - y)), _WOOD.body, 0.3)
    for ring, colour in enumerate(_RUG_RINGS):
        sketch.flat(ellipse(960, 700, 720 - 64 * ring, 235 - 28 * ring), colour)


def _table(sketch: Sketch) -> None:
    sketch.flat(
        box(0, FLOOR - 10, 1920, 50), linear((0, FLOOR), (0, FLOOR + 40), (INK, 0.4), (INK, 0))
    )
    hem = union(ellipse(x, FLOOR - 16, 22, 16) for x in range(20, 1920, 40)) & box(0, 0, 1920, 1080)
    sketch.flat(hem | box(0, TABLE, 1920, FLOOR - TABLE - 14), "#d9b9a6")
    sketch.flat(box(0, TABLE, 1920, 34), "#f3dcc2").flat(box(0, TABLE, 1920, 4), _WOOD.outline)
    for x in range(20, 1920, 40):
        sketch.flat(ellipse(x, FLOOR - 15, 5), _WOOD.shadow)


def runner() -> Sketch:
    """A strip of carpet, hanging from (0, 0), whose pattern points to the cake."""
    carpet = box(-_RUNNER_WIDTH / 2, 8, _RUNNER_WIDTH, _RUNNER_LENGTH, 8)
    sketch = Sketch()
    sketch.fill(carpet, _CURTAIN.shadow, _CURTAIN.outline, 4)
    sketch.stroke(carpet.grown(-12), CRUST.shadow, 3)
    for y in range(60, _RUNNER_LENGTH - 20, 64):
        sketch.flat(pen(f"M-30 {y + 12}L0 {y - 10}L30 {y + 12}", 10), _CURTAIN.body)
    return sketch


def gaze() -> Sketch:
    """The light of her stare, spreading from her eyes at (0, 0)."""
    light = radial((0, 0), _GAZE_REACH, GOLD.light, (GOLD.light, 0.6), (GOLD.light, 0))
    fan = polygon([(0, 0), (_GAZE_REACH, 60), (_GAZE_REACH, 178), (0, 178)])
    return Sketch().flat(fan | fan.mirrored(), light)


def edge_spotlight() -> Sketch:
    """Where that stare falls on somebody."""
    light = radial((0, 0), 175, GOLD.light, (GOLD.light, 0.8), (GOLD.light, 0.5), (GOLD.light, 0))
    return Sketch().flat(ellipse(0, 0, 175), light)
