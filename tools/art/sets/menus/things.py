"""Icons for places in the menus, for people and for house rules."""

from tools.art.kit import figures, motifs
from tools.art.kit.figures import pen, soft, sparkle
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    MOULD,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.menus import signs
from tools.art.shapes import blob, box, ellipse, path, union


def home() -> Sketch:
    sketch = Sketch().small(box(22, -48, 17, 34, 3), COCOA)
    sketch.solid(soft("M-36 -6L0 -38L36 -6V47H-36Z"), CREAM)
    sketch.solid(pen("M-48 -2L0 -45L48 -2", 19), RED, 4, 5, 3)
    sketch.small(path("M-14 52V22A14 14 0 0 1 14 22V52Z"), BLUE)
    return sketch.small(ellipse(0, -10, 8), GOLD)


def quit_() -> Sketch:
    sketch = Sketch().solid(box(-48, -52, 66, 102, 7), SLATE, gloss=0)
    sketch.solid(soft("M-47 -49L-12 -36V54L-47 47Z", 3), CRUST).small(ellipse(-20, 10, 5), GOLD)
    return sketch.solid(signs.arrow().scaled(0.55, 0.62).moved(30, 0), RED, 4, 5, 3)


def credits_() -> Sketch:
    heart = path(
        "M0 -26C20 -64 66 -40 52 -2C44 20 18 36 0 50C-18 36 -44 20 -52 -2C-66 -40 -20 -64 0 -26Z"
    )
    return Sketch().solid(heart, RED, 8, 5, 6)


def eye() -> Sketch:
    white = path("M-57 6Q0 -62 57 6Q0 62 -57 6Z")
    sketch = Sketch().solid(white, WHITE, gloss=0).small(ellipse(0, 3, 26), TEAL).eye(0, 3, 13)
    for lash in ("M0 -28V-47", "M-26 -20L-37 -38", "M26 -20L37 -38"):
        sketch.line(lash, INK, 8)
    return sketch.line("M-57 6Q0 -62 57 6", INK, 10)


def bot() -> Sketch:
    sketch = Sketch().line("M0 -26V-46", STEEL.outline, 8).small(ellipse(0, -48, 9), RED)
    sketch.small(box(-57, -2, 114, 30, 8), ORANGE).solid(box(-45, -28, 90, 80, 20), STEEL)
    sketch.small(box(-34, -13, 68, 33, 15), SLATE)
    sketch.flat(ellipse(-16, 3, 8, 9) | ellipse(16, 3, 8, 9), TEAL.light)
    return sketch.line("M-17 30Q0 43 17 30", STEEL.outline)


def person() -> Sketch:
    sketch = Sketch().solid(path("M-40 56C-40 12 40 12 40 56Z"), PURPLE)
    return sketch.put(motifs.face(ORANGE), (0, -8), 0.95)


def pencil() -> Sketch:
    upright = Sketch().solid(box(-16, -68, 32, 34, 10), PINK, 4, 5, 3)
    upright.small(path("M-16 32L0 68L16 32Z"), CREAM).flat(soft("M-5 55L0 67L5 55Z", 2), INK)
    upright.solid(box(-16, -40, 32, 74), ORANGE).line("M3 -32V28", ORANGE.shadow, 4)
    return Sketch().put(upright.small(box(-18, -48, 36, 13, 3), STEEL), angle=42)


def baby() -> Sketch:
    dummy = Sketch().solid(ellipse(0, 32, 27) - ellipse(0, 32, 14), PINK, 3, 5, 0)
    dummy.solid(ellipse(0, -38, 21) | box(-11, -30, 22, 30), CRUST, 4)
    dummy.small(ellipse(0, 8, 16, 12), WHITE).solid(box(-45, -14, 90, 23, 12), BLUE, 4, 5, 3)
    return Sketch().put(dummy, size=1.05, angle=30)


def dice() -> Sketch:
    die = Sketch().solid(box(-45, -45, 90, 90, 20), RED, 8)
    pips = (
        ellipse(x - 1, y - 1, 8.5) for x, y in ((-22, -22), (22, -22), (0, 0), (-22, 22), (22, 22))
    )
    return Sketch().put(die.flat(union(pips), CREAM.light), angle=14)


def house() -> Sketch:
    sketch = Sketch().solid(soft("M-46 -12L0 -50L46 -12V48H-46Z", 7), TEAL)
    sketch.small(box(-33, -14, 66, 58, 6), CREAM)
    for y in (2, 26):
        sketch.line(f"M-25 {y}l6 7l10 -14", GREEN.shadow, 7).line(f"M-1 {y}h25", INK)
    return sketch


def crumbs() -> Sketch:
    sketch = Sketch()
    lump = blob([(-12, -9), (2, -15), (15, -5), (11, 12), (-2, 11), (-15, 9)])
    for x, y, size in (
        (-26, 26, 2.1),
        (28, 30, 1.2),
        (20, -10, 1.5),
        (-22, -28, 1),
        (42, -42, 0.9),
    ):
        sketch.solid(lump.turned(x * 7).scaled(size).moved(x, y), CRUST, 3 * size, 4.5, 0)
    return sketch.flat(
        union(ellipse(*at, 3.5) for at in ((-34, 20), (-20, 32), (17, -12))), COCOA.body
    )


def head_start() -> Sketch:
    shoe = path("M-28 -32Q-12 -20 4 -36C12 -10 28 -6 44 0Q58 6 56 26H-30Z")
    sketch = Sketch().solid(shoe, RED).small(box(-34, 20, 93, 17, 8), WHITE)
    sketch.line("M0 -12l13 -6", WHITE.light).line("M10 -1l12 -8", WHITE.light)
    for y, x in ((-18, -54), (-2, -60), (14, -54)):
        sketch.line(f"M{x} {y}H-38", BLUE.shadow, 7)
    return sketch


def beat() -> Sketch:
    sketch = Sketch().solid(box(-46, -8, 92, 48) | ellipse(0, 38, 46, 16), RED)
    sketch.stroke(path("M-42 10L-24 44L-4 14L18 46L41 10"), GOLD.light, 5)
    sketch.solid(ellipse(0, -8, 47, 18), CREAM, gloss=0)
    for side in (-1, 1):
        sketch.small(
            pen(f"M{side * 50} -52L{side * 16} -20", 9) | ellipse(side * 14, -18, 9), CRUST
        )
    return sketch


def flag() -> Sketch:
    cloth = path("M-36 -44C-6 -60 14 -28 52 -44V16C14 32 -6 0 -36 16Z")
    squares = (
        box(-36 + 22 * x, -62 + 22 * y, 22, 22) for x in range(4) for y in range(x % 2, 5, 2)
    )
    sketch = Sketch().flat(cloth, WHITE.light).flat(cloth & union(squares), SLATE.shadow)
    sketch.stroke(cloth, SLATE.outline, 5)
    return sketch.small(pen("M-40 -46V52", 11), CRUST).small(ellipse(-40, -50, 9), RED)


def finish_round() -> Sketch:
    return Sketch().solid(signs.loop().scaled(1.08), BLUE, 4, 5, 3).put(flag(), (-1, 4), 0.5)


def odds() -> Sketch:
    wedge = path("M0 0V-80H80V20Z")
    sketch = Sketch().solid((ellipse(0, 0, 49) - wedge).moved(-4, 5), GREEN)
    return sketch.solid((ellipse(0, 0, 49) & wedge).moved(6, -5), CREAM, gloss=0).put(
        motifs.cherry(), (27, -19), 0.55
    )


def sock() -> Sketch:
    sketch = Sketch().put(motifs.dirty_sock(), (8, 0), 0.35)
    return sketch.flat(motifs.whiff(-24, 8, 56) | motifs.whiff(-46, 14, 44), MOULD.shadow)


def dive() -> Sketch:
    shield = path("M0 -54Q22 -40 47 -41C50 10 32 40 0 56C-32 40 -50 10 -47 -41Q-22 -40 0 -54Z")
    return Sketch().solid(shield, BLUE).put(splat(), (0, -2), 0.58)


def heckle() -> Sketch:
    bubble = ellipse(0, -8, 56, 43) | soft("M-32 16L-42 50L-2 28Z", 3)
    sketch = Sketch().solid(bubble, PINK).flat(path("M-26 -6H26C22 32 -22 32 -26 -6Z"), RED.outline)
    sketch.flat(ellipse(0, 14, 12, 7), RED.light).flat(box(-21, -5, 42, 7, 3), WHITE.light)
    return sketch.line("M-29 -19q10 -17 20 0").line("M9 -19q10 -17 20 0")


def star() -> Sketch:
    return Sketch().solid(figures.star(51, 25).grown(7).moved(0, 4), GOLD, 7)


def crown() -> Sketch:
    sketch = Sketch().solid(soft("M-40 34L-48 -24L-22 0L0 -36L22 0L48 -24L40 34Z", 4), GOLD)
    for x, y in ((-48, -28), (0, -41), (48, -28)):
        sketch.small(ellipse(x, y, 9), RED)
    return sketch.small(box(-46, 28, 92, 17, 7), ORANGE).small(ellipse(0, 9, 8, 10), BLUE)


def splat() -> Sketch:
    sketch = Sketch().solid(motifs.splat_shape(), CREAM, 7, 5, 0)
    sketch.line("M-26 8C-24 30 18 32 27 6", CREAM.shadow, 7)
    motifs.sprinkle(sketch, [(-38, -20), (-8, -38), (31, -27), (39, 9), (16, 38), (-29, 30)], 12)
    return sketch.put(motifs.cherry(), (0, 0), 0.7)


def camera() -> Sketch:
    sketch = Sketch().small(box(-44, -38, 20, 16, 4), RED)
    sketch.solid(box(-56, -28, 112, 76, 15) | soft("M-18 -26L-10 -41H18L26 -26Z", 4), TEAL)
    sketch.small(ellipse(3, 9, 29), WHITE).small(ellipse(3, 9, 18), SLATE)
    return sketch.flat(ellipse(-3, 3, 5) | sparkle(41, -13, 10), WHITE.light)


def bell() -> Sketch:
    body = soft("M-42 30Q-28 16 -28 -10C-28 -50 28 -50 28 -10Q28 16 42 30Z", 5)
    sketch = Sketch().small(ellipse(0, 40, 13), RED).small(ellipse(0, -46, 9), RED)
    for side in (-1, 1):
        sketch.line(f"M{side * 42} -38q{side * 14} 16 {side * 10} 38", INK, 8)
    return sketch.solid(body, GOLD)


def erase() -> Sketch:
    rubber = box(-52, -25, 104, 50, 11)
    block = Sketch().solid(rubber, PINK).solid(rubber & box(-10, -40, 80, 80), BLUE)
    return Sketch().line("M-24 50H48", STEEL.shadow, 8).put(block, (0, -4), angle=-38)


def options() -> Sketch:
    teeth = (box(-12, -55, 24, 110, 6).turned(angle) for angle in range(0, 180, 45))
    gear = union([ellipse(0, 0, 40), *teeth]) - ellipse(0, 0, 16)
    return Sketch().solid(gear, PURPLE, 5, 5, 3)


ICONS = (
    *(home, quit_, credits_, eye, bot, person, pencil, baby, dice, house, crumbs),
    *(head_start, beat, flag, finish_round, odds, sock, dive, heckle, star, crown, splat),
    *(camera, bell, erase, options),
)
