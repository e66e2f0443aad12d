"""Granny. Her heads are drawn about the middle of the face, and her bodies about her lap."""

from game.modes.rush.games.granny.lady import NEEDLE
from tools.art.kit.figures import pen, puff, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import CREAM, GOLD, INK, PINK, RED, SKIN, STEEL, TEAL, WHITE, Sketch
from tools.art.shapes import Shape, box, brush, ellipse, path, union

_HAIR = Material("#ffffff", "#e9e6f7", "#b9b3dc", "#6a5f9e")
_CHAIR = Material("#f0b95c", "#d9953a", "#b06e26", "#6e3d14")
_MOUTH = "#7a1f38"
_EYES_APART, _LENS = 41, 35
_FACE = "M0 -80C56 -80 84 -46 88 -4C108 40 78 92 0 94C-78 92 -108 40 -88 -4C-84 -46 -56 -80 0 -80Z"


def _bun(sketch: Sketch, x: float, y: float) -> None:
    sketch.small(pen(f"M{x - 62} {y + 12}L{x + 58} {y - 20}", 8), GOLD)
    sketch.small(ellipse(x + 62, y - 21, 10), RED).solid(ellipse(x, y, 44, 35), _HAIR, 8, 5, 0)
    for curl in ("q4 -30 36 -26q20 4 20 18", "m16 6q4 -18 20 -14q8 4 4 12"):
        sketch.line(f"M{x - 28} {y + 6}{curl}", _HAIR.shadow, 5)


def _bare_head() -> Sketch:
    sketch = Sketch()
    _bun(sketch, 0, -112)
    sketch.solid(puff(0, -26, 90, 58, 24, 13), _HAIR, 8, 5, 0)
    for side in (-1, 1):
        sketch.small(ellipse(side * 97, 24, 14, 18), SKIN).small(ellipse(side * 100, 48, 9), WHITE)
    sketch.solid(path(_FACE), SKIN, 9, 5, 0)
    for side in (-1, 1):
        wave = path("M0 -92C50 -104 104 -70 98 -8C80 -14 76 -34 70 -48C44 -46 12 -56 0 -74Z")
        sketch.solid(wave.scaled(side, 1), _HAIR, 5, 4.5, 0)
        sketch.flat(brush("M18 -80Q62 -80 84 -40", 5).scaled(side, 1), _HAIR.shadow)
        sketch.flat(ellipse(side * 62, 48, 21, 15), PINK.body, 0.65)
    return sketch.line("M-12 84Q0 88 12 84", SKIN.shadow, 4)


def _eye(sketch: Sketch, x: float, look: str) -> None:
    sketch.flat(ellipse(x, 4, _LENS), "#eaf8ff", 0.55)
    if look in ("merry", "shut"):
        bow = -24 if look == "merry" else 20
        sketch.line(f"M{x - 20} {6 - bow / 4}q20 {bow} 40 0", INK, 8)
    else:
        white = ellipse(x, 4, 25, 27)
        sketch.fill(white, "#ffffff", SKIN.outline, 3)
        sketch.flat(ellipse(x * 0.95, 10, 16), "#3f92c8").eye(x * 0.95, 10, 9.5)
        if look == "narrow":
            sketch.flat(white & box(x - 30, -30, 60, 30), SKIN.shadow)
            sketch.line(f"M{x - 26} 0H{x + 26}", INK, 7)
    sketch.stroke(ellipse(x, 4, _LENS), RED.outline, 9)
    sketch.stroke(ellipse(x, 4, _LENS), RED.body, 4.5)


def _face(eyes: tuple[str, str], brows: tuple[float, float], slant: float, mouth: str) -> Sketch:
    """`brows` are how far each is lifted. A mouth whose path is closed is open."""
    sketch = _bare_head()
    if mouth.endswith("Z"):
        lips = path(mouth)
        sketch.fill(lips, _MOUTH, RED.shadow, 5)
        sketch.flat(lips & ellipse(0, lips.bounds[3], 17, 10), PINK.body)
        sketch.flat(lips.grown(-2) & box(-22, lips.bounds[1], 44, 11), "#ffffff")
    else:
        sketch.line(mouth, RED.shadow, 8)
    sketch.flat(pen("M-8 0Q0 -7 8 0", 7), RED.outline)
    for side, look, lift in zip((-1, 1), eyes, brows, strict=True):
        _eye(sketch, side * _EYES_APART, look)
        brow = brush("M-23 3Q0 -9 23 3", 13, 0.6, 0.5).turned(-side * slant)
        sketch.fill(brow.moved(side * _EYES_APART, -36 - lift), _HAIR.light, _HAIR.outline, 3)
    return sketch.solid(ellipse(0, 33, 16, 13), SKIN, 4, 4, 3)


def _tilted(head: Sketch, angle: float) -> Sketch:
    return Sketch().put(head, angle=angle)


def head_staring() -> Sketch:
    return _face(("wide", "wide"), (0, 14), 10, "M-18 66Q2 58 20 64")


def head_scolding() -> Sketch:
    mouth = "M-22 58Q0 52 22 58C24 88 -24 88 -22 58Z"
    return _tilted(_face(("wide", "wide"), (2, 2), 22, mouth), -5)


def head_dozing() -> Sketch:
    return _tilted(
        _face(("shut", "shut"), (6, 6), -10, "M-9 68C-9 82 9 82 9 68C9 64 -9 64 -9 68Z"), 12
    )


def head_waking() -> Sketch:
    return _tilted(_face(("shut", "wide"), (0, 18), 0, "M-16 68Q-4 60 4 66T20 62"), 5)


def head_sly() -> Sketch:
    return _tilted(_face(("narrow", "narrow"), (-2, 12), 8, "M-28 60Q8 80 36 50"), -4)


def head_chuckling() -> Sketch:
    mouth = "M-36 52Q0 60 36 52C32 96 -32 96 -36 52Z"
    sketch = _face(("merry", "merry"), (12, 12), -8, mouth)
    return _tilted(sketch.flat(sparkle(70, -22, 16), "#ffffff"), 6)


def head_knitting() -> Sketch:
    """From behind."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(ellipse(side * 97, 24, 14, 18), SKIN).small(ellipse(side * 100, 48, 9), WHITE)
    sketch.solid(ellipse(0, 50, 76, 44), SKIN, 9, 5, 0)
    sketch.solid(puff(0, -14, 80, 68, 22, 15), _HAIR, 12, 5, 0)
    for x in (-72, -44, -15, 15, 44, 72):
        sketch.line(f"M{x} {62 - abs(x) / 2}Q{x * 1.15} -20 {x / 4} -66", _HAIR.shadow, 6)
    sketch.small(ellipse(0, -74, 38, 18), RED)
    _bun(sketch, 0, -102)
    return sketch


def head_turning() -> Sketch:
    """In profile, with one eye on the room."""
    sketch = Sketch()
    _bun(sketch, -44, -104)
    sketch.solid(path(_FACE).scaled(0.92, 1).moved(10, 0) | ellipse(106, 30, 21, 16), SKIN, 9, 5, 0)
    hair = puff(-44, -14, 40, 58, 22, 11) | puff(8, -66, 62, 14, 20, 9)
    sketch.solid(hair, _HAIR, 9, 5, 0)
    for strand in ("M56 -72Q10 -90 -34 -74", "M0 -40Q-30 -50 -46 -66", "M-46 44Q-80 -6 -60 -58"):
        sketch.line(strand, _HAIR.shadow, 6)
    sketch.flat(ellipse(42, 54, 21, 14), PINK.body, 0.65).flat(pen("M22 2L-12 10", 7), RED.outline)
    sketch.small(ellipse(-14, 26, 14, 18), SKIN).small(ellipse(-15, 50, 9), WHITE)
    _eye(sketch, 56, "wide")
    sketch.fill(brush("M32 -40Q54 -60 80 -42", 13, 0.6, 0.5), _HAIR.light, _HAIR.outline, 3)
    sketch.fill(ellipse(74, 66, 7, 8), _MOUTH, RED.shadow, 4)
    return sketch


def _shoulders() -> Shape:
    return path("M-128 0C-150 -90 -110 -150 -40 -160H40C110 -150 150 -90 128 0Z")


def _buttons(sketch: Sketch, spots: list[tuple[float, float]]) -> Sketch:
    for x, y in spots:
        sketch.flat(sparkle(x, y, 15), _CHAIR.shadow).flat(ellipse(x, y, 4), _CHAIR.outline)
    return sketch


def front() -> Sketch:
    """In her swivelling armchair, which is why she can turn so fast."""
    sketch = Sketch().solid(box(-160, -230, 320, 230, 80), _CHAIR, 14, 6, 5)
    _buttons(sketch, [(-124, -160), (124, -160)])
    for side in (-1, 1):
        sketch.solid(box(side * 160 - 36, -84, 72, 90, 32), _CHAIR, 9, 6, 4)
    sketch.solid(_shoulders(), TEAL, 12, 5, 0)
    sketch.solid(puff(0, -138, 58, 16, 13, 13), CREAM, 4, 4, 0)
    return sketch.small(ellipse(0, -116, 11, 12), RED)


def back() -> Sketch:
    return (
        Sketch()
        .solid(_shoulders(), TEAL, 12, 5, 0)
        .solid(puff(0, -146, 58, 12, 13), CREAM, 4, 4, 0)
    )


def chair_back() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        sketch.solid(box(side * 160 - 36, -70, 72, 76, 32), _CHAIR, 9, 6, 4)
    sketch.solid(box(-156, -122, 312, 170, 60) & box(-200, -200, 400, 206), _CHAIR, 12, 6, 5)
    _buttons(sketch, [(-108, -62), (108, -62)])
    doily = puff(0, -120, 62, 56, 11, 26) & box(-100, -124, 200, 100)
    sketch.solid(doily, CREAM, 4, 3, 0)
    holes = (ellipse(0, 44, 4, 7).turned(angle).moved(0, -116) for angle in range(-75, 76, 25))
    return sketch.flat(union(holes), _CHAIR.shadow)


def _needle(sketch: Sketch, side: int, reach: float, rise: float) -> None:
    sketch.small(pen(f"M{-side * 26} 12L{side * reach} {-rise}", 8), STEEL)
    sketch.small(ellipse(side * reach, -rise, 11), RED)


def needles() -> Sketch:
    """With her hands, and the scarf so far."""
    scarf = box(-36, 4, 72, 62, 8)
    sketch = Sketch().flat(scarf, PINK.body)
    for y in (16, 42):
        sketch.flat(scarf & box(-40, y, 80, 13), CREAM.body)
    sketch.stroke(scarf, PINK.outline, 4)
    for side in (-1, 1):
        sketch.solid(pen(f"M{side * 112} 22L{side * 70} 2", 42), TEAL, 6, 5, 0)
        _needle(sketch, side, NEEDLE.x, -NEEDLE.y)
    for side in (-1, 1):
        sketch.solid(ellipse(side * 52, -14, 23, 20), SKIN, 4, 4, 0)
        sketch.line(f"M{side * 34} -18h{side * 14}", SKIN.outline, 3.5)
        sketch.line(f"M{side * 35} -7h{side * 14}", SKIN.outline, 3.5)
    return sketch


def needles_behind() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        _needle(sketch, side, 165, 120)
    return sketch


PARTS = (
    *(head_knitting, head_turning, head_staring, head_scolding),
    *(head_dozing, head_waking, head_sly, head_chuckling),
    *(front, back, chair_back, needles, needles_behind),
)
