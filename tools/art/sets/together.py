"""Beat the Sock's track and its pictures in the menus, and the sights of the Contest's winner."""

from tools.art.kit import motifs
from tools.art.kit.figures import beads, pen, scalloped, star
from tools.art.kit.sketch import COCOA, GOLD, INK, MOULD, ORANGE, RED, TEAL, WHITE, WOOL, Sketch
from tools.art.shapes import box, ellipse, union

_FLAT = 0.66  # how much flatter things on the table look from a chair


def draw_all() -> None:
    for make in (doily, stain, stand, sights):
        make().save(f"together/{make.__name__}")
    for name, steps in (("long", 6), ("medium", 4), ("short", 2)):
        track_icon(steps).save(f"icon/track_{name}")
    race_to_eat().save("icon/race_to_eat")
    emblem().save("game/together")


def doily() -> Sketch:
    sketch = Sketch().flat(ellipse(0, 6, 54, 36), INK, 0.2)
    sketch.solid(scalloped(44, 9, 16).scaled(1, _FLAT), WHITE, 4, 3, 0)
    return sketch.flat(union(beads(42, 2.6, 16)).scaled(1, _FLAT), WHITE.outline, 0.5)


def stain() -> Sketch:
    """What is left of a doily that the Sock has stood on."""
    blot = ellipse(0, 0, 34, 19) | ellipse(-24, 8, 16, 10) | ellipse(22, -8, 17, 10)
    sketch = Sketch().flat(blot | ellipse(40, 14, 7, 5), MOULD.shadow, 0.75)
    return sketch.flat(ellipse(-8, -3, 13, 6) | ellipse(16, -8, 5, 3), MOULD.light, 0.7)


def stand() -> Sketch:
    sketch = Sketch().flat(ellipse(0, 8, 56, 20), INK, 0.25)
    sketch.solid(ellipse(0, 2, 36, 13) | box(-11, -26, 22, 28, 6), TEAL, 5, 4, 0)
    return sketch.solid(ellipse(0, -28, 62, 17), TEAL, 5, 4, 3)


def sights() -> Sketch:
    """Round a face of size 1, which they leave in view."""
    ring = ellipse(0, 0, 236) - ellipse(0, 0, 214)
    marks = union(pen("M0 -268V-196", 26).turned(90 * quarter) for quarter in range(4))
    sketch = Sketch().flat((ring | marks).grown(14), WHITE.light)
    return sketch.solid(ring | marks, RED, 5, 7, 0)


def track_icon(steps: int) -> Sketch:
    sketch = Sketch().put(_friends(), (-22, -32), 0.5).put(_little_sock(), (44, -28), 0.62)
    across = min(steps, 3) if steps != 4 else 2
    for step in range(steps):
        row, place = divmod(step, across)
        sketch.solid(
            ellipse(38 * (place - (across - 1) / 2), 26 + 26 * row, 16, 10), WHITE, 3, 3, 0
        )
    return sketch


def race_to_eat() -> Sketch:
    sketch = Sketch().put(motifs.face(COCOA), (34, 26), 0.6, 10)
    sketch.put(motifs.face(ORANGE), (-20, 10), 0.86, -6)
    return sketch.solid(star(18, 9).grown(2).moved(-20, -38), GOLD, 4, 4, 0)


def emblem() -> Sketch:
    sketch = Sketch().put(_friends(), (-14, -62), 1.25)
    for x in (-96, -30):
        sketch.small(ellipse(x, 84, 28, 18), WHITE)
    return sketch.put(_little_sock(), (80, 52), 1.25)


def _little_sock() -> Sketch:
    """Plain enough to read at the size of an icon."""
    body = pen("M6 -34V22L-24 30", 42)
    sketch = Sketch().solid(body, WOOL, 5, 5, 0).small(body & ellipse(-42, 34, 22, 30), RED)
    sketch.small(box(-19, -58, 50, 17, 6), RED).line("M-8 10Q6 24 20 8", INK, 7)
    for x, way in ((-4, 1), (17, -1)):
        sketch.flat(ellipse(x, -14, 11), WHITE.light).eye(x - 2, -13, 5)
        sketch.line(f"M{x - 9 * way} -31L{x + 9 * way} -23", INK, 6)
    return sketch


def _friends() -> Sketch:
    sketch = Sketch().put(motifs.face(ORANGE), (-36, 0), 0.9, 10)
    return sketch.put(motifs.face(COCOA), (36, 0), 0.9, -10)
