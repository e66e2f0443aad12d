"""What is juggled, and the cards. All that flies is red, so that only its shape tells."""

from game.modes.rush.games.count.card import SIZE
from tools.art.kit import motifs
from tools.art.kit.figures import letter, pen, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import BLUE, COCOA, CREAM, GOLD, GREEN, INK, RED, WHITE, Sketch
from tools.art.shapes import Shape, box, brush, ellipse, path

_BERRY = path("M0 -30C32 -56 62 -18 48 16C37 53 -37 53 -48 16C-62 -18 -32 -56 0 -30Z")
_SHINING = Material("#fffbd0", "#ffe766", "#ffce33", GOLD.outline)


def draw_all() -> None:
    for make in (cherry, twins, nose, fish, shoe, club, pear, lolly, pepper):
        make().save(f"rush/count/{make.__name__}")
    for make in (counted, tray, card_back, card_tapped, tick, frown, forbidden):
        make().save(f"rush/count/{make.__name__}")
    _red(star(58, 28).grown(6)).save("rush/count/star")
    nose().save("rush/count/worn_nose")
    card(BLUE, CREAM).save("rush/count/card")
    card(GOLD, _SHINING).save("rush/count/card_gold")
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


def _framed(width: float, height: float, rim: Material, lining: Material) -> Sketch:
    outside = box(-width / 2, -height / 2, width, height, 28)
    sketch = Sketch().solid(outside, rim, 4, 5, 0)
    sketch.fill(outside.grown(-9), lining.body, rim.outline, 3)
    return sketch


def card(rim: Material, lining: Material) -> Sketch:
    return _framed(SIZE.x, SIZE.y, rim, lining)


def card_back() -> Sketch:
    """It asks how many cherries."""
    sketch = card(BLUE, CREAM).put(cherry(), (-40, 6), 0.66)
    return sketch.small(letter("?", 96).moved(44, 0).grown(3), BLUE)


def card_tapped() -> Sketch:
    sketch = card(BLUE, CREAM).put(cherry(), (-40, 6), 0.66)
    return sketch.small(pen("M18 4H70M44 -22V30", 20), BLUE)


def tray() -> Sketch:
    return _framed(346, 220, GOLD, _SHINING)


def counted() -> Sketch:
    return Sketch().put(motifs.cherry(), (0, 7), 1.08)


def tick() -> Sketch:
    stroke = pen("M-28 -2L-8 18L32 -18", 17)
    return Sketch().flat(stroke.grown(6), "#ffffff").small(stroke, GREEN)


def frown() -> Sketch:
    """Not a cross, which beside a number reads as a sum."""
    sketch = Sketch()
    sketch.fill(ellipse(0, 0, 24), BLUE.light, INK, 4)
    sketch.flat(ellipse(-8, -7, 4, 5) | ellipse(8, -7, 4, 5), INK)
    return sketch.line("M-11 13Q0 0 11 13", INK, 5)


def forbidden() -> Sketch:
    """A barred ring, to go round a thing that does not count."""
    sign = (ellipse(0, 0, 76) - ellipse(0, 0, 66)) | pen("M-49 49L49 -49", 10)
    return Sketch().flat(sign.grown(3), "#ffffff").flat(sign, INK)
