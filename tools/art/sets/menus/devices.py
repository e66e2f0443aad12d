"""Controllers, ways to press them, and the blank buttons that prompts write on."""

from tools.art.kit import motifs
from tools.art.kit.figures import pen
from tools.art.kit.sketch import BLUE, GOLD, GREEN, ORANGE, PURPLE, RED, SLATE, STEEL, WHITE, Sketch
from tools.art.shapes import Shape, box, ellipse, union


def keyboard() -> Sketch:
    sketch = Sketch().solid(box(-60, -38, 120, 78, 13), BLUE, gloss=0)
    keys = (box(x, y, 16, 15, 4) for x in range(-50, 40, 21) for y in (-28, -8))
    return sketch.flat(union(keys), WHITE.light).flat(box(-36, 13, 70, 14, 5), GOLD.light)


def pad() -> Sketch:
    body = box(-46, -35, 92, 54, 24) | pen("M-33 -10L-42 22", 36) | pen("M33 -10L42 22", 36)
    sketch = Sketch().solid(body, PURPLE)
    sketch.flat(box(-42, -12, 30, 10, 3) | box(-32, -22, 10, 30, 3), WHITE.light)
    return sketch.flat(ellipse(20, -1, 7.5), GREEN.light).flat(ellipse(35, -14, 7.5), GOLD.light)


def mouse() -> Sketch:
    body = box(-34, -42, 68, 98, 34)
    sketch = Sketch().line("M0 -42C0 -66 30 -44 40 -58", SLATE.body).solid(body, WHITE, gloss=0)
    sketch.small(body & box(-40, -50, 40, 50), ORANGE).line("M0 0H33", WHITE.outline, 5)
    return sketch.small(box(-6, -29, 12, 21, 6), SLATE)


def tap() -> Sketch:
    sketch = Sketch().small(box(-40, 40, 72, 16, 7), STEEL).small(box(-30, 24, 52, 18, 8), RED)
    sketch.put(motifs.pointing_hand(), (-4, 27), 0.7)
    for ray in ("M-26 15L-44 3", "M-38 29L-57 26", "M18 15L36 5", "M30 29L50 26"):
        sketch.line(ray, ORANGE.shadow, 8)
    return sketch


def scan() -> Sketch:
    sketch = Sketch().small(box(-58, 14, 30, 30, 8), STEEL).small(box(28, 14, 30, 30, 8), STEEL)
    sketch.solid(box(-23, 6, 46, 46, 11), GREEN, 4)
    hop = pen("M-44 0Q-38 -56 0 -12", 8) | pen("M0 -12Q30 -62 43 -8", 8)
    return sketch.flat(hop | pen("M29 -17L44 -3L54 -22", 8), PURPLE.shadow)


def finger() -> Sketch:
    return motifs.pointing_hand()


def _button(base: Shape, top: Shape) -> Sketch:
    sketch = Sketch().solid(base, STEEL, 5, 5, 0)
    sketch.shaded(top, WHITE.light, WHITE.body, WHITE.shadow, 4, 2)
    return sketch


def _pad_button(face: Shape, side: float) -> Sketch:
    """Set in the outline of a whole pad, so that its shape tells it from a key."""
    grips = (pen(f"M{way * (side - 9)} -4L{way * side} 24", 42) for way in (-1, 1))
    body = box(-side - 14, -43, 2 * side + 28, 72, 34) | union(grips)
    return Sketch().solid(body, PURPLE, gloss=0).small(face, WHITE)


def _short_pad_button() -> Sketch:
    cross = box(-67, -11, 28, 9, 3) | box(-57.5, -20.5, 9, 28, 3)
    buttons = ellipse(47, 0, 6.5) | ellipse(59, -13, 6.5)
    return _pad_button(ellipse(0, -7, 32), 60).flat(cross | buttons, WHITE.light)


def buttons() -> dict[str, Sketch]:
    return {
        "key": _button(box(-46, -44, 92, 91, 18), box(-39, -39, 78, 73, 13)),
        "wide_key": _button(box(-98, -44, 196, 91, 18), box(-91, -39, 182, 73, 13)),
        "pad": _short_pad_button(),
        "wide_pad": _pad_button(box(-76, -36, 152, 58, 29), 78),
    }


ICONS = (keyboard, pad, mouse, tap, scan, finger)
