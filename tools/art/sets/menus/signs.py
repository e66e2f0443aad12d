"""Icons that are signs: arrows, ticks and the like."""

from tools.art.kit.figures import letter, pen, soft
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SLATE,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import Shape, box, ellipse, union


def arrow() -> Shape:
    return soft("M-47 -14H2V-40L49 0L2 40V14H-47Z", 7)


def loop() -> Shape:
    return pen("M38 16A41 41 0 1 1 24 -33", 21) | soft("M44 -52L51 -8L8 -16Z", 4)


def _pointer(angle: float) -> Sketch:
    return Sketch().solid(soft("M-24 -40L32 0L-24 40Z", 11).turned(angle), ORANGE)


def play() -> Sketch:
    return Sketch().solid(soft("M-32 -43L44 0L-32 43Z", 12), GREEN, 8)


def continue_() -> Sketch:
    sketch = Sketch().solid(box(-54, -46, 26, 92, 11), TEAL)
    return sketch.solid(soft("M-6 -37L48 0L-6 37Z", 9), GREEN)


def hurry() -> Sketch:
    arrow_head = soft("M-18 -34L22 0L-18 34Z", 8)
    return Sketch().solid(arrow_head.moved(26, 0), GREEN).solid(arrow_head.moved(-26, 0), GREEN)


def again() -> Sketch:
    return Sketch().solid(loop(), GREEN, 5)


def next_() -> Sketch:
    return Sketch().solid(arrow(), GREEN)


def back() -> Sketch:
    return Sketch().solid(pen("M-14 -18H14A28 28 0 0 1 14 38H-14", 24) | _back_head(), BLUE)


def _back_head() -> Shape:
    return soft("M-14 -48V12L-50 -18Z", 5)


def pause() -> Sketch:
    return Sketch().solid(box(-42, -47, 33, 94, 13), BLUE).solid(box(9, -47, 33, 94, 13), BLUE)


def yes() -> Sketch:
    return Sketch().solid(pen("M-41 4L-13 33L42 -34", 29), GREEN)


def no() -> Sketch:
    return Sketch().solid(pen("M-34 -34L34 34", 29) | pen("M34 -34L-34 34", 29), RED)


def plus() -> Sketch:
    return Sketch().solid(pen("M-37 0H37", 31) | pen("M0 -37V37", 31), GREEN)


def left() -> Sketch:
    return _pointer(180)


def right() -> Sketch:
    return _pointer(0)


def up() -> Sketch:
    return _pointer(270)


def down() -> Sketch:
    return _pointer(90)


def replay() -> Sketch:
    sketch = Sketch().solid(box(-56, -46, 112, 92, 13), SLATE, gloss=0)
    holes = (box(x, y, 12, 10, 3) for x in range(-46, 40, 20) for y in (-39, 28))
    sketch.flat(union(holes), CREAM.body).flat(box(-47, -23, 94, 45, 6), BLUE.light)
    return sketch.small(soft("M-10 -13L15 0L-10 13Z", 4), WHITE)


def help_() -> Sketch:
    return Sketch().solid(ellipse(0, 0, 54), BLUE).small(letter("?", 70).grown(3), WHITE)


def swap() -> Sketch:
    sketch = Sketch().solid(arrow().scaled(0.85, 0.62).moved(10, -27), ORANGE, 4, 5, 3)
    return sketch.solid(arrow().scaled(-0.85, 0.62).moved(-10, 27), BLUE, 4, 5, 3)


def fullscreen() -> Sketch:
    sketch = Sketch().solid(box(-57, -47, 114, 94, 14), PURPLE, gloss=0)
    corner = pen("M-40 -12V-30H-20", 11)
    for across, down_ in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
        sketch.flat(corner.scaled(across, down_), WHITE.light)
    return sketch.small(box(-17, -12, 34, 24, 6), GOLD)


def warning() -> Sketch:
    sketch = Sketch().solid(soft("M0 -42L47 40H-47Z", 10), GOLD)
    return sketch.flat(letter("!", 56).grown(2).moved(0, 8), INK)


ICONS = (
    *(play, continue_, hurry, again, next_, back, pause, yes, no, plus),
    *(left, right, up, down, replay, help_, swap, fullscreen, warning),
)
