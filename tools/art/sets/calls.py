"""The signs of those who call, and their sprinkles. A sign's middle is at (0, 0)."""

from tools.art.drawing import mix
from tools.art.kit import motifs
from tools.art.kit.figures import pen, soft, star
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    PINK,
    PURPLE,
    RED,
    WHITE,
    Sketch,
)
from tools.art.shapes import box, ellipse

_SPRINKLES = (RED, BLUE, GOLD, GREEN, PURPLE)
_FACE_SIZE = 0.92


def draw_all() -> None:
    _on_a_stick(splat()).save("calls/splat")
    _on_a_stick(safe()).save("calls/safe")
    _either(24, 0.5).save("calls/either")
    for colour, material in enumerate(_SPRINKLES):
        sprinkle = Sketch().flat(pen("M0 -14V14", 28), WHITE.light)
        sprinkle.solid(pen("M0 -14V14", 18), material, 3, 4, 2).save(f"calls/sprinkle_{colour}")
    sprinkles().save("icon/sprinkles")
    _either(30, 0.66).save("icon/calls")


def splat() -> Sketch:
    """A creamed face on a dark and spiky sign, where the other is clean, pale and smooth."""
    burst = star(62, 44, 10).grown(2)
    sketch = Sketch().flat(burst.grown(7), WHITE.light).solid(burst, RED, 5, 5, 0)
    face = motifs.face().solid(motifs.splat_shape().scaled(0.66).moved(0, 7), CREAM, 4, 4, 0)
    face.eye(-13, 0, 6).eye(13, 0, 6).flat(ellipse(0, 21, 8, 9), RED.outline)
    return sketch.put(face.put(motifs.cherry(), (20, -24), 0.5), (0, 2), _FACE_SIZE)


def safe() -> Sketch:
    shield = soft("M0 -54Q22 -42 46 -44C50 6 34 38 0 56C-34 38 -50 6 -46 -44Q-22 -42 0 -54Z", 4)
    sketch = Sketch().flat(shield.grown(7), WHITE.light)
    sketch.solid(shield, GREEN, 5, 5, 0).flat(shield.grown(-11), mix(GREEN.light, WHITE.light, 0.7))
    return sketch.put(motifs.face(), (0, -2), _FACE_SIZE)


def sprinkles() -> Sketch:
    sketch = Sketch()
    places = ((-28, -22, 30), (24, -26, -50), (-24, 26, -60), (28, 22, 20))
    for (x, y, angle), material in zip(places, (RED, BLUE, GREEN, PINK), strict=True):
        sketch.solid(pen("M0 -16V16", 22).turned(angle).moved(x, y), material, 3, 5, 2)
    return sketch


def _on_a_stick(sign: Sketch) -> Sketch:
    return Sketch().small(box(-6, 30, 12, 64, 5), CRUST).put(sign)


def _either(apart: float, size: float) -> Sketch:
    return Sketch().put(safe(), (apart, -6), size, 10).put(splat(), (-apart, -6), size, -10)
