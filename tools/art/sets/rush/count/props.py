"""What is juggled, and the trays. All that flies is red, so that only its shape tells."""

from game.modes.rush.games.count.tray import ACROSS, PITCH, PLACES, ROWS, place_of
from tools.art.kit import motifs
from tools.art.kit.figures import arc, pen, scalloped, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import BLUE, COCOA, CREAM, GOLD, GREEN, INK, RED, WHITE, Sketch
from tools.art.sets.rush.shared import balloon
from tools.art.shapes import Shape, box, brush, ellipse, path, union

_BERRY = path("M0 -30C32 -56 62 -18 48 16C37 53 -37 53 -48 16C-62 -18 -32 -56 0 -30Z")
_SHINING = Material("#fffbd0", "#ffe766", "#ffce33", GOLD.outline)


def draw_all() -> None:
    for make in (cherry, twins, nose, fish, shoe, club, pear, lolly, pepper):
        make().save(f"rush/count/{make.__name__}")
    for make in (counted, surplus, missing, excused, cross, hint_tray, rosette):
        make().save(f"rush/count/{make.__name__}")
    _red(star(58, 28).grown(6)).save("rush/count/star")
    nose().save("rush/count/worn_nose")
    tray(BLUE, CREAM).save("rush/count/tray")
    tray(GOLD, _SHINING).save("rush/count/tray_gold")
    Sketch().put(twins(), (0, 8), 0.66).save("icon/rush/count")


def _red(shape: Shape) -> Sketch:
    return Sketch().solid(shape, RED, 9, 5.5, 5)


def _berry() -> Sketch:
    return (
        Sketch()
        .solid(_BERRY, RED, 10, 6, 0)
        .flat(ellipse(0, 0, 8, 14).turned(30).moved(-26, -10), "#ffffff", 0.85)
    )


def _leaf(x: float, y: float) -> Shape:
    return path("M0 0Q22 -20 46 2Q20 20 0 0Z").moved(x, y)


def cherry() -> Sketch:
    sketch = Sketch().put(_berry(), (0, 20)).line("M0 -4Q-4 -48 22 -72", GREEN.outline, 11)
    return sketch.small(_leaf(18, -68), GREEN)


def twins() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.put(_berry(), (side * 50, 26), 0.88, -side * 14)
        sketch.line(f"M{side * 45} 4Q{side * 34} -46 2 -72", GREEN.outline, 10)
    return sketch.small(_leaf(0, -68), GREEN)


def nose() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 46), RED, 10, 6, 0)
    return sketch.flat(ellipse(0, 0, 9, 14).turned(40).moved(-19, -19), "#ffffff", 0.85)


def fish() -> Sketch:
    fins = path("M30 0L72 -32Q60 0 72 32Z") | path("M-24 -26Q4 -58 24 -18Z")
    sketch = _red(fins).put(_red(path("M-72 2C-44 -46 20 -38 46 0C20 38 -44 44 -72 2Z")))
    sketch.line("M-22 -22Q-8 0 -22 24", RED.outline, 5)
    return sketch.small(ellipse(-42, -7, 12), WHITE).eye(-43, -7, 5.5)


def shoe() -> Sketch:
    sketch = _red(path("M-62 -44H-16L-10 -8C30 -36 76 -16 70 26H-62Z").grown(3))
    sketch.small(box(-70, 24, 146, 16, 8), WHITE)
    return sketch.flat(pen("M-32 -30H-12M-30 -14H-8", 7), "#ffffff")


def club() -> Sketch:
    body = path("M-7 -58H7C8 -10 46 14 18 72H-18C-46 14 -8 -10 -7 -58Z") | ellipse(0, -62, 14)
    return _red(body).flat(body.grown(-3) & box(-40, 20, 80, 16), "#ffffff")


def pear() -> Sketch:
    body = (ellipse(0, 30, 44, 40) | pen("M0 -28V10", 40)).grown(16).grown(-16)
    return (
        Sketch()
        .line("M0 -44Q0 -62 8 -72", COCOA.outline, 11)
        .small(_leaf(4, -62), GREEN)
        .put(_red(body))
    )


def lolly() -> Sketch:
    sketch = Sketch().small(box(-6, -80, 12, 80, 6), WHITE).put(_red(ellipse(0, 22, 46)))
    swirl = "M0 22C10 12 16 34 0 38C-26 42 -26 2 0 0C34 -2 42 44 10 56"
    return sketch.flat(brush(swirl, 10, 0.5, 0.4), "#ffffff")


def pepper() -> Sketch:
    sketch = _red(path("M-24 -34C-30 10 -16 44 -44 72C20 68 46 14 28 -36Q2 -52 -24 -34Z"))
    sketch.line("M2 -42Q0 -66 22 -76", GREEN.outline, 11)
    return sketch.small(path("M-24 -36Q2 -58 28 -38L12 -32L2 -24L-8 -32Z"), GREEN)


def tray(rim: Material, lining: Material) -> Sketch:
    width, height = ACROSS * PITCH, ROWS * PITCH
    inside = box(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4, 22)
    sketch = Sketch().solid(inside.grown(10), rim, 5, 5, 0)
    sketch.fill(inside, lining.body, rim.outline, 3)
    return sketch.flat(
        union(ellipse(x, y, 7) for x, y in map(place_of, range(PLACES))), lining.shadow
    )


def hint_tray() -> Sketch:
    sketch = Sketch().solid(box(-124, -50, 248, 98, 28), BLUE, 4, 4, 0)
    sketch.fill(box(-114, -42, 228, 82, 22), CREAM.body, BLUE.outline, 3)
    return sketch.flat(ellipse(-50, 8, 9) | ellipse(50, 8, 9), CREAM.shadow)


def counted() -> Sketch:
    return Sketch().put(motifs.cherry(), (0, 7), 1.08)


def surplus() -> Sketch:
    sketch = Sketch().flat(box(-31, -31, 62, 62, 12), INK).put(nose(), (0, 0), 0.52)
    return sketch.flat(_cross(), "#ffffff")


def missing() -> Sketch:
    sketch = Sketch().flat(box(-31, -31, 62, 62, 12), INK)
    for start in range(0, 360, 60):
        sketch.flat(pen(arc(20, start, start + 28), 7), "#ffffff")
    return sketch


def excused() -> Sketch:
    return Sketch().put(balloon(BLUE), (0, -2), 1.15)


def cross() -> Sketch:
    sketch = Sketch()
    sketch.fill(_cross().grown(3).scaled(1.1), INK, "#ffffff", 3)
    return sketch


def _cross() -> Shape:
    return pen("M-20 -20L20 20", 9) | pen("M20 -20L-20 20", 9)


def rosette() -> Sketch:
    sketch = Sketch().solid(scalloped(108, 20, 18), GOLD, 7, 5, 0)
    return sketch.solid(ellipse(0, 0, 98), RED, 8, 5, 5)
