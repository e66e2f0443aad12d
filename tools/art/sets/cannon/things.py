"""What the cannon fires, what stops it, the counters for both, and the game in the menus."""

from tools.art.drawing import Drawing
from tools.art.kit import motifs, toppings, whip
from tools.art.kit.figures import pen, puff, soft, star
from tools.art.kit.sketch import CRUST, GOLD, ORANGE, RED, SLATE, STEEL, WHITE, Sketch
from tools.art.sets.cannon import gun
from tools.art.shapes import box, brush, ellipse, path, polar, union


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
        "spent": Drawing().flat(ellipse(0, 0, 30), WHITE.light, 0.25),
        "clang": Sketch().solid(star(230, 160, 11).grown(4), GOLD, 10, 8, 0),
    }


def lid() -> Sketch:
    """Seen a little from the side: from straight ahead, a lid looks like an eye."""
    rim = ellipse(0, 44, 176, 92)
    dome = path(
        "M-150 34C-150 -56 -84 -100 0 -100C84 -100 150 -56 150 34C150 126 -150 126 -150 34Z"
    )
    sketch = Sketch().solid(rim | rim.moved(0, 16), SLATE, 6, 10, 0).solid(rim, STEEL, 6, 10, 0)
    sketch.solid(dome, STEEL, 26, 8, 0)
    sketch.flat(brush("M-116 28C-116 -22 -92 -52 -58 -66", 26, 0.4, 0.4), WHITE.light)
    sketch.flat(brush("M-66 66C-72 36 -66 10 -54 -12", 14, 0.4, 0.4), WHITE.light, 0.8)
    sketch.flat(ellipse(8, -58, 48, 18), STEEL.outline, 0.3)
    sketch.solid(box(-19, -116, 38, 56, 14), RED, 8, 8, 0)
    return sketch.solid(ellipse(0, -122, 52, 30), RED, 8, 9, 7)


def _creamy_lid() -> Sketch:
    sketch = lid()
    for angle in range(20, 360, 90):
        x, y = polar(70, angle)
        sketch.put(whip.puff(angle // 90 % 3), (x - 14, 0.6 * y + 30), 1.7)
    sketch.put(whip.rosette(54, whip.VANILLA), (-14, 26))
    return sketch.put(toppings.cherry(), (-14, 18), 0.7, 14)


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
    return Sketch().put(whole, (-42, 18), 0.42).put(duck(), (84, -90), 0.42, -14)


def duck_icon() -> Sketch:
    return Sketch().put(duck(), (-6, 8), 0.56)


def lid_icon() -> Sketch:
    return Sketch().put(motifs.face(ORANGE), (12, -14), 0.86).put(lid(), (-12, 20), 0.26)


ICONS = (duck_icon, lid_icon)
