"""The Socks. They creep to the left, toe first, and stand on (0, 0)."""

from tools.art.drawing import Drawing, mix
from tools.art.kit import motifs, toppings
from tools.art.kit.figures import pen, soft, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    MOULD,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    WOOL,
    Sketch,
)
from tools.art.sets.fight import effects
from tools.art.shapes import Shape, box, brush, ellipse, path, union

_GREY_WOOL = Material("#b9b4cc", "#8f89ac", "#6c668c", "#35304f")
_ROYAL_WOOL = Material("#dcf08c", "#b4cf5a", "#88a63c", "#3f5a1a")
MOUTH = "#6a1530"

# An inchworm's two poses: stretched out, and with the foot drawn up in a hump.
_POSES = (
    "M-40 -290L84 -296C80 -230 88 -170 102 -100C116 -30 90 0 40 0H-110C-170 0 -176 -78 -116 -86"
    "C-70 -92 -42 -108 -40 -150C-38 -200 -36 -240 -40 -290Z",
    "M-52 -304L72 -312C76 -240 92 -180 100 -100C108 -30 92 0 50 0C10 0 6 -38 -20 -38"
    "C-44 -38 -46 0 -88 0C-146 0 -146 -70 -104 -100C-76 -122 -46 -124 -44 -164"
    "C-42 -210 -46 -250 -52 -304Z",
)
_HEAD_SHIFTS = ((0, 0), (-10, -14))
# The length of its spring, and the degrees by which its ears droop.
_HOPPER_POSES = {"resting": (104, 14), "crouching": (44, 68), "flying": (150, 34)}


def drawings() -> dict[str, Drawing]:
    drawn: dict[str, Drawing] = {"sock_splatted": _splatted(), "king_hurt": _king(1, hurt=True)}
    for pose in range(len(_POSES)):
        drawn[f"sock_plain_{pose}"] = Drawing().put(plain(pose), size=0.46)
        drawn[f"sock_quick_{pose}"] = Drawing().put(_quick(pose), size=0.33, angle=-8)
        drawn[f"sock_tough_{pose}"] = Drawing().put(_tough(pose), size=0.48)
        drawn[f"sock_pair_{pose}"] = Drawing().put(_pair(pose), size=0.4)
        drawn[f"king_{pose}"] = _king(pose)
    drawn["hopper_shadow"] = Drawing().flat(ellipse(0, -4, 48, 16), INK, 0.45)
    for name, (spring, ears) in _HOPPER_POSES.items():
        drawn[f"hopper_{name}"] = Drawing().put(_hopper(spring, ears), size=0.4)
    return drawn


def plain(pose: int) -> Sketch:
    sketch = _sock(pose, WOOL, RED).put(face(WOOL), _HEAD_SHIFTS[pose])
    sketch.fill(motifs.whiff(128, -190 - 20 * pose, 120), MOULD.light, MOULD.outline, 6)
    return sketch


def _quick(pose: int) -> Sketch:
    sketch = _sock(pose, PINK, BLUE).put(face(PINK), _HEAD_SHIFTS[pose])
    wing = union(ellipse(50, 0, 54 - 8 * n, 17).turned(-56 + 26 * n) for n in range(3))
    return sketch.solid(wing.turned(pose * 22).moved(70, -70), WHITE, 7, 8, 0)


def _tough(pose: int) -> Sketch:
    helmet = Sketch().solid(pen("M80 -286L168 -310", 24), SLATE, 6, 8, 0)
    helmet.solid(path("M-52 -270L-44 -346Q22 -366 88 -346L96 -270Z").grown(6), STEEL, 14, 8, 8)
    helmet.solid(box(-74, -284, 192, 24, 12), STEEL, 6, 8, 0)
    sketch = _sock(pose, _GREY_WOOL, ORANGE).put(face(_GREY_WOOL), _HEAD_SHIFTS[pose])
    return sketch.put(helmet, _HEAD_SHIFTS[pose])


def _hopper(spring: float, droop: float) -> Sketch:
    """An ankle sock on a bedspring. It has no shadow, which stays on the floor."""
    sketch, coils = Sketch(), 4
    for coil in range(coils):
        ring = ellipse(0, -16 - spring * coil / coils, 62 - 6 * coil, 19)
        sketch.solid((ring.grown(8) - ring.grown(-8)).turned(-7), STEEL, 4, 7, 0)
    head = Sketch()
    for x, way in ((-24, -1), (36, 1)):
        ear = Sketch().solid(ellipse(0, -62, 29, 76), ORANGE, 8, 8, 0)
        head.put(ear.flat(ellipse(0, -66, 12, 50), CREAM.body), (x, -300), angle=way * droop)
    body = soft("M-42 -290L78 -294Q96 -180 92 -110Q84 -76 40 -76H-84Q-128 -96 -88 -126L-44 -146Z")
    head.solid(body, ORANGE, 14, 8, 0).solid(body & ellipse(-116, -100, 52, 60), CREAM, 8, 8, 0)
    head.put(_cuff(CREAM, 8)).put(face(ORANGE))
    return sketch.put(head, (-14, 84 - spring))


def _pair(pose: int) -> Sketch:
    """Two quick ones, rolled into a ball."""
    sketch = Sketch().flat(ellipse(0, 0, 170, 34), INK, 0.25)
    twin = Sketch().solid(box(-44, -296, 126, 260, 20), PINK, 14, 8, 0)
    twin.put(_cuff(PINK, 8)).put(face(PINK))
    for side in (1, -1):
        step = 14 * side * (2 * pose - 1)
        sketch.solid(ellipse(side * 62 - 26, -24 + min(0, step), 66, 28), BLUE, 8, 8, 5)
        sketch.put(twin, (side * 44 - 18, -76 + side * 6 + step), 0.92, side * 19)
    ball = ellipse(0, -98, 134, 80)
    sketch.solid(ball, BLUE, 16, 8, 0)
    for x in (-84, -28, 28, 84):
        sketch.flat(ball & pen(f"M{x * 0.7} -190Q{x * 1.4} -98 {x * 0.7} -6", 20), WHITE.body)
    sketch.stroke(ball, BLUE.outline, 8)
    return sketch.solid(pen("M-112 -160Q0 -128 112 -160", 40), PINK, 8, 8, 0)


def _king(pose: int, hurt: bool = False) -> Drawing:
    cape = path("M40 -130V-6H186C180 -60 140 -130 84 -150Z")
    king = Sketch().solid(cape, RED, 12, 6, 0)
    king.solid(box(30, -24, 166, 26, 13), WHITE, 5, 5, 0)
    king.flat(union(ellipse(x, -11, 4, 6) for x in range(112, 190, 22)), INK)
    king.put(_sock(pose, _ROYAL_WOOL, PURPLE, 6))
    head = face(_ROYAL_WOOL, 5, hurt=hurt)
    whisker = path("M12 -178C-10 -196 -40 -160 -66 -186C-64 -146 -14 -148 12 -166Z")
    head.solid(whisker | whisker.mirrored(12), SLATE, 4, 4, 0)
    head.put(_crown(), (14, -292), 1.06, 14 if hurt else -4)
    if hurt:
        head.put(seeing_stars(), (14, -270))
    return Drawing().put(king.put(head, _HEAD_SHIFTS[pose]), size=0.78)


def _crown() -> Sketch:
    points = ((-76, -66), (0, -84), (76, -66))
    crown = Sketch().solid(soft("M-62 0L-76 -62L-34 -32L0 -80L34 -32L76 -62L62 0Z", 5), GOLD, 8, 6)
    for point in points:
        crown.solid(ellipse(*point, 12), RED, 4, 5, 2)
    crown.solid(box(-74, -10, 148, 26, 13), WHITE, 5, 5, 0)
    crown.flat(union(ellipse(x, 3, 4, 6) for x in range(-52, 53, 26)), INK)
    return crown.small(ellipse(0, -34, 10, 13), BLUE)


def _sock(pose: int, wool: Material, trim: Material, line: float = 8) -> Sketch:
    body, (x, y) = path(_POSES[pose]), _HEAD_SHIFTS[pose]
    sketch = Sketch().flat(ellipse(-22, 0, 150, 30), INK, 0.25).solid(body, wool, 16, line, 0)
    stripe = pen(f"M-90 {y - 282}Q20 {y - 260} 130 {y - 288}", 14)
    sketch.flat(body & stripe, trim.body)
    sketch.solid(body & ellipse(108, -16, 62, 58), trim, 10, line, 0)
    sketch.solid(body & ellipse(-160 + 24 * pose, -40, 66, 84), trim, 10, line, 7)
    stain = ellipse(-52, -62, 20, 12) | ellipse(-28, -70, 10) | ellipse(22, -48, 8)
    sketch.flat(stain, mix(wool.shadow, MOULD.shadow, 0.7), 0.7).stroke(body, wool.outline, line)
    return sketch.put(_cuff(wool, line), (x, y))


def _cuff(wool: Material, line: float) -> Sketch:
    sketch = Sketch().solid(box(-50, -322, 144, 38, 15).turned(-3), wool, 7, line, 0)
    for rib in range(-34, 84, 21):
        sketch.line(f"M{rib - 14} {-312 - rib / 19}v19", wool.shadow, 6)
    return sketch


def face(wool: Material, line: float = 7, *, hurt: bool = False) -> Sketch:
    grin = path("M-30 -166Q16 -150 66 -172C62 -96 -14 -92 -30 -166Z")
    mouth = ellipse(14, -132, 30, 36) if hurt else grin
    sketch = Sketch().flat(mouth, MOUTH).flat(mouth & ellipse(20, -106, 28, 20), PINK.body)
    sketch.flat(mouth & (box(-12, -170, 22, 30, 5) | box(26, -172, 19, 28, 5)), "#fff2b0")
    sketch.stroke(mouth, wool.outline, line)
    return sketch.put(eyes(wool, line, hurt=hurt))


def eyes(wool: Material, line: float, *, hurt: bool = False, worried: bool = False) -> Sketch:
    sketch = Sketch()
    for x, y, radius, way in ((-20, -214, 35, 1), (46, -218, 30, -1)):
        sketch.solid(ellipse(x, y, radius, radius * 1.1), WHITE, 5, line, 0)
        if hurt:
            sketch.flat(_cross().moved(x, y), INK)
        else:
            sketch.eye(x - 11, y + 5, radius * 0.4)
            outer, inner = (32, 52) if worried else (44, 22)
            brow = f"M{x - way * 32} {y - outer}L{x + way * 28} {y - inner}"
            sketch.flat(brush(brow, 19, 0.5, 0.9), wool.outline)
    return sketch


def seeing_stars() -> Sketch:
    sketch = Sketch()
    for x, y, radius in ((-98, 6, 22), (104, -14, 18), (116, 40, 13)):
        sketch.solid(star(radius, radius / 2).grown(2).moved(x, y), GOLD, 3, 4, 0)
    return sketch


def _cross() -> Shape:
    return pen("M-13 -13L13 13", 9) | pen("M13 -13L-13 13", 9)


def _splatted() -> Sketch:
    flat = path(_POSES[0]).turned(78).scaled(0.42, 0.26).moved(-58, -6)
    sketch = Sketch().solid(flat, WOOL, 4, 4, 0).small(flat & ellipse(-70, -54, 40, 28), RED)
    sketch.put(effects.splat(2), (14, -16), 0.85)
    for x in (0, 28):
        sketch.small(ellipse(x, -34, 14), CREAM).flat(_cross().scaled(0.42).moved(x, -34), INK)
    sketch.put(toppings.cherry(), (46, -12), 0.36)
    for x, y in ((-16, -66), (44, -62)):
        sketch.solid(star(10, 5).grown(1).moved(x, y), GOLD, 2, 2.5, 0)
    return sketch
