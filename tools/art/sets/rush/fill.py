"""Fill!: a milk bar, its glasses, and the can of cream."""

from game.modes.rush.games.fill.rules import BRIM, SHAPES, Fill
from game.modes.rush.games.fill.skit import BAR, GLASS_HEIGHT, GLASS_WIDTH
from game.modes.rush.short_game import Terms
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, puff, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    INK,
    PINK,
    RED,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, ellipse, path, polygon, union

_GLASS = Material("#ffffff", "#d8f1fb", "#a9d4ea", "#3d6f96")
_NAPKIN_WIDTH = 102


def draw_all() -> None:
    for make in (can, stream, froth, overflow):
        make().save(f"rush/fill/{make.__name__}")
    milk_bar().save("rush/fill/set")
    for name in SHAPES:
        for make_part in (back, cream, front):
            make_part(name).save(f"rush/fill/{name}_{make_part.__name__}")
    helped = Fill(Terms(3, (0, 1, 2, 3)), (), ())
    for balloons in helped.terms.players:
        mark(_units(helped.mark(balloons))).save(f"rush/fill/mark_{balloons}")
        hidden = BRIM - (helped.napkin_from(balloons) or 0)
        napkin(_units(hidden)).save(f"rush/fill/napkin_{balloons}")
    icon().save("icon/rush/fill")


def _units(height: int) -> float:
    return GLASS_HEIGHT * height / BRIM


def _inside(name: str) -> Shape:
    """Its foot is at (0, 0)."""
    widths = SHAPES[name]
    right = [
        (GLASS_WIDTH * width / 200, -GLASS_HEIGHT * step / (len(widths) - 1))
        for step, width in enumerate(widths)
    ]
    right.append((right[-1][0], -GLASS_HEIGHT - 60))
    outline = polygon([*right, *((-x, y) for x, y in reversed(right))])
    return outline.grown(-14).grown(14) & box(-100, -GLASS_HEIGHT, 200, GLASS_HEIGHT)


def back(name: str) -> Sketch:
    sketch = Sketch().flat(ellipse(6, 14, 52, 10), INK, 0.25)
    sketch.small(box(-40, -4, 80, 18, 8), _GLASS)
    return sketch.flat(_inside(name), linear((-50, 0), (50, 0), "#6fb6d8", "#4d8fbd"), 0.75)


def cream(name: str) -> Sketch:
    """With a heap above the brim."""
    across = GLASS_WIDTH * SHAPES[name][-1] / 200
    whole = _inside(name) | box(-across, -GLASS_HEIGHT - 60, 2 * across, 70)
    sketch = Sketch()
    sketch.shaded(whole, CREAM.body, CREAM.shadow, None, 9)
    for y in range(-22, -GLASS_HEIGHT - 40, -34):
        sketch.flat(whole & pen(f"M-60 {y + 8}Q0 {y + 18} 60 {y - 12}", 7), PINK.light)
    return sketch


def front(name: str) -> Sketch:
    inside = _inside(name)
    sketch = Sketch()
    sketch.flat(
        (inside.grown(-8) - inside.grown(-8).moved(8, 0)) & box(-99, -186, 99, 160), "#ffffff", 0.7
    )
    wall = (inside.grown(5) - inside.grown(-1)) & box(-100, -GLASS_HEIGHT + 1, 200, 300)
    sketch.fill(
        wall
        - box(
            -GLASS_WIDTH * SHAPES[name][-1] / 200 + 2,
            -GLASS_HEIGHT - 9,
            GLASS_WIDTH * SHAPES[name][-1] / 100 - 4,
            14,
        ),
        _GLASS.body,
        _GLASS.outline,
        3,
    )
    return sketch


def froth() -> Sketch:
    """The top of the cream, in a glass that is 100 wide."""
    lumps = union(ellipse(x, 3, 13, 10) for x in (-29, -10, 10, 29)) | ellipse(0, -2, 16, 11)
    return Sketch().solid(lumps, CREAM, 3, 2.5, 0)


def stream() -> Sketch:
    twist = union(ellipse(3 * (-1) ** turn, 14 * turn, 10, 12) for turn in range(18))
    return Sketch().solid(twist, CREAM, 4, 3, 0)


def overflow() -> Sketch:
    drips = (
        pen(f"M{x} 0V{length}", 24) for x, length in ((-42, 96), (-16, 44), (14, 70), (42, 128))
    )
    heap = union([puff(0, -14, 42, 24, 15, 9), *drips]).grown(3).grown(-3)
    return Sketch().solid(heap, CREAM, 7, 4, 0).put(motifs.whip(), (0, -46), 1.1)


def can() -> Sketch:
    """Upside down, with the tip of its nozzle at (0, 0)."""
    sketch = Sketch().small(path("M-7 0H7L12 -24H-12Z"), WHITE)
    sketch.small(path("M-14 -20H14L30 -38H-30Z"), STEEL).solid(
        box(-30, -112, 60, 78, 7), RED, 7, 4, 4
    )
    sketch.small(box(-32, -118, 64, 10, 5), STEEL).flat(ellipse(0, -72, 22), GOLD.light)
    return sketch.put(motifs.whip(), (0, -66), 0.62)


def mark(reach: float) -> Sketch:
    """All within `reach` of the brim is as good as the brim."""
    sketch = Sketch()
    sketch.fill(box(-47, -reach, 94, 2 * reach, 3), GOLD.body, opacity=0.55)
    sketch.stroke(box(-47, -reach, 94, 2 * reach, 3), GOLD.outline, 2.5)
    for side in (-1, 1):
        sketch.small(polygon([(side * 37, 0), (side * 53, -12), (side * 53, 12)]), RED)
    return sketch


def napkin(depth: float) -> Sketch:
    cloth = box(-_NAPKIN_WIDTH / 2, 0, _NAPKIN_WIDTH, depth, 6)
    sketch = Sketch().flat(cloth, "#ffffff")
    for offset in range(-44, 90, 26):
        sketch.flat(cloth & box(offset, 0, 13, depth), RED.body, 0.55)
        sketch.flat(cloth & box(-60, offset + 50, 120, 13), RED.body, 0.55)
    sketch.stroke(cloth, RED.outline, 3.5)
    return sketch


def icon() -> Sketch:
    glass = Sketch()
    for make in (back, cream, front):
        glass.put(make("sundae"))
    glass.put(motifs.dollop(), (0, -GLASS_HEIGHT - 30), 0.95)
    return Sketch().put(glass, (0, 56), 0.34, 8)


def milk_bar() -> Sketch:
    sketch = Sketch().flat(box(0, 0, 1920, BAR), linear((0, 0), (0, BAR), "#ffd9e4", "#ffc0d4"))
    for x in range(0, 1920, 160):
        sketch.flat(box(x, 0, 80, BAR), "#ffffff", 0.3)
    _tiles(sketch)
    for x, scoop in ((200, TEAL), (960, COCOA), (1720, GOLD)):
        sketch.put(_cone_sign(scoop), (x, 215), 0.8)
    for x in (580, 1340):
        sketch.put(_shelf(), (x, 250), 0.85)
    sketch.flat(box(0, 0, 1920, BAR - 134), "#ffd3e0", 0.6)  # or the heads would wear it all
    _awning(sketch)
    _counter(sketch)
    return sketch


def _tiles(sketch: Sketch) -> None:
    sketch.flat(box(0, BAR - 120, 1920, 120), "#fffaf2")
    for row in range(3):
        for x in range(40 * (row % 2), 1920, 80):
            sketch.flat(box(x, BAR - 120 + 40 * row, 40, 40), "#a9e6dc")
    sketch.small(box(-10, BAR - 132, 1940, 14, 4), STEEL)


def _cone_sign(scoop: Material) -> Sketch:
    sketch = Sketch().flat(ellipse(0, 0, 150), radial((0, 0), 150, "#ffffff", ("#ffffff", 0)))
    sketch.stroke(ellipse(0, 0, 112), "#ff8ab5", 12)
    sketch.stroke(ellipse(0, 0, 112), "#ffffff", 4)
    sketch.solid(path("M-40 -4H40L0 88Z"), CRUST, 6, 4, 0)
    sketch.line("M-24 14L14 46M24 14L-14 46", CRUST.shadow, 4)
    sketch.solid(ellipse(0, -34, 44, 42) | puff(0, -4, 36, 4, 11, 9), scoop, 7, 4, 4)
    return sketch.put(motifs.cherry(), (4, -80), 0.7).flat(sparkle(72, -52, 14), "#ffffff")


def _shelf() -> Sketch:
    sketch = Sketch()
    for x, syrup, tall in (
        (-150, RED, 96),
        (-75, GOLD, 76),
        (0, TEAL, 104),
        (75, COCOA, 82),
        (150, PINK, 96),
    ):
        sketch.small(box(x - 9, -tall - 22, 18, 30, 5), WHITE)
        sketch.solid(box(x - 26, -tall, 52, tall, 16), syrup, 6, 4, 4)
        sketch.flat(ellipse(x, -tall / 2, 15), "#fffaf2")
    return sketch.small(box(-205, 0, 410, 16, 6), WHITE)


def _awning(sketch: Sketch) -> None:
    for place, x in enumerate(range(0, 1920, 120)):
        flap = box(x, -10, 120, 70) | ellipse(x + 60, 60, 60, 42)
        sketch.flat(flap.moved(0, 14), INK, 0.12)
        sketch.solid(flap, WHITE if place % 2 else TEAL, 6, 4, 0)


def _counter(sketch: Sketch) -> None:
    sketch.flat(box(0, BAR, 1920, 400), linear((0, BAR), (0, 960), "#2a8f9c", "#3cb9b4"))
    for x in range(-200, 1920, 520):
        sketch.flat(
            polygon([(x + 240, BAR), (x + 330, BAR), (x + 90, 960), (x - 40, 960)]), "#ffffff", 0.07
        )
    sketch.small(box(-10, BAR - 2, 1940, 14), STEEL)
    sketch.flat(box(0, 960, 1920, 120), RED.shadow)
    for x in range(0, 1920, 60):
        sketch.solid(box(x, 966, 60, 140, 24), RED, 8, 3, 0)
    sketch.solid(box(-10, 950, 1940, 22), STEEL, 6, 4, 0)
