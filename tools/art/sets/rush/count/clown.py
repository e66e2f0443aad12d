"""A round, kindly clown. His (0, 0) is the middle of his face, and his nose is a prop."""

from game.modes.rush.games.count.skit import HAND, SHOULDER
from tools.art.drawing import linear
from tools.art.kit.figures import beads, pen, puff, scalloped, star
from tools.art.kit.sketch import (
    BLUE,
    GOLD,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Point, Shape, box, brush, ellipse, path, union

_EYE_X, _EYE_Y = 37, -24
_MOUTH_INSIDE = "#6a1530"
_GRIN = "M-48 40Q0 56 48 40C42 92 -42 92 -48 40Z"
_LAUGH = "M-54 34Q0 50 54 34C52 104 -52 104 -54 34Z"
_GASP = "M0 44C26 44 26 88 0 88C-26 88 -26 44 0 44Z"


def draw_all() -> None:
    body().save("rush/count/clown")
    for side in (-1, 1):
        arm(side).save(f"rush/count/arm_{side}")
    for side in (-1, 0, 1):
        gaze = 8 * side, -5 * abs(side)
        _open_eyes(head(_GRIN), gaze, gaze, 0).save(f"rush/count/head_looking_{side}")
    _open_eyes(head(_GASP), (9, 8), (-9, 8), 12).save("rush/count/head_aghast")
    _merry_eyes(head(_LAUGH)).save("rush/count/head_laughing")


def head(mouth: str) -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.solid(puff(side * 98, -42, 28, 36, 21, 8), ORANGE, 9, 5, 0)
        for x, y in ((112, -62), (120, -26)):
            sketch.line(f"M{side * x} {y}q{side * 16} 4 {side * 4} 18", ORANGE.shadow, 6)
        sketch.small(ellipse(side * 96, 14, 15, 18), SKIN)
    face = path(
        "M0 -100C58 -100 84 -60 86 -14C112 50 66 108 0 108C-66 108 -112 50 -86 -14"
        "C-84 -60 -58 -100 0 -100Z"
    )
    sketch.solid(face, SKIN, 9, 5.5, 0)
    for side in (-1, 1):
        sketch.flat(ellipse(side * 68, 22, 19, 15), PINK.body, 0.8)
    _mouth(sketch, path(mouth))
    sketch.flat(ellipse(0, 16, 13, 10), SKIN.shadow).line("M-11 20Q0 29 11 20", SKIN.outline, 5)
    return sketch.put(_bowler(), (20, -92), 1, 12)


def _mouth(sketch: Sketch, mouth: Shape) -> None:
    _left, top, _right, bottom = mouth.bounds
    sketch.flat(mouth.grown(13), "#fffaf2").flat(mouth, _MOUTH_INSIDE)
    sketch.flat(mouth & ellipse(4, bottom, 28, 17), PINK.body)
    sketch.flat(mouth & ellipse(0, top, 46, 20), "#ffffff")
    sketch.stroke(mouth, RED.body, 6)


def _open_eyes(sketch: Sketch, left: Point, right: Point, worry: float) -> Sketch:
    for side, (across, down) in ((-1, left), (1, right)):
        x = side * _EYE_X
        white = ellipse(x, _EYE_Y, 22, 26)
        iris_x, iris_y = x + across, _EYE_Y + 2 + down
        sketch.fill(white, "#ffffff", SKIN.outline, 3)
        shade = linear((0, iris_y - 16), (0, iris_y + 16), BLUE.outline, BLUE.light)
        sketch.flat(white & ellipse(iris_x, iris_y, 15, 17), shade).eye(iris_x, iris_y, 8.5)
        sketch.flat(ellipse(iris_x + 6, iris_y + 8, 2.5), "#ffffff")
        sketch.flat(
            brush(f"M{x - 24} {_EYE_Y - 2}C{x - 20} -58 {x + 20} -58 {x + 24} {_EYE_Y - 2}", 8), INK
        )
        _brow(sketch, side, worry)
    return sketch


def _merry_eyes(sketch: Sketch) -> Sketch:
    for side in (-1, 1):
        x = side * _EYE_X
        sketch.line(f"M{x - 22} -14Q{x} -46 {x + 22} -14", INK, 10)
        _brow(sketch, side, 4)
    return sketch


def _brow(sketch: Sketch, side: int, worry: float) -> None:
    data = f"M{side * 18} {-64 - worry}Q{side * 40} -80 {side * 60} -58"
    sketch.flat(brush(data, 10), ORANGE.outline)


def _bowler() -> Sketch:
    crown = path("M-38 0C-44 -66 44 -66 38 0Z")
    sketch = Sketch().line("M22 -14Q44 -34 42 -60", TEAL.outline, 6).solid(crown, PURPLE)
    sketch.flat(crown.grown(-2) & box(-50, -20, 100, 14), GOLD.body)
    sketch.small(box(-56, -7, 112, 15, 8), PURPLE)
    return sketch.small(union(beads(11, 8, 6)).moved(43, -64), WHITE).flat(
        ellipse(43, -64, 7), GOLD.body
    )


def body() -> Sketch:
    """With the drum that he stands on."""
    sketch = Sketch().solid(path("M-130 392H130L150 489H-150Z"), BLUE, 12, 5, 0)
    for x in (-90, 0, 90):
        sketch.flat(star(30, 13).moved(x, 448), GOLD.body)
    sketch.solid(box(-142, 380, 284, 26, 12), GOLD)
    suit = path(
        "M-62 100H62C120 170 142 290 72 360H16L0 320L-16 360H-72C-142 290 -120 170 -62 100Z"
    )
    sketch.solid(suit, TEAL, 16, 5.5, 0)
    spots = ((-70, 200), (66, 214), (-96, 270), (-46, 306), (92, 282), (44, 326), (-44, 246))
    sketch.flat(suit.grown(-3) & union(ellipse(x, y, 14) for x, y in spots), "#fffaf2", 0.85)
    for y in (196, 256):
        sketch.small(scalloped(14, 7, 8).moved(0, y), GOLD)
    for side in (-1, 1):
        shoe = path("M14 352H70C110 330 160 346 152 382H14Z").grown(4)
        sketch.solid(shoe.scaled(side, 1), PURPLE)
    for radius, y, cloth in ((108, 122, GOLD), (92, 108, WHITE)):
        sketch.solid(scalloped(radius, 22, 16).scaled(1, 0.36).moved(0, y), cloth, 6, 4.5, 0)
    return sketch


def arm(side: int) -> Sketch:
    """Its shoulder is at (0, 0), and its palm is up."""
    x, y = HAND - SHOULDER
    sleeve = pen(f"M0 0Q60 56 {x - 34} {y + 30}", 50)
    fingers = (
        pen(f"M{x} {y}l{across} {up}", 19)
        for across, up in ((-22, -32), (14, -44), (34, -34), (46, -14))
    )
    sketch = Sketch().solid(sleeve.scaled(side, 1), TEAL, 9, 5.5, 0)
    sketch.flat(ellipse(side * 58, 26, 12), "#fffaf2", 0.85)
    sketch.small(scalloped(23, 9, 9).moved(side * (x - 26), y + 22), GOLD)
    return sketch.solid(union([ellipse(x, y, 28, 25), *fingers]).scaled(side, 1), WHITE, 5, 4.5, 0)
