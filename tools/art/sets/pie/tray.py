"""The tray, the marks on its rim, and the signs round it."""

from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import letter, scalloped, soft, star
from tools.art.kit.sketch import BLUE, CREAM, CRUST, GOLD, INK, STEEL, TEAL, Sketch
from tools.art.shapes import blob, box, ellipse, path, polar, polygon, union

_RADIUS = 400  # of the pie as it is drawn; game/props/pie/tray.py scales it
_SLOT_COUNTS = range(13, 26, 3)
_MARK_COLOURS = ("#fff3a0", "#ffffff", "#ffc6dc", "#c8f5b0")


def _tray() -> Sketch:
    rim = scalloped(408, 18, 72).scaled(1, 0.4)
    sketch = Sketch().flat(ellipse(8, 18, 432, 176), INK, 0.2)
    sketch.fill(rim.moved(0, 9), BLUE.shadow, BLUE.outline, 5)
    sketch.fill(rim, linear((-200, -190), (200, 190), TEAL.light, BLUE.body), BLUE.outline, 5)
    well = ellipse(0, -6, 366, 131)
    sketch.fill(well, STEEL.shadow, BLUE.outline, 4)
    return sketch.flat(well.grown(-2) & well.moved(4, 14), "#e6eef9")


def _top(count: int) -> Sketch:
    """A face-down slice from straight above, pointing along x. The game turns and tips it."""
    half = 180 / count
    wedge = polygon([(0, 0), polar(600, -half), polar(600, half)]) & ellipse(0, 0, _RADIUS - 14)
    sketch = Sketch()
    baked = radial((0, 0), _RADIUS, "#e8973c", "#ffd68c", "#ffe2a6", "#eb9f45")
    sketch.fill(wedge, baked, CRUST.outline, 6)
    for reach, turn in (
        (130, 0.2),
        (168, -0.4),
        (204, 0.35),
        (236, -0.2),
        (322, 0.6),
        (330, -0.55),
    ):
        sketch.flat(ellipse(reach, 0, 5).turned(turn * half), "#d98434")
    bumps = 4 if count < 19 else 3
    width = _RADIUS * half / 57 / bumps
    angles = [half * ((2 * index + 1) / bumps - 1) for index in range(bumps)]
    crimps = [ellipse(_RADIUS - 24, 0, 28, width * 1.08).turned(angle) for angle in angles]
    sketch.fill(union(crimps), "#eb9f45", CRUST.outline, 5)
    for angle in angles:
        sketch.flat(ellipse(_RADIUS - 26, 0, 14, width * 0.55).turned(angle), "#ffe0a3")
    return sketch


def _mark(slot: int) -> Sketch:
    """Five shapes in four colours: a child who knows no numerals still has "the pink heart"."""
    heart = "M0 -19C14 -36 38 -20 29 2Q20 20 0 30Q-20 20 -29 2C-38 -20 -14 -36 0 -19Z"
    shapes = (
        ellipse(0, 0, 27),
        star(31, 22).grown(3),
        box(-25, -24, 50, 48, 8),
        path(heart),
        soft("M0 -27L30 0L0 27L-30 0Z", 4),
    )
    sketch = Sketch()
    sketch.fill(shapes[slot % len(shapes)], _MARK_COLOURS[slot % 4], BLUE.outline, 4)
    digits = str(slot + 1)
    for index, digit in enumerate(digits):
        numeral = letter(digit, 29).scaled(0.86 if len(digits) > 1 else 1, 1)
        sketch.flat(numeral.moved((index - (len(digits) - 1) / 2) * 20, 0), INK)
    return sketch


def _crumb() -> Sketch:
    return Sketch().small(blob([(-12, -8), (2, -14), (14, -4), (9, 11), (-13, 9)]), CRUST)


def _crumbs() -> Sketch:
    sketch = Sketch()
    for x, y, size in ((-30, 12, 0.55), (28, 14, 0.5), (-16, 21, 0.4), (10, 22, 0.35)):
        sketch.put(_crumb(), (x, y), size, x * 9)
    return sketch


def drawings() -> dict[str, Sketch]:
    return {
        "tray": _tray(),
        "whip": motifs.whip(),
        "topper": motifs.dollop(),
        "crumb": _crumb(),
        "crumbs": _crumbs(),
        "plate": Sketch().solid(ellipse(0, 0, 58), CREAM, 5, 5, 0),
        "gold_plate": Sketch().solid(scalloped(52, 12, 14), GOLD, 5, 6, 0),
        **{f"top_{count}": _top(count) for count in _SLOT_COUNTS},
        **{f"mark_{slot}": _mark(slot) for slot in range(max(_SLOT_COUNTS))},
    }
