"""What the cannon fires, what stops it, the counters for both, and the game in the menus."""

from tools.art.drawing import Drawing
from tools.art.kit import motifs, toppings, whip
from tools.art.kit.figures import arc, pen, puff, soft, star
from tools.art.kit.sketch import CRUST, GOLD, INK, ORANGE, RED, SLATE, STEEL, WHITE, Sketch
from tools.art.sets.cannon import gun
from tools.art.shapes import box, ellipse, path, polar, union


def drawings() -> dict[str, Drawing]:
    return {
        "lid": lid(),
        "lid_creamy": _creamy_lid(),
        "pie": pie(),
        "blast": _blast(),
        "cloud": _cloud(),
        "duck": duck(),
        "coil": _coil(),
        "wind_up": _wind_up(),
        "spent": Drawing().flat(ellipse(0, 0, 30), INK, 0.2),
        "clang": Sketch().solid(star(230, 160, 11).grown(4), GOLD, 10, 8, 0),
    }


def lid() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 156), RED, 9, 9, 0)
    sketch.solid(ellipse(0, 0, 124), STEEL, 22, 6, 0)
    for start, end in ((194, 236), (248, 260), (20, 56)):
        sketch.flat(pen(arc(92, start, end), 20), WHITE.light, 0.9)
    sketch.flat(ellipse(16, 22, 50, 42), STEEL.outline, 0.25)
    sketch.solid(ellipse(6, 10, 32), STEEL, 5, 6, 0)
    return sketch.solid(ellipse(-8, -8, 44), SLATE, 9, 7, 8)


def _creamy_lid() -> Sketch:
    sketch = lid()
    for angle in range(10, 360, 60):
        sketch.put(whip.puff(angle // 60 % 3), polar(64, angle, (-14, -6)), 1.7)
    sketch.put(whip.rosette(62, whip.VANILLA), (-14, -6))
    return sketch.put(toppings.cherry(), (-14, -14), 0.8, 14)


def pie() -> Sketch:
    """About 130 across."""
    sketch = Sketch().solid(soft("M-56 26H56L42 58H-42Z", 4), STEEL, 5, 5, 0)
    sketch.put(whip.swirl(3, 8), (0, 6), 0.62)
    sketch.solid(union(ellipse(x, 28, 14, 12) for x in range(-54, 55, 18)), CRUST, 4, 5, 0)
    return sketch.put(toppings.cherry(), (2, -66), 0.5)


def _blast() -> Sketch:
    sketch = Sketch().solid(star(170, 100, 9).grown(4), ORANGE, 8, 7, 0)
    sketch.solid(star(126, 78, 9).grown(4).turned(8), GOLD, 6, 0, 0)
    return sketch.put(whip.rosette(66, whip.VANILLA))


def _cloud() -> Sketch:
    return Sketch().solid(puff(0, 0, 40, 30, 19, 8), WHITE, 9, 4, 0)


def duck() -> Sketch:
    """It faces right, and is about 200 across."""
    body = path("M-92 -22Q-66 8 -20 -2H52C92 14 84 78 8 78C-62 78 -92 40 -92 -22Z").grown(2)
    sketch = Sketch().solid(body, GOLD, 10, 6, 0)
    sketch.solid(path("M-46 22Q-10 12 22 28Q10 60 -18 54Q-40 48 -46 22Z"), GOLD, 5, 4, 0)
    sketch.solid(soft("M64 -32Q92 -24 104 -14Q84 -4 62 -16Z", 4), ORANGE, 3, 5, 0)
    tuft = pen("M24 -88Q18 -104 6 -106", 12)
    sketch.solid(ellipse(28, -44, 50) | tuft, GOLD, 8, 6, 6)
    sketch.solid(soft("M62 -48Q88 -46 114 -56Q104 -28 60 -32Z", 4), ORANGE, 3, 5, 0)
    sketch.flat(ellipse(18, -26, 14, 9), RED.light, 0.7)
    return sketch.eye(40, -56, 9)


def _coil() -> Drawing:
    """One turn of the duck's spring."""
    art = Drawing()
    art.stroke(ellipse(0, 0, 12, 25), STEEL.outline, 11)
    art.stroke(ellipse(0, 0, 12, 25), STEEL.light, 5)
    return art


def _wind_up() -> Sketch:
    """The cannon's key, upright."""
    wings = union(ellipse(x, -14, 17) for x in (-16, 16)) | box(-7, -12, 14, 46, 4)
    holes = union(ellipse(x, -15, 6.5) for x in (-17, 17))
    return Sketch().solid(wings - holes, GOLD, 3, 4, 0)


def emblem() -> Sketch:
    whole = Sketch().put(gun.bag(), angle=-20).put(gun.proud(), angle=-20).put(gun.carriage())
    for x in (-120, 92):
        whole.put(gun.wheel(), (x, 204))
    return Sketch().put(whole, (-42, 18), 0.42).put(pie(), (94, -86), 0.66, 28)


def duck_icon() -> Sketch:
    return Sketch().put(duck(), (-6, 8), 0.56)


def lid_icon() -> Sketch:
    return Sketch().put(motifs.face(ORANGE), (12, -14), 0.86).put(lid(), (-12, 20), 0.26)


ICONS = (duck_icon, lid_icon)
