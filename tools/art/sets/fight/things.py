"""The chef's hat, the lesson's target, the plain floor, and what moves on floors."""

from tools.art.drawing import Drawing
from tools.art.kit import toppings
from tools.art.kit.figures import heart, pen, scalloped, star
from tools.art.kit.kerb import WALL_FOOT, plain_floor
from tools.art.kit.sketch import CREAM, CRUST, GOLD, INK, PINK, RED, WHITE, Sketch
from tools.art.sets.fight import effects
from tools.art.shapes import Shape, ellipse, path, union

_BULL = (0, -110)
_ICED_SHAPES = heart(26), star(23, 12).grown(3), scalloped(14, 10, 6), ellipse(0, 0, 17)


def drawings() -> dict[str, Drawing]:
    return {
        "hat": hat(),
        "target": _target(),
        "target_hit": _target().put(effects.splat(1), _BULL, 0.8).put(_cherry(), _BULL),
        "slat": _slat(),
        **{f"rider_{index}": _iced(shape) for index, shape in enumerate(_ICED_SHAPES)},
    }


def floor() -> Drawing:
    return Drawing().put(plain_floor(), (0, -WALL_FOOT))


def hat() -> Sketch:
    """Stands on the middle of its band."""
    puffs = ((-40, -56, 27), (-15, -72, 28), (17, -72, 28), (41, -55, 26))
    crown = union([path("M-44 -20L-48 -56H48L44 -20Z"), *(ellipse(*puff) for puff in puffs)])
    sketch = Sketch().solid(crown, WHITE, 8, 4, 0)
    for crease in ("M-26 -30Q-27 -48 -34 -60", "M0 -32Q1 -52 0 -70", "M26 -30Q27 -48 33 -60"):
        sketch.line(crease, WHITE.shadow, 5)
    band = path("M-49 -22Q0 -36 49 -22L54 4Q0 -10 -54 4Z").grown(2)
    sketch.solid(band, RED, 4, 4, 2.5)
    return sketch.solid(star(16, 8).grown(2).moved(0, -17), GOLD, 2, 3, 0)


def rings(radius: float) -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, radius), RED, radius / 11, 4.5, 0)
    for share, colour in ((0.76, CREAM.body), (0.53, RED.body), (0.3, CREAM.body)):
        sketch.flat(ellipse(0, 0, radius * share), colour)
    return sketch.flat(ellipse(0, 0, radius * 0.15), RED.body)


def _target() -> Sketch:
    sketch = Sketch().flat(ellipse(3, 4, 52, 16), INK, 0.25)
    for leg in ("M0 -100V-12", "M-8 -110L-36 4", "M8 -110L36 4", "M-32 -30H32"):
        sketch.small(pen(leg, 12), CRUST)
    sketch.solid(ellipse(*_BULL, 60), CRUST, 4, 4, 0)
    return sketch.put(rings(52), _BULL)


def _cherry() -> Drawing:
    return Drawing().put(toppings.cherry(), size=0.5)


def _slat() -> Drawing:
    chevron = pen("M-13 -36L13 0L-13 36", 13)
    return Drawing().flat(chevron.moved(1, 3), INK, 0.25).flat(chevron, GOLD.light, 0.6)


def _iced(shape: Shape) -> Drawing:
    """Flat and faint, so that nobody chases it as a treat."""
    art = Drawing().flat(shape, PINK.light, 0.35)
    art.stroke(shape, PINK.light, 5, 0.9)
    return art
