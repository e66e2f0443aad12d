"""Icons for making a person, for placing a photo, and for the album."""

from tools.art.drawing import Drawing
from tools.art.kit import figures, motifs
from tools.art.kit.figures import pen, soft
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    RED,
    SKIN,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.album import hats, party
from tools.art.shapes import box, ellipse, path, polar, union

_TAN = Material("#d99c68", "#c4814f", "#a6623b", "#68341e")


def _bald() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 2, 44, 48), SKIN, gloss=0)
    return sketch.eye(-16, -2, 5).eye(16, -2, 5)


def look() -> Sketch:
    sketch = Sketch().put(motifs.face(), (-8, 4), 0.9)
    sketch.small(pen("M52 -44L32 2", 11), BLUE)
    return sketch.small(soft("M24 0L38 8Q34 30 14 32Q22 18 24 0Z", 2), RED)


def age() -> Sketch:
    sketch = Sketch()
    for x, height, material in ((-38, 44, GREEN), (-4, 72, BLUE), (34, 100, RED)):
        sketch.small(box(x - 15, 72 - height, 30, height - 20, 10), material)
        sketch.small(ellipse(x, 60 - height, 14), SKIN)
    return sketch


def skin() -> Sketch:
    sketch = Sketch()
    for angle, material in ((270, SKIN), (150, _TAN), (30, COCOA)):
        sketch.solid(ellipse(*polar(26, angle, (0, 6)), 29), material, gloss=0)
    return sketch


def face_shape() -> Sketch:
    sketch = Sketch().solid(box(-4, -40, 60, 80, 18), _TAN, gloss=0)
    sketch.solid(ellipse(-24, 6, 34, 46), SKIN, gloss=0)
    return sketch.eye(-36, 0, 4).eye(-12, 0, 4).eye(20, -10, 4).eye(42, -10, 4)


def nose() -> Sketch:
    bridge = soft("M-8 -46H8Q12 -6 26 16H-26Q-12 -6 -8 -46Z", 3)
    tip = union([bridge, ellipse(0, 26, 22, 20), ellipse(-26, 26, 15), ellipse(26, 26, 15)])
    return Sketch().solid(tip, SKIN, gloss=0).line("M-26 32Q-20 26 -13 34M26 32Q20 26 13 34")


def hair() -> Sketch:
    curls = union(ellipse(*polar(38, angle, (0, -4)), 17) for angle in range(180, 361, 30))
    return _bald().line("M-14 24Q0 34 14 24").solid(curls, COCOA, gloss=0)


def hair_colour() -> Sketch:
    sketch = Sketch()
    for x, material in ((-32, GOLD), (0, ORANGE), (32, SLATE)):
        lock = soft("M-4 -46C30 -30 0 0 16 20Q18 38 -4 48Q2 30 -12 14C-24 -10 0 -24 -4 -46Z", 3)
        sketch.solid(lock.moved(x, 0), material, gloss=0)
    return sketch


def beard() -> Sketch:
    bush = soft("M-44 4Q-30 22 0 14Q30 22 44 4Q46 52 0 58Q-46 52 -44 4Z", 3)
    return _bald().solid(bush, COCOA, gloss=0).line("M-12 28Q0 36 12 28", "#ffffff")


def glasses() -> Sketch:
    sketch = Sketch().small(pen("M-8 -4Q0 -12 8 -4", 8), RED)
    for x in (-30, 30):
        sketch.small(ellipse(x, 0, 27), RED).flat(ellipse(x, 0, 18), BLUE.light)
    return sketch


def hearing_aid() -> Sketch:
    sketch = Sketch().solid(pen("M-6 -42C40 -58 52 -10 40 20", 20), BLUE, gloss=0)
    ear = soft("M-34 -10C-34 -52 30 -48 26 -6C24 20 8 22 2 38C-6 54 -32 48 -32 28Z")
    sketch.solid(ear, SKIN, gloss=0).line("M-16 -8C-14 -30 12 -26 8 -4", SKIN.outline)
    return sketch.line("M-8 -44Q-34 -24 -12 10", BLUE.outline, 5).small(ellipse(-8, 12, 9), BLUE)


def clothes() -> Sketch:
    shirt = soft("M-16 -42Q0 -26 16 -42L52 -22L40 2L28 -4V46H-28V-4L-40 2L-52 -22Z", 3)
    return Sketch().solid(shirt, TEAL).small(figures.star(14, 7).moved(0, 8), GOLD)


def hat() -> Drawing:
    return Drawing().put(hats.top(), (0, 26), 0.45)


def cake() -> Drawing:
    return Drawing().put(party.cake(), (0, 42), 0.54)


def sticker() -> Sketch:
    return Sketch().put(party.sticker(), size=0.62).small(figures.star(30, 15), RED)


def album() -> Sketch:
    sketch = Sketch().small(box(-40, -44, 88, 96, 8), CREAM).solid(box(-46, -52, 88, 96, 8), RED)
    return sketch.small(box(-26, -32, 52, 54, 5), WHITE).put(motifs.face(), (0, -4), 0.42)


def picture() -> Sketch:
    sketch = Sketch().solid(box(-54, -42, 108, 84, 8), GOLD).flat(box(-42, -30, 84, 60), BLUE.light)
    sketch.flat(path("M-42 30L-14 -8L6 14L20 0L42 30Z"), GREEN.body)
    return sketch.flat(ellipse(24, -16, 8), GOLD.body)


def ladder() -> Sketch:
    rungs = union(pen(f"M-26 {y}H26", 11) for y in (-22, 2, 26))
    sketch = Sketch().solid(rungs | pen("M-26 -40V50M26 -40V50", 13), CRUST, gloss=0)
    return sketch.small(figures.star(19, 9).moved(0, -44), GOLD)


def paint() -> Sketch:
    sketch = Sketch().solid(box(-38, -26, 76, 76, 10), STEEL)
    drips = ellipse(0, -26, 40, 14) | pen("M-24 -24V4M2 -24V18M24 -24V-6", 16)
    return sketch.solid(drips, PINK, gloss=0)


def oval() -> Sketch:
    sketch = Sketch().small(ellipse(0, 0, 45, 57), WHITE).small(ellipse(0, 0, 35, 47), SKIN)
    return sketch.eye(-16, -6, 5).eye(16, -6, 5).line("M-13 20Q0 30 13 20")


ICONS = (
    *(look, age, skin, face_shape, hair, hair_colour, nose, beard, glasses, hearing_aid),
    *(clothes, hat, cake, sticker, album, picture, ladder, paint, oval),
)
