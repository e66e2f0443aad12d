"""Grab It's props and its emblem. Each is drawn about (0, 0), the point that a show places."""

from tools.art.kit import motifs
from tools.art.kit.sketch import GOLD, INK, STEEL, WHITE, Sketch
from tools.art.shapes import box, ellipse


def draw_all() -> None:
    for make in (dish, lid, cherry):
        make().save(f"template/{make.__name__}")
    emblem().save("game/template")


def dish() -> Sketch:
    sketch = Sketch().flat(ellipse(0, 10, 136, 22), INK, 0.2)
    return sketch.solid(ellipse(0, 0, 132, 22), WHITE, gloss=0)


def lid() -> Sketch:
    dome = ellipse(0, 0, 108, 112) & box(-110, -120, 220, 120)
    sketch = Sketch().solid(ellipse(0, -120, 16), GOLD).solid(dome, STEEL, depth=14, gloss=8)
    return sketch.small(box(-116, -8, 232, 16, 8), STEEL)


def cherry() -> Sketch:
    return Sketch().put(motifs.cherry(), (0, 0), 2)


def emblem() -> Sketch:
    """For the picker's card, about 280 across."""
    sketch = Sketch().put(dish(), (0, 100)).put(cherry(), (0, 56))
    return sketch.put(lid(), (20, -26), 0.9, angle=18)
