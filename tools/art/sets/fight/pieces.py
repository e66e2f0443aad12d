"""The parts of an arena's toasters, fans, trapdoors and tables that are always the same size."""

from game.engine.floor import DOOR_RADIUS
from tools.art.drawing import Drawing, radial
from tools.art.kit.figures import arc, heart, pen, soft
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    CRUST,
    GREEN,
    INK,
    PURPLE,
    RED,
    SLATE,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, brush, ellipse, path, union

_WOOD = Material("#ffedc2", "#f7cb84", "#cf8a42", "#6e3416")
_SLICE = union([box(-22, -14, 44, 42, 6), ellipse(-12, -15, 15, 13), ellipse(12, -15, 15, 13)])
_PLANK = path("M-46 -12H34L46 -7L36 -2L48 4L38 12H-42L-34 5L-48 0L-38 -5Z")
# They differ in shape, as well as in colour. None is a star, which marks where a treat falls.
_PAIRS = (
    (RED, heart(38)),
    (BLUE, ellipse(-3, 0, 33) - ellipse(15, -8, 26)),
    (PURPLE, soft("M0 -28L26 0L0 28L-26 0Z")),
    (GREEN, soft("M0 -28L28 20H-28Z")),
)


def drawings() -> dict[str, Drawing]:
    return {
        "toast": _toast(),
        "crumb": Drawing().flat(ellipse(0, 0, 7), INK, 0.2).flat(ellipse(0, 0, 5), CREAM.body, 0.7),
        "landing": _landing(),
        "fan_well": _fan_well(),
        "fan_blades": _fan_blades(),
        "gust": _gust(),
        "plank": _plank(),
        "splinters": _splinters(),
        **{f"doorway_{number}": _doorway(pair[0]) for number, pair in enumerate(_PAIRS)},
        **{f"hatch_{number}": _hatch(*pair) for number, pair in enumerate(_PAIRS)},
    }


def _toast() -> Sketch:
    sketch = Sketch().solid(_SLICE, CRUST, 3, 4, 0).flat(_SLICE.grown(-7), "#ffe9b8")
    for y in (-9, 3):
        sketch.line(f"M-9 {y + 5}L9 {y - 3}", CRUST.body, 5)
    return sketch


def _landing() -> Drawing:
    """Flat and faint, so that nobody chases it as a treat."""
    art = Drawing().flat(ellipse(0, 0, 46), INK, 0.14)
    for start in range(0, 360, 45):
        art.flat(pen(arc(46, start, start + 26), 6), CREAM.body, 0.75)
    art.stroke(_SLICE.scaled(0.9), CREAM.body, 5, 0.75)
    return art


def _fan_well() -> Drawing:
    art = Drawing()
    art.fill(ellipse(0, 0, 47), SLATE.shadow, TEAL.outline, 5)
    return art.flat(ellipse(0, 0, 40), SLATE.light, 0.5)


def _fan_blades() -> Sketch:
    blade, sketch = path("M0 0C-24 -14 -22 -42 2 -42C24 -42 22 -22 0 0Z"), Sketch()
    for degrees in (0, 120, 240):
        sketch.fill(blade.turned(degrees), WHITE.body, WHITE.outline, 3)
    sketch.fill(ellipse(0, 0, 10), RED.body, RED.outline, 3)
    return sketch


def _gust() -> Sketch:
    """It blows to the right."""
    streaks = union(
        [
            brush("M-80 2Q-40 -8 0 0Q26 4 52 0", 10, 0.1, 0.8),
            pen("M36 -18L56 0L36 18", 9),
            brush("M-56 -22Q-26 -28 8 -20", 6),
            brush("M-44 22Q-16 18 10 22", 6),
        ]
    )
    sketch = Sketch().flat(streaks.grown(2), INK, 0.18).flat(streaks, WHITE.light, 0.8)
    leaf = Sketch().solid(path("M-16 0Q0 -16 18 0Q0 16 -16 0Z"), GREEN, 2, 3, 0)
    return sketch.put(leaf.line("M-22 1L8 0", GREEN.outline, 3), (-84, 26), angle=-25)


def _plank() -> Sketch:
    return Sketch().solid(_PLANK, _WOOD, 4, 4, 0).line("M-26 -1Q0 -5 22 1", _WOOD.shadow, 3)


def _splinters() -> Drawing:
    """Flat and faint, since a stool rolls over them."""
    art = Drawing()
    for x, y, size, degrees in (
        (-34, -16, 0.6, -20),
        (36, 18, 0.55, 25),
        (30, -26, 0.32, 60),
        (-24, 26, 0.36, 10),
        (-62, 14, 0.2, 80),
    ):
        shape = _PLANK.scaled(size).turned(degrees).moved(x, y)
        art.fill(shape, _WOOD.body, _WOOD.outline, 2.5, 0.6)
    return art


def _doorway(material: Material) -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, DOOR_RADIUS + 11), material, 4, 5, 0)
    dark = radial((0, 10), DOOR_RADIUS, "#140a1c", "#140a1c", INK)
    sketch.fill(ellipse(0, 0, DOOR_RADIUS), dark, material.outline, 4)
    return sketch


def _hatch(material: Material, symbol: Shape) -> Sketch:
    """It hangs from its hinges, and is of planks, or it would be taken for a coin."""
    lid = ellipse(0, DOOR_RADIUS, DOOR_RADIUS - 2)
    sketch = Sketch().solid(lid, _WOOD, 7, 5, 0)
    for x in (-33, -11, 11, 33):
        sketch.flat(box(x - 1.5, 0, 3, 2 * DOOR_RADIUS) & lid, _WOOD.outline, 0.55)
    sketch.fill(symbol.scaled(1.05, 1.2).moved(0, DOOR_RADIUS + 2), material.shadow, INK, 4)
    for x in (-29, 15):
        sketch.small(box(x, -4, 14, 26, 5), SLATE)
    return sketch
