"""The sticker itself, a birthday's cake and flags, and the cross for pointing at an eye."""

from tools.art.drawing import Drawing
from tools.art.kit import figures
from tools.art.kit.figures import soft
from tools.art.kit.material import Material
from tools.art.kit.sketch import CREAM, GOLD, INK, PINK, RED, TEAL, WHITE, Sketch
from tools.art.sets.album.toppings import candle
from tools.art.shapes import box, ellipse, path, union

_RIM = figures.scalloped(74, 15, 18)


def sticker() -> Sketch:
    sketch = Sketch().flat(_RIM.moved(3, 6), INK, opacity=0.25)
    return sketch.solid(_RIM, GOLD, 6, 5, 0).small(ellipse(0, 0, 68), CREAM)


def empty_place() -> Drawing:
    """Dotted, so that it differs from a sticker in grey too."""
    art = Drawing().flat(ellipse(0, 0, 80), "#e9dccb")
    return art.flat(union(figures.beads(80, 4.5, 28)), "#a08a84")


def cake() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 104, 20), WHITE, gloss=0)
    sketch.solid(box(-82, -78, 164, 82, 18), PINK)
    icing = box(-86, -88, 172, 30, 15) | union(ellipse(x, -58, 17) for x in range(-66, 67, 33))
    sketch.solid(icing, CREAM)
    for x in (-46, 0, 46):
        sketch.put(candle(), (x, -112), 0.85).small(ellipse(x, -20, 8), RED)
    return sketch


def _flag(material: Material) -> Sketch:
    return Sketch().solid(soft("M-42 -34H42V26L0 66L-42 26Z", 3), material, 5, 4.5, 0)


def flag_0() -> Sketch:
    return _flag(GOLD)


def flag_1() -> Sketch:
    return _flag(PINK)


def flag_2() -> Sketch:
    return _flag(Material(WHITE.light, TEAL.light, TEAL.body, TEAL.outline))


def cross() -> Drawing:
    """Light on dark, so that it shows on any photo. Its middle is open."""
    art = Drawing()
    for colour, width in ((INK, 9), (GOLD.body, 4)):
        art.stroke(path("M-44 0H-12M12 0H44M0 -44V-12M0 12V44"), colour, width)
    return art


PIECES = sticker, empty_place, cake, flag_0, flag_1, flag_2, cross
