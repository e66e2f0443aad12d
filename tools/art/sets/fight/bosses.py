"""The Boot and the Washer. Where a pie hurts them, both wear the same target."""

from game.modes.fight.drawing.socks.bosses import DIAL_STEPS, DOOR, HEEL
from tools.art.drawing import Drawing
from tools.art.kit.figures import beads, pen, soft
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    GOLD,
    INK,
    MOULD,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.fight import socks
from tools.art.shapes import box, ellipse, path, polar, polygon, union

_LEATHER = Material("#c98a54", "#9c5a32", "#763d22", "#421d14")
_DIAL_RADIUS = 34


def drawings() -> dict[str, Drawing]:
    drawn: dict[str, Drawing] = {
        "boot_0": _on_its_shadow(_boot(), 0),
        "boot_1": _on_its_shadow(_boot(), 13),
        "boot_hurt": _on_its_shadow(_boot(hurt=True), 0),
        "washer_0": _shut_washer(0),
        "washer_1": _shut_washer(1),
        "washer_open": _open_washer(hurt=False),
        "washer_hurt": _open_washer(hurt=True),
    }
    return drawn | {f"dial_{step}": _dial(step) for step in range(DIAL_STEPS + 1)}


def _target(radius: float) -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, radius), RED, 3, 4, 0)
    sketch.flat(ellipse(0, 0, radius * 0.7), WHITE.light)
    return sketch.flat(ellipse(0, 0, radius * 0.38), RED.shadow)


def _on_its_shadow(boot: Sketch, toe_raised: float) -> Drawing:
    """It rocks back on its heel."""
    rocked = Drawing().put(boot, (-90, 0))
    drawing = Drawing().flat(ellipse(-6, -2, 140, 26), INK, 0.25)
    return drawing.put(rocked, (90, 0), angle=toe_raised)


def _boot(hurt: bool = False) -> Sketch:
    upper = soft("M-44 -250L70 -262Q62 -170 84 -110V-26H-124Q-140 -104 -78 -112Q-40 -120 -40 -160Z")
    boot = Sketch().solid(pen("M60 -256C70 -304 112 -290 84 -240", 13), GOLD, 3, 4, 0)
    boot.solid(upper, _LEATHER, 12, 6, 0)
    boot.solid(box(-56, -270, 138, 28, 13).turned(-5, (0, -256)), CREAM, 5, 5, 0)
    treads = union(box(x, -8, 12, 12) for x in range(-116, 0, 28)) | box(2, -12, 30, 16)
    boot.solid(box(-142, -30, 250, 30, 10) - treads, SLATE, 5, 5, 0)
    boot.put(_bare_heel(), HEEL)
    for x, y in ((-146, -64), (-124, -108)):
        spike = soft("M-26 0L6 -14V14Z", 2).turned((-64 - y) * 0.9 + 6).moved(x, y)
        boot.solid(spike, STEEL, 3, 5, 0)
    cap = soft("M-138 -32Q-152 -122 -70 -122L-44 -124Q-22 -80 -30 -32Z", 4)
    boot.solid(cap, STEEL, 12, 6, 7)
    for x, y in ((-54, -106), (-45, -78), (-44, -48)):
        boot.small(ellipse(x, y, 6), SLATE)
    boot.put(socks.face(COCOA, 6, hurt=hurt), (2, -54), 0.7)
    return boot.put(socks.seeing_stars(), (10, -250), 0.8) if hurt else boot


def _bare_heel() -> Sketch:
    """The Sock inside bulges out through a hole, and has been darned."""
    wool = path(
        "M-54 56L-40 36L-58 20L-42 0L-54 -22L-32 -34L-34 -58L-12 -56L-8 -78"
        "C20 -50 72 -50 66 12C62 56 20 60 -54 56Z"
    )
    heel = Sketch().solid(wool, PINK, 10, 6, 0).put(_target(40), (6, 0))
    for turn in (-70, -10, 55, 130, 215):
        darn = pen("M35 -6L47 6", 4) | pen("M35 6L47 -6", 4)
        heel.flat(darn.turned(turn).moved(6, 0), INK)
    return heel


def _washer(steps: tuple[float, float]) -> Sketch:
    """`steps` is how far each foot is lifted. The feet are in odd socks."""
    sketch = Sketch().flat(ellipse(0, -2, 124, 24), INK, 0.25)
    for x, lift, wool in zip((-52, 52), steps, (MOULD, PINK), strict=True):
        foot = pen(f"M{x} -60V{-16 - lift}H{x * 1.55}", 28)
        sketch.solid(foot, wool, 5, 5, 0)
    sketch.solid(pen("M92 -196C146 -200 108 -262 140 -268", 18), SLATE, 4, 5, 0)
    for x, y, radius in ((150, -292, 12), (128, -308, 8)):
        sketch.solid(ellipse(x, y, radius), BLUE, 2, 3, 2)
    case = box(-102, -262, 204, 222, 24)
    sketch.solid(case, WHITE, 12, 6, 0)
    return sketch.solid(case & box(-110, -270, 220, 62), TEAL, 6, 6, 5)


def _shut_washer(pose: int) -> Sketch:
    sketch = _washer((16 * pose, 16 - 16 * pose))
    door = Sketch().solid(ellipse(0, 0, 68), STEEL, 7, 6, 4)
    door.flat(union(beads(57, 4.5, 10)), STEEL.outline)
    glass = ellipse(0, 0, 46)
    door.solid(glass, BLUE, 6, 5, 0)
    for turn, wool in ((0, MOULD), (180, GOLD)):
        door.small(pen("M-16 -22H14Q26 -20 26 0", 15).turned(turn + 70 * pose), wool)
    door.solid(box(-84, -13, 168, 26, 10).turned(-8), SLATE, 5, 5, 3)
    door.flat(ellipse(-68, 10, 5) | ellipse(68, -10, 5), STEEL.light)
    return sketch.put(door, DOOR).put(socks.eyes(SLATE, 6), (-11, -36), 0.86)


def _open_washer(hurt: bool) -> Sketch:
    sketch = _washer((0, 0))
    drum = Sketch().solid(ellipse(0, 0, 70), GOLD, 5, 6, 0).flat(ellipse(0, 0, 60), socks.MOUTH)
    drum.put(_target(52)).solid(pen("M8 58V84H32", 22), PINK, 4, 4, 0)
    drum.solid(ellipse(-104, 0, 36, 68), STEEL, 6, 6, 3).solid(ellipse(-106, 0, 21, 46), BLUE, 5, 5)
    sketch.put(drum, DOOR).put(socks.eyes(SLATE, 6, hurt=hurt, worried=True), (-11, -36), 0.86)
    return sketch.put(socks.seeing_stars(), (-14, -276)) if hurt else sketch


def _dial(step: int) -> Sketch:
    """The target is uncovered clockwise. When all of it shows, the door opens."""
    sketch = Sketch().solid(ellipse(0, 0, _DIAL_RADIUS + 9), GOLD, 4, 5, 0)
    sketch.put(_target(_DIAL_RADIUS))
    hand = 360 * step // DIAL_STEPS - 90
    if step < DIAL_STEPS:
        wedge = polygon([(0, 0), *(polar(60, turn) for turn in range(hand, 271, 15))])
        sketch.flat(wedge & ellipse(0, 0, _DIAL_RADIUS + 1), SLATE.outline)
        sketch.small(path("M-6 -6L40 0L-6 6Z").grown(2).turned(hand), WHITE)
    return sketch
