"""A proud pastry chef with a fine moustache. His (0, 0) is the middle of his face."""

from game.modes.rush.games.band.skit import CHEF_BAG
from tools.art.drawing import linear
from tools.art.kit.figures import heart, pen, puff
from tools.art.kit.material import Material
from tools.art.kit.sketch import COCOA, CRUST, GOLD, INK, PINK, RED, SKIN, WHITE, Sketch
from tools.art.sets.rush.band.props import bag
from tools.art.shapes import Point, Shape, box, brush, ellipse, path, union

_HAIR = Material("#6b5570", "#46324f", "#31213a", "#22142a")
_EYE_X, _EYE_Y = 31, -12
_MOUTH_INSIDE = "#6a1530"
_SMILE = path("M-24 50Q0 56 24 50C18 76 -18 76 -24 50Z")
_PURSED, _WAIL = ellipse(0, 60, 9, 10), ellipse(0, 63, 21, 19)


def draw_all() -> None:
    coat().save("rush/band/chef")
    arms_piping().save("rush/band/arms_piping")
    arms_waiting().save("rush/band/arms_waiting")
    heads = {
        "proud": _open_eyes(head(_SMILE, 0, 0), (0, 5), 11),
        "intent": _open_eyes(head(_PURSED, 0, -6), (7, 6), 17),
        "aghast": _open_eyes(head(_WAIL, 20, 12), (0, 0), 0),
        "tooting": _shut_eyes(head(_PURSED, -12, 4), 12),
        "delighted": _shut_eyes(head(_SMILE, -14, 6), -24),
    }
    for x, y, size in ((128, -30, 2.4), (160, -84, 1.7), (-132, -50, 2)):
        heads["delighted"].small(heart(10 * size).moved(x, y), RED)
    for name, sketch in heads.items():
        sketch.save(f"rush/band/head_{name}")


def head(mouth: Shape, droop: float, worry: float) -> Sketch:
    """Without eyes. His moustache droops by so many degrees, and worry lifts his brows."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(puff(side * 72, -34, 9, 18, 11, 6), _HAIR)
        sketch.small(ellipse(side * 82, 4, 13, 17), SKIN)
    face = path("M-68 -66H68L74 -10C98 48 56 92 0 92C-56 92 -98 48 -74 -10Z")
    sketch.solid(face, SKIN, 8, 5.5, 0)
    sketch.fill(mouth, _MOUTH_INSIDE, SKIN.outline, 3)
    sketch.flat(mouth & ellipse(0, mouth.bounds[3], 13, 8), PINK.body)
    whisker = path("M0 26C22 14 40 36 66 32C82 29 86 16 78 6C106 10 104 54 62 56C36 58 12 54 0 42Z")
    for side in (-1, 1):
        sketch.flat(ellipse(side * 56, 18, 16, 12), PINK.body, 0.7)
        sketch.solid(whisker.turned(droop, (0, 34)).scaled(side, 1), _HAIR, 4, 3.5, 0)
    sketch.solid(ellipse(0, 17, 19, 18), SKIN, 4, 4, 3)
    _toque(sketch)
    for side in (-1, 1):
        brow = f"M{side * 11} {-40 - worry}Q{side * 32} -54 {side * 56} -38"
        sketch.flat(brush(brow, 13), _HAIR.body)
    return sketch


def _toque(sketch: Sketch) -> None:
    sketch.solid(puff(4, -108, 66, 10, 26, 9), WHITE, 8, 5, 0)
    for x in (-40, 2, 44):
        sketch.line(f"M{x} -86q{x / 8} -14 {x / 5} -28", WHITE.shadow, 6)
    sketch.solid(path("M-74 -58Q0 -70 74 -58L72 -84Q0 -96 -72 -84Z"), WHITE, 4, 5, 0)


def _open_eyes(sketch: Sketch, gaze: Point, lid: float) -> Sketch:
    for x in (-_EYE_X, _EYE_X):
        white, top = ellipse(x, _EYE_Y, 18, 21), _EYE_Y - 21
        iris_x, iris_y, radius = x + gaze[0], _EYE_Y + gaze[1], 12 if lid else 8
        sketch.flat(white, "#ffffff")
        shade = linear((0, iris_y - 12), (0, iris_y + 12), COCOA.shadow, CRUST.shadow)
        sketch.flat(white & ellipse(iris_x, iris_y, radius, radius + 1), shade)
        sketch.eye(iris_x, iris_y, 0.55 * radius).stroke(white, SKIN.outline, 3)
        if lid:
            sketch.flat(white & box(x - 20, top, 40, lid), SKIN.shadow)
            sketch.line(f"M{x - 19} {top + lid + 2}q19 -6 38 0", INK, 6)
    return sketch


def _shut_eyes(sketch: Sketch, sag: float) -> Sketch:
    for x in (-_EYE_X, _EYE_X):
        sketch.line(f"M{x - 18} {_EYE_Y - sag / 4}q18 {sag} 36 0", INK, 8)
    return sketch


def coat() -> Sketch:
    """Cut off at the far edge of his cake."""
    sketch = Sketch().solid(
        path("M-56 70H56C104 90 122 140 122 174H-122C-122 140 -104 90 -56 70Z"), WHITE, 12, 5, 0
    )
    for x, y in ((-26, 148), (26, 148)):
        sketch.small(ellipse(x, y, 7), GOLD)
    sketch.small(pen("M-50 80Q0 116 50 80", 22), RED)
    return sketch.small(path("M0 102L-30 128L-6 126L0 112L10 128L32 122Z"), RED)


def _arm(sketch: Sketch, data: str, hand: Shape) -> Sketch:
    return sketch.solid(pen(data, 40), WHITE, 6, 5, 0).solid(hand, SKIN, 4, 4.5, 0)


def _fist(x: float, y: float) -> Shape:
    return union([ellipse(x, y, 20), *(ellipse(x + 15, y + down, 9) for down in (-13, 0, 13))])


def arms_piping() -> Sketch:
    x, y = CHEF_BAG
    sketch = _arm(Sketch(), f"M72 104Q110 90 {x - 30} {y - 96}", _fist(x - 26, y - 104))
    sketch.put(bag(44), (x, y), 1.05)
    return _arm(sketch, f"M-80 112Q10 176 {x - 50} {y - 34}", _fist(x - 34, y - 44))


def arms_waiting() -> Sketch:
    """Spread wide, to say that it is the players' turn."""
    fingers = (pen(f"M188 84l{x} {y}", 15) for x, y in ((-8, -34), (22, -36), (38, -22), (42, -2)))
    hand, sketch = union([ellipse(188, 84, 22), *fingers]), Sketch()
    for side in (-1, 1):
        _arm(sketch, f"M{side * 84} 112Q{side * 134} 146 {side * 170} 104", hand.scaled(side, 1))
    return sketch
