"""Catch!: a cherry orchard on washing day, what falls from it, and the bowl."""

from random import Random

from game.modes.rush.games.catch.skit import BOWL_DEPTH, LINE
from game.modes.rush.skit import COUNTER
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, puff, sparkle
from tools.art.kit.fruit import leaf
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    CRUST,
    GOLD,
    GREEN,
    INK,
    MOULD,
    ORANGE,
    PINK,
    RED,
    SLATE,
    TEAL,
    WHITE,
    WOOL,
    Sketch,
)
from tools.art.shapes import Point, box, brush, ellipse, path, union

_BARK = Material("#c79a6a", "#a5744a", "#865836", "#5c3a22")
_LEAVES = Material("#8fd465", "#5cb74f", "#3f9a48", "#2a7440")
_FAR_LEAVES = Material("#cdeeb0", "#b6e29c", "#a3d690", "#97cd88")
_PAINT = Material("#ffffff", "#fffaf0", "#e2d9c4", "#94866c")
_HORIZON = 740
_THING_SIZE = 1.2


def draw_all() -> None:
    for make in (cherry, twins, sock, caught_sock, lifted_sock, fetched_cherry, edge_gust):
        Sketch().put(make(), (0, 0), _THING_SIZE).save(f"rush/catch/{make.__name__}")
    for make in (worn_sock, edge_bowl, peg):
        make().save(f"rush/catch/{make.__name__}")
    orchard().save("rush/catch/set")
    icon().save("icon/rush/catch")


def _berry() -> Sketch:
    """It smiles, so that it is told from a sock by more than its colour."""
    berry = path("M0 -27C28 -50 56 -16 43 15C32 47 -32 47 -43 15C-56 -16 -28 -50 0 -27Z")
    sketch = Sketch().solid(berry, RED, 9, 5, 0)
    sketch.flat(ellipse(0, 0, 6, 11).turned(35).moved(-27, -16), "#ffffff", 0.85)
    sketch.eye(-14, 0, 5.5).eye(14, 0, 5.5)
    sketch.fill(path("M-11 12Q0 16 11 12Q9 26 0 26Q-9 26 -11 12Z"), "#ffffff", RED.outline, 3)
    return sketch


def cherry() -> Sketch:
    sketch = _berry().line("M0 -24Q-2 -50 16 -66", GREEN.outline, 8)
    leaf(sketch, (12, -60), 10, 0.7)
    return sketch


def twins() -> Sketch:
    sketch = Sketch().flat(ellipse(0, 0, 78), radial((0, 0), 78, "#fff27a", ("#fff27a", 0)))
    for at in ((-29, 2), (29, 12)):
        sketch.put(_berry(), at, 0.76)
        sketch.line(f"M{at[0]} {at[1] - 18}Q{at[0]} -44 4 -66", GREEN.outline, 7)
    leaf(sketch, (4, -64), 0, 0.7)
    return sketch.small(sparkle(-44, -46, 17), GOLD)


def sock() -> Sketch:
    sketch = Sketch()
    for x, y in ((-34, -16), (44, -4)):
        sketch.flat(motifs.whiff(x, y, 54), MOULD.light)
    return sketch.put(_grubby_sock(), (4, -8), 1)


def _grubby_sock() -> Sketch:
    """Dark and striped, where a cherry is bright and round."""
    wool = path("M-20 -54H30L32 22Q34 46 8 52L-30 62C-58 66 -64 30 -38 22L-20 14Z")
    sketch = Sketch().solid(wool, SLATE, 6, 5, 0)
    for y in (-38, 12):
        sketch.flat(wool.grown(-2) & box(-18, y, 60, 9), MOULD.light)
    sketch.small(wool & ellipse(-54, 46, 26, 32), MOULD).small(wool & ellipse(34, 46, 20), MOULD)
    sketch.small(box(-25, -64, 60, 18, 7), WOOL)
    for x, radius in ((-8, 13), (18, 11)):
        sketch.small(ellipse(x, -14, radius), WHITE).eye(x - 1, -10, 5)
    sketch.line("M-22 -32L2 -22", INK, 6).line("M10 -22L32 -30", INK, 6)
    sketch.fill(path("M-14 12Q4 18 22 8Q16 32 0 30Q-12 28 -14 12Z"), "#6a1530", INK, 3)
    return sketch.flat(box(-2, 14, 9, 8, 2), "#fff2b0")


def caught_sock() -> Sketch:
    """It sticks up out of a bowl, whose rim is at (0, 0)."""
    sketch = Sketch().flat(motifs.whiff(-34, -52, 40), MOULD.shadow)
    return sketch.put(_grubby_sock(), (6, -30), 0.7, 14)


def worn_sock() -> Sketch:
    """Its cuff is in a mouth at (0, 0), and the rest sticks out to the right."""
    sketch = Sketch().put(_grubby_sock(), (60, 12), 1.3, -84)
    for x, y in ((-96, -40), (112, -70)):
        sketch.flat(motifs.whiff(x, y, 70), MOULD.shadow)
    return sketch


def edge_bowl() -> Sketch:
    """The middle of its rim is at (0, 0). Its side is left plain for the count."""
    sketch = Sketch().solid(box(-36, BOWL_DEPTH - 18, 72, 18, 8), WHITE, 3, 6, 0)
    bowl = path(f"M-74 0H74C74 {BOWL_DEPTH + 18} -74 {BOWL_DEPTH + 18} -74 0Z")
    return sketch.solid(bowl, CRUST, 8, 6, 0).solid(box(-80, -8, 160, 18, 9), WHITE, 3, 6, 0)


def peg() -> Sketch:
    return Sketch().small(box(-6, -18, 12, 36, 4), CRUST)


def edge_gust() -> Sketch:
    """Behind something at (0, 0), which it blows to the right."""
    sketch = Sketch()
    for y, tail, head in ((-30, -104, -44), (0, -124, -54), (30, -98, -44)):
        sketch.flat(
            brush(f"M{tail} {y + 6}Q{head - 26} {y - 10} {head} {y}", 10, 0.1, 1), WHITE.body
        )
    return sketch


def _on_a_balloon(load: Sketch) -> Sketch:
    sketch = Sketch().put(load, (0, -10), 0.7).flat(pen("M4 -52V-90", 3), INK)
    balloon = path("M4 -84C-50 -110 -42 -172 4 -172C50 -172 58 -110 4 -84Z")
    return sketch.solid(balloon, GOLD, 7, 5, 5)


def lifted_sock() -> Sketch:
    return _on_a_balloon(_grubby_sock())


def fetched_cherry() -> Sketch:
    return _on_a_balloon(cherry())


def icon() -> Sketch:
    return Sketch().put(cherry(), (0, -14), 0.62).put(edge_bowl(), (0, 6), 0.56)


def orchard() -> Sketch:
    sky = linear((0, 150), (0, _HORIZON), "#c4ecdc", "#eefadc", "#f8fbd8")
    sketch = Sketch().flat(box(0, 0, 1920, 1080), sky)
    sketch.flat(ellipse(420, 840, 900, 210) | ellipse(1600, 850, 800, 240), "#d6efb4")
    for place, x in enumerate(range(130, 1920, 276)):
        sketch.put(_far_tree(), (x, _HORIZON - 6 * (place % 3)), 0.9 + 0.14 * (place % 2))
    sketch.flat(box(0, _HORIZON, 1920, 340), linear((0, _HORIZON), (0, 960), "#b9e492", "#8fd16c"))
    for x, side in ((24, 1), (1896, -1)):
        trunk = path("M-70 960Q-30 560 -56 60H30L44 190L230 70L250 104L44 270Q26 620 66 960Z")
        sketch.solid(trunk.scaled(side, 1).moved(x, 0), _BARK, 12, 5, 0)
        for crack in (f"M{x} 400q12 90 0 170", f"M{x - 14} 660q12 70 2 150"):
            sketch.line(crack, _BARK.shadow, 7)
    _canopy(sketch)
    _washing(sketch)
    for at, side in (((560, 104), 1), ((1390, 100), -1)):
        sketch.put(_robin(side), at, 0.9)
    _fence(sketch)
    return sketch


def _far_tree() -> Sketch:
    sketch = Sketch().flat(path("M-14 8L-8 -90H8L14 8Z"), "#c9c596")
    sketch.solid(puff(0, -140, 70, 46, 30, 8), _FAR_LEAVES, 12, 3, 0)
    return sketch.flat(
        union(ellipse(x, -140 + x * 7 % 50 - 25, 6) for x in (-52, -9, 24, 58)), "#efc0ae"
    )


def _canopy(sketch: Sketch) -> None:
    luck = Random(3)
    sketch.flat(union(ellipse(x, 90, 110, 96) for x in range(0, 2000, 160)), _LEAVES.outline)
    for x in range(60, 2000, 225):
        sketch.solid(puff(x, 30 + luck.randrange(30), 110, 60, 40, 9), _LEAVES, 14, 4, 0)
    for x in range(40, 1920, 92):
        y = luck.randrange(30, 130)
        sketch.flat(brush(f"M{x - 9} {y}Q{x} {y - 40} {x + 11} {y + 4}", 3, 1, 1), _LEAVES.outline)
        sketch.flat(ellipse(x - 9, y, 10) | ellipse(x + 12, y + 4, 10), "#d9505c")


def _washing(sketch: Sketch) -> None:
    """The clean things hang high in the leaves, where they are not taken for what falls."""
    sketch.flat(box(0, LINE - 3, 1920, 6), _PAINT.outline).flat(
        box(0, LINE - 3, 1920, 3), "#ffffff"
    )
    sketch.flat(pen("M640 40Q960 110 1290 36", 4), _PAINT.body)
    hung: tuple[tuple[Point, Material], ...] = (
        ((720, 56), PINK),
        ((840, 70), WHITE),
        ((960, 74), GOLD),
        ((1080, 69), TEAL),
        ((1200, 54), WHITE),
    )
    for (x, y), wool in hung:
        clean = path("M-14 0H16V48Q16 62 2 66L-22 72C-40 74 -42 52 -26 47L-14 42Z").moved(x, y)
        sketch.small(clean, wool).flat(clean.grown(-2) & box(x - 20, y + 14, 40, 8), RED.light)
        sketch.put(peg(), (x, y), 0.65)


def _robin(side: int) -> Sketch:
    body = (ellipse(0, 0, 40, 36) | path("M-20 -6L-72 -26L-60 10L-20 24Z")).scaled(side, 1)
    sketch = Sketch().solid(body, _BARK, 6, 4, 0)
    sketch.flat(body.grown(-2) & ellipse(side * 22, 18, 30, 26), ORANGE.body)
    sketch.small(path("M34 -14L58 -6L34 2Z").scaled(side, 1), GOLD)
    sketch.small(path("M-4 0Q-10 26 -38 8Q-22 -6 -4 0Z").scaled(side, 1), _BARK)
    sketch.flat(ellipse(side * 18, -14, 10), "#ffffff")
    return sketch.eye(side * 20, -12, 5.5)


def _fence(sketch: Sketch) -> None:
    sketch.flat(box(0, COUNTER, 1920, 140), _LEAVES.shadow)
    for x in range(6, 1920, 64):
        sketch.small(box(x, COUNTER, 52, 160), _PAINT)
    sketch.solid(box(-10, COUNTER - 2, 1940, 22), _PAINT, 5, 4, 0)
    sketch.small(union(ellipse(x, 1090, 56, 44) for x in range(0, 2000, 84)), _LEAVES)
