"""Icons for the options."""

from tools.art.kit import motifs
from tools.art.kit.figures import letter, pen, soft
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    GOLD,
    GREEN,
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
from tools.art.sets.menus import devices
from tools.art.shapes import blob, box, ellipse, path, union


def music() -> Sketch:
    heads = ellipse(-29, 36, 21, 17) | ellipse(29, 25, 21, 17)
    stems = pen("M-14 34V-36", 12) | pen("M44 23V-47", 12) | soft("M-16 -38L46 -51V-32L-16 -19Z", 4)
    return Sketch().solid(heads | stems, PURPLE, 4, 5, 3)


def effects() -> Sketch:
    sketch = Sketch().solid(soft("M-50 -15H-28L4 -42V42L-28 15H-50Z"), ORANGE)
    return sketch.line("M22 -20Q36 0 22 20", BLUE.shadow, 11).line(
        "M37 -39Q68 0 37 39", BLUE.shadow, 11
    )


def voice() -> Sketch:
    sketch = Sketch().put(motifs.face(COCOA), (-16, 4), 0.95)
    return sketch.line("M36 2Q44 16 34 30", BLUE.shadow, 8).line(
        "M48 -8Q64 18 46 42", BLUE.shadow, 8
    )


def announcer() -> Sketch:
    microphone = Sketch().solid(soft("M-12 -6H12L7 58H-7Z", 4), RED, 4, 5, 3)
    microphone.solid(ellipse(0, -33, 29), STEEL)
    for offset in (-10, 8):
        microphone.line(f"M{offset} -55v42", STEEL.shadow, 4)
        microphone.line(f"M-22 {offset - 32}h44", STEEL.shadow, 4)
    return Sketch().put(microphone.small(box(-21, -11, 42, 13, 6), GOLD), angle=28)


def rumble() -> Sketch:
    sketch = Sketch().put(devices.pad(), (0, 2), 0.78, -10)
    for zigzag in ("M-42 -38l12 -12l10 9l12 -12l10 9", "M0 48l12 -9l10 11l12 -11l10 9"):
        sketch.stroke(path(zigzag), RED.shadow, 6)
    return sketch


def motion() -> Sketch:
    sketch = Sketch().line("M-56 -8Q-38 -10 -30 46", BLUE.shadow, 8)
    sketch.line("M-30 46Q-24 10 -8 -2", BLUE.shadow, 8)
    ball = ellipse(22, -18, 34)
    sketch.solid(ball, RED).flat(ball.grown(-2) & pen("M-10 -36Q26 -28 40 14", 15), GOLD.light)
    return sketch.line("M-52 52H-6", SLATE.body, 7)


def speed() -> Sketch:
    bolt = soft("M18 -54L-36 8H-4L-16 54L38 -14H6Z", 4)
    return Sketch().solid(bolt, ORANGE, 5, 5, 3)


def timer() -> Sketch:
    sketch = Sketch().small(box(-7, -50, 14, 20) | box(-17, -57, 34, 13, 6), STEEL)
    sketch.solid(ellipse(0, 10, 46), RED).small(ellipse(0, 10, 33), WHITE)
    sketch.flat(ellipse(0, 10, 27) & path("M0 10V-30H40V28Z"), GOLD.body)
    return sketch.flat(pen("M0 -12V10L16 18", 7), SLATE.outline)


def sponge() -> Sketch:
    outline = [
        (-62, -26),
        (-20, -32),
        (20, -26),
        (60, -32),
        (52, 10),
        (60, 48),
        (0, 42),
        (-60, 50),
        (-52, 10),
    ]
    sketch = Sketch().solid(blob(outline), GOLD, 9)
    pores = ((-30, -4, 7), (2, 16, 8), (28, -6, 6), (-28, 26, 5), (32, 22, 4), (-4, -12, 4))
    sketch.flat(union(ellipse(*pore) for pore in pores), "#d58a18")
    for bubble in ((30, -38, 15), (4, -46, 9), (50, -20, 8)):
        sketch.small(ellipse(*bubble), WHITE)
    return sketch


def text() -> Sketch:
    sketch = Sketch().solid(letter("A", 84).grown(3).moved(-16, 0), BLUE, 4, 5, 0)
    return sketch.solid(letter("a", 48).grown(3).moved(36, 19), PINK, 3, 5, 0)


def language() -> Sketch:
    globe = ellipse(0, 0, 53)
    west = blob(
        [(-50, -44), (-4, -42), (-10, -14), (-30, -6), (0, 10), (-14, 52), (-32, 14), (-56, -4)]
    )
    east = blob([(14, -40), (56, -40), (62, 10), (36, 42), (26, 6), (6, -6)])
    sketch = Sketch().solid(globe, BLUE, 8).small((west | east) & globe, GREEN)
    sketch.stroke(globe, TEAL.outline, 5)
    return sketch


def renderer() -> Sketch:
    sketch = Sketch()
    for offset in (-22, 0, 22):
        sketch.small(box(offset - 6, -56, 12, 112, 5), GOLD)
        sketch.small(box(-56, offset - 6, 112, 12, 5), GOLD)
    return sketch.solid(box(-41, -41, 82, 82, 12), TEAL).small(box(-19, -19, 38, 38, 6), WHITE)


ICONS = (
    music,
    effects,
    voice,
    announcer,
    rumble,
    motion,
    speed,
    timer,
    sponge,
    text,
    language,
    renderer,
)
