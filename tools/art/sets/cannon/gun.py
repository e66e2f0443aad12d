"""The cannon: a piping bag with a face, on a carriage with doughnuts for wheels.

The bag and its faces point right, and turn about the middle of the belly.
"""

from tools.art.drawing import Drawing, linear, radial
from tools.art.kit import toppings, whip
from tools.art.kit.figures import arc, pen, scalloped, soft, star
from tools.art.kit.plastic import (
    CREAM,
    ORANGE,
    PASTRY,
    PINK,
    RED,
    SHADOW,
    TEAL,
    WHITE,
    YELLOW,
    gloss,
)
from tools.art.kit.sketch import INK, SPRINKLES, Sketch
from tools.art.shapes import Shape, box, brush, ellipse, path, polar, polygon, union

_EYES = (-14, -34), (68, -32)
_MOUTH_X = 290  # of the nozzle


def drawings() -> dict[str, Drawing]:
    return {
        "bag": bag(),
        **{f"face_{face.__name__}": face() for face in (sly, straining, sheepish, proud)},
        "carriage": carriage(),
        "wheel": wheel(),
        "key": key(),
        "fuse": Sketch().small(ellipse(0, 0, 15), RED),
        "spark": _spark(),
    }


def bag() -> Drawing:
    art = Drawing()
    art.put(whip.swirl(3), (-46, -116), 0.62, -10).put(toppings.cherry(), (-60, -196), 0.6, -12)
    body = path(
        "M-158 0C-158 -86 -96 -128 -22 -128C58 -128 112 -84 186 -50L186 50"
        "C112 84 58 128 -22 128C-96 128 -158 86 -158 0Z"
    )
    YELLOW.mould(art, box(-184, -36, 50, 72, 16), 7)
    art.fill(body, PINK.shadow)
    lit = body & body.moved(-6, -20)
    art.fill(lit, radial((-50, -60), 230, PINK.light, PINK.body, PINK.body))
    stripes = union(_band(x, 26) for x in (-128, -78, 132))
    art.fill(stripes & body, CREAM.shadow)
    art.fill(stripes & lit, CREAM.light)
    art.stroke(body, PINK.outline, 7)
    gloss(art, "M-128 -44C-114 -84 -76 -108 -28 -110", 15)
    _nozzle(art)
    lip = union(ellipse(-46 + 25 * step, -124 - 4.4 * step, 17) for step in range(-2, 3))
    YELLOW.mould(art, lip, 5, 5)
    return art


def _band(x: float, width: float) -> Shape:
    """Bowed, as a ring round the bag is."""
    return path(f"M{x} -140Q{x - 46} 0 {x} 140h{width}Q{x + width - 46} 0 {x + width} -140Z")


def _nozzle(art: Drawing) -> None:
    """It flares like a trumpet."""
    bell = path(f"M180 -44C226 -42 256 -56 {_MOUTH_X} -92V92C256 56 226 42 180 44Z")
    brass = linear((0, -80), (0, 80), YELLOW.body, YELLOW.light, YELLOW.body, YELLOW.shadow)
    art.fill(bell, brass, YELLOW.outline, 7)
    for side in (-1, 1):
        art.fill(
            brush(f"M206 {16 * side}C228 {17 * side} 244 {22 * side} 262 {34 * side}", 6),
            YELLOW.shadow,
        )
    TEAL.mould(art, box(164, -62, 36, 124, 17), 7)
    for y in (-36, 0, 36):
        CREAM.ball(art, (181, y), 7, 3)
    YELLOW.mould(art, ellipse(_MOUTH_X, 0, 44, 102), 8, 7)
    throat = ellipse(_MOUTH_X + 5, 0, 29, 80)
    art.fill(throat, YELLOW.outline)
    art.fill(throat & throat.moved(-9, 6), INK)
    gloss(art, f"M{_MOUTH_X - 33} -24Q{_MOUTH_X - 30} -66 {_MOUTH_X - 12} -86", 8)


def _cheeks(art: Drawing, radius: float) -> Drawing:
    for x in (-40, 94):
        art.flat(ellipse(x, 26, radius, radius * 0.7), RED.body, 0.45)
    return art


def _open_eyes(art: Drawing, look: tuple[float, float], lid: float, slant: float) -> None:
    for (x, y), side in zip(_EYES, (1, -1), strict=True):
        white = ellipse(x, y, 35, 40)
        art.shaded(white, WHITE, "#d9d4f0", None, 5)
        pupil = x + look[0], y + look[1]
        art.fill(ellipse(*pupil, 18, 21) & white, INK)
        art.fill(ellipse(pupil[0] - 6, pupil[1] - 5, 6), WHITE)
        cover = box(x - 60, y - 100, 120, 60 + lid).turned(slant * side, (x, y))
        art.fill(cover & white, PINK.shadow, PINK.outline, 5)
        art.stroke(white, PINK.outline, 5)


def _moustache(art: Drawing, droop: float) -> Drawing:
    half = path("M0 -8C22 -26 44 -6 62 -4C76 -3 82 -14 80 -26C100 -6 84 26 48 26C24 26 6 18 0 6Z")
    half = half.turned(droop)
    for shape in (half, half.mirrored()):
        art.shaded(shape.moved(28, 26), "#8a4a2a", "#5f2f1d", "#421d14", 6, 5)
    RED.ball(art, (28, 12), 15, 4)
    return art


def sly() -> Drawing:
    art = Drawing()
    _open_eyes(art, (13, 6), 26, 12)
    return _moustache(art, 0)


def straining() -> Drawing:
    art = _cheeks(Drawing(), 36)
    for (x, y), side in zip(_EYES, (1, -1), strict=True):
        squeeze = f"M{x - 24 * side} {y - 22}L{x + 20 * side} {y + 2}L{x - 26 * side} {y + 18}"
        art.flat(pen(squeeze, 12), INK)
    teeth = box(-14, 42, 84, 42, 18)
    art.fill(teeth, WHITE, PINK.outline, 5)
    art.stroke(path("M-12 65H68M12 44V82M44 44V82"), PINK.outline, 3)
    return _moustache(art, -14)


def sheepish() -> Drawing:
    art = _cheeks(Drawing(), 32)
    _open_eyes(art, (-12, -6), 10, -24)
    art.flat(pen("M6 84Q17 72 28 82Q39 92 50 80", 7), PINK.outline)
    return _moustache(art, 34)


def proud() -> Drawing:
    art = _cheeks(Drawing(), 28)
    for x, y in _EYES:
        art.flat(pen(arc(27, 200, 340, (x, y + 16)), 12), INK)
    mouth = path("M-10 40H66C66 108 -10 108 -10 40Z")
    art.fill(mouth, "#6b1230", PINK.outline, 5)
    art.fill(mouth.grown(-3) & ellipse(28, 94, 26, 22), RED.light)
    return _moustache(art, -12)


def carriage() -> Drawing:
    """About the same point as the bag, which lies in it."""
    art = Drawing().flat(ellipse(0, 272, 226, 22), SHADOW, 0.25)
    cradle = soft("M-176 76Q-60 150 136 86L150 190Q0 214 -190 190Z", 10)
    TEAL.mould(art, cradle, 12, 7)
    icing = union(ellipse(x, 126 - abs(x + 10) ** 2 / 760, 25) for x in range(-176, 160, 41))
    top = polygon([(-200, 40), (170, 40), (170, 96), (0, 130), (-200, 86)])
    CREAM.mould(art, (icing | top) & cradle.grown(2), 5, 5)
    return art.put(Sketch().small(star(22, 11).grown(2), YELLOW), (-14, 176))


def wheel() -> Drawing:
    art = Drawing()
    hole = ellipse(0, 0, 20)
    art.fill(ellipse(0, 0, 72), PASTRY.body, PASTRY.outline, 6)
    art.fill(scalloped(48, 14, 9), "#8a4a2a", "#421d14", 4)
    for index in range(10):
        x, y = polar(42 + 5 * (-1) ** index, index * 36)
        sprinkle = box(x - 9, y - 3.5, 18, 7, 3.5).turned(index * 77, (x, y))
        art.fill(sprinkle, (*SPRINKLES[1:5], WHITE)[index % 5])
    art.fill(hole.grown(5), PASTRY.shadow, "#421d14", 4)
    art.fill(star(17, 9).grown(2), YELLOW.body, YELLOW.outline, 3)
    return art


def _spark() -> Drawing:
    sketch = Sketch().small(star(50, 24, 8).grown(2), ORANGE)
    return sketch.flat(star(34, 18, 8).turned(22), YELLOW.body).flat(ellipse(0, 0, 13), WHITE)


def key() -> Drawing:
    """A clockwork key that points left from the origin."""
    art = Drawing()
    wings = union(ellipse(-62, y, 34) for y in (-33, 33)) | box(-52, -12, 56, 24, 6)
    YELLOW.mould(art, wings - union(ellipse(-64, y, 13) for y in (-36, 36)), 7)
    gloss(art, "M-87 -40C-85 -52 -76 -59 -64 -60", 7)
    return art
