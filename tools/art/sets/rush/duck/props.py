"""The marks on the trays, and what the hint and the icon need."""

from tools.art.kit import motifs
from tools.art.kit.figures import pen
from tools.art.kit.sketch import BLUE, CREAM, CRUST, GOLD, INK, ORANGE, RED, SKIN, STEEL, Sketch
from tools.art.sets.rush.duck.robot import edge_glove, edge_link
from tools.art.sets.rush.shared import pie
from tools.art.shapes import box, ellipse, path


def draw_all() -> None:
    for make in (duck, hit, place, hint_belt, hint_hand):
        make().save(f"rush/duck/{make.__name__}")
    worker(is_worried=True).save("rush/duck/worker_worried")
    worker(is_worried=False).save("rush/duck/worker_glad")
    Sketch().put(duck(), (0, 0), 1.5).save("icon/rush/duck")


def duck() -> Sketch:
    sketch = Sketch().small(ellipse(27, -11, 12, 6), ORANGE)
    body = path("M-36 -6Q-22 8 -6 2H18C40 10 32 34 4 34C-26 36 -36 18 -36 -6Z")
    sketch.solid(body | ellipse(7, -15, 19), GOLD, 4, 4, 2)
    return sketch.line("M-16 14Q-4 28 10 14", GOLD.outline, 4).eye(12, -19, 4)


def hit() -> Sketch:
    sketch = Sketch().solid(motifs.splat_shape().scaled(0.62), CREAM, 4, 3.5, 0)
    return sketch.flat(pen("M-13 -13L13 13", 10) | pen("M13 -13L-13 13", 10), RED.shadow)


def place() -> Sketch:
    return Sketch().flat(ellipse(0, 4, 24, 14), "#ffffff", 0.22)


def worker(is_worried: bool) -> Sketch:
    sketch = Sketch().solid(box(-58, 54, 116, 110, 34), BLUE, 6, 5, 0)
    face = motifs.face(CRUST)
    if is_worried:
        face.flat(box(-16, 16, 32, 18), SKIN.body).flat(ellipse(0, 25, 7, 8), RED.outline)
    return sketch.put(face, (0, 0), 1.55)


def hint_belt() -> Sketch:
    sketch = Sketch().solid(box(-290, 0, 580, 60), STEEL, 5, 5, 0)
    for x in range(-250, 251, 50):
        sketch.flat(ellipse(x, 24, 9), INK, 0.35)
    return sketch


def hint_hand() -> Sketch:
    sketch = Sketch()
    for y, length in ((-30, 60), (6, 90), (42, 60)):
        sketch.flat(pen(f"M-66 {y}h{-length}", 10), "#ffffff")
    for y in (-110, -84):
        sketch.put(edge_link(), (-34, y + 14), 0.75)
    return sketch.put(pie(), (44, 0), 0.75, 90).put(edge_glove(), (0, 0), 0.75)
