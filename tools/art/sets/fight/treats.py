"""The treats that are added to a pie, and the signs of a special throw. Each is centred."""

from tools.art.drawing import Drawing, linear
from tools.art.kit import whip
from tools.art.kit.figures import heart, pen, puff, soft, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.shapes import box, brush, ellipse, path

_IRON = Material("#6f6aa0", "#37325e", "#262145", "#17132e")
_FOAM = Material("#ffffff", "#d8f1ff", "#a5d6f7", BLUE.shadow)


def drawings() -> dict[str, Drawing]:
    return {
        "treat_cherry": _homing_cherry(),
        "treat_bomb": Drawing().put(_bomb(), (-5, 12), 0.82),
        "treat_pepper": _pepper(),
        "treat_whisk": Drawing().put(_whisk(), angle=35),
        "layer_cherry": _cherry(),
        "layer_bomb": _bomb(),
        "layer_spring": spring(),
        "layer_flame": _flame(),
        "streak_curved": _curved_streak(),
        "streak_fast": _fast_streak(),
        "aura_caught": _spikes(),
        "aura_golden": _golden_star(),
        "aura_pass": Sketch().solid(heart(92).moved(0, 2), PINK, 7, 5, 5),
        "sparkle": Sketch().solid(sparkle(0, 0, 24).grown(2), GOLD, 2, 3.5, 0),
        "kept_plate": _plate(),
        "blast_cream": _clump(),
        "blast_foam": Sketch().solid(ellipse(0, 0, 24), _FOAM, 5, 3.5, 4),
    }


def spring() -> Sketch:
    sketch = Sketch().small(box(-26, 50, 52, 10, 5), RED)
    for y in (43, 32, 21):
        sketch.solid(ellipse(0, y, 21, 7).turned(-9, (0, y)).stroked(7).grown(0.1), STEEL, 2, 3, 0)
    return sketch


def _cherry() -> Sketch:
    """A single one, since a pair is Jerry's fruit."""
    sketch = Sketch()
    sketch.fill(pen("M0 -22Q0 -48 18 -62", 7), GREEN.body, GREEN.outline, 3)
    sketch.small(path("M16 -60Q38 -72 52 -46Q26 -36 16 -60Z"), GREEN)
    fruit = path("M0 -24C16 -38 37 -23 36 0C35 22 17 33 0 33S-35 22 -36 0C-37 -23 -16 -38 0 -24Z")
    sketch.solid(fruit, RED, 7, 4.5, 0)
    return sketch.flat(ellipse(-16, -9, 6, 10).turned(25, (-16, -9)), WHITE.light)


def _homing_cherry() -> Sketch:
    arrow = pen("M-50 -24C-68 44 4 68 38 38", 11) | soft("M24 24L58 16L52 52Z", 2)
    return Sketch().small(arrow, BLUE).put(_cherry(), (-4, 2), 0.92)


def _bomb() -> Sketch:
    """The pale rim keeps it in sight on a dark floor."""
    sketch = Sketch().flat(ellipse(0, 0, 53), CREAM.body)
    sketch.fill(pen("M30 -42Q38 -66 56 -60", 8), CRUST.light, CRUST.outline, 3)
    sketch.small(box(-14, -60, 28, 20, 4).turned(35), STEEL)
    sketch.solid(ellipse(0, 0, 48), _IRON, 8, 4, 5)
    sketch.small(star(25, 11, 7).moved(60, -62), ORANGE)
    return sketch.flat(star(15, 7, 7).moved(60, -62), GOLD.light)


def _flame() -> Sketch:
    """Its tips point left."""
    tongues = path(
        "M0 -46C-30 -52 -52 -36 -92 -46Q-80 -26 -62 -20Q-100 -20 -136 2Q-96 22 -64 20"
        "Q-78 28 -86 46C-52 38 -30 52 0 46C56 36 56 -36 0 -46Z"
    )
    sketch = Sketch()
    sketch.fill(tongues, linear((20, 0), (-130, 0), ORANGE.body, RED.body), RED.outline, 4)
    return sketch.flat(tongues.scaled(0.74, 0.66), GOLD.body).flat(tongues.scaled(0.5), GOLD.light)


def _pepper() -> Sketch:
    sketch = Sketch().put(_flame(), (-35, 2), 0.4, 85)
    pod = path("M12 -30C22 -44 50 -38 50 -14C50 34 4 62 -54 36C-10 34 8 6 12 -30Z")
    sketch.solid(pod, RED, 7, 4.5, 4)
    sketch.small(pen("M32 -38Q32 -54 46 -58", 8), GREEN)
    return sketch.small(path("M8 -26Q12 -44 33 -43Q52 -40 53 -20L41 -27L31 -19L22 -29Z"), GREEN)


def _whisk() -> Sketch:
    loops = [f"M0 14C{-wide} -18 {-wide} -62 0 -62C{wide} -62 {wide} -18 0 14" for wide in (42, 16)]
    sketch = Sketch()
    for colour, width in ((STEEL.outline, 11), (WHITE.light, 5)):
        for loop in loops:
            sketch.stroke(path(loop), colour, width)
    sketch.solid(box(-10, 14, 20, 50, 9), BLUE, 4, 4, 2.5)
    return sketch.small(box(-11, 6, 22, 12, 4), STEEL)


def _curved_streak() -> Drawing:
    art = Drawing()
    art.fill(
        brush("M-20 0C-70 -56 -100 -20 -118 0S-170 44 -210 -10", 17, 1, 0.1),
        RED.body,
        CREAM.body,
        3,
    )
    return art


def _fast_streak() -> Drawing:
    art = Drawing()
    for x, size in ((-84, 1), (-130, 0.82), (-170, 0.64), (-202, 0.46)):
        chevron = path("M-30 -46L0 -46L26 0L0 46L-30 46L-6 0Z").scaled(size).moved(x, 0)
        art.fill(chevron, WHITE.light, BLUE.outline, 4)
    return art


def _spikes() -> Drawing:
    art = Drawing()
    art.fill(star(74, 50, 12), BLUE.light, BLUE.outline, 4)
    return art.flat(star(58, 42, 12), WHITE.light)


def _golden_star() -> Sketch:
    outline = star(84, 46).grown(5)
    return Sketch().flat(outline.grown(8), WHITE.light).solid(outline, GOLD, 6, 5, 4)


def _plate() -> Drawing:
    art = Drawing()
    art.fill(ellipse(0, 0, 31), CREAM.body, INK, 3.5)
    return art


def _clump() -> Drawing:
    art = Drawing()
    art.shaded(puff(0, 0, 15, 13, 12, 6), whip.LIT, whip.SHADE, whip.LINE, 6, 3.5)
    return art
