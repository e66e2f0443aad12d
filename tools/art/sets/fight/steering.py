"""The signs that offer a stick and a dash."""

from tools.art.drawing import Drawing
from tools.art.kit import motifs
from tools.art.kit.figures import pen, soft
from tools.art.kit.sketch import BLUE, GOLD, INK, ORANGE, PURPLE, SLATE, WHITE, Sketch
from tools.art.shapes import ellipse, union


def drawings() -> dict[str, Drawing]:
    return {"stick_base": _base(), "stick_knob": _knob()}


def dash() -> Sketch:
    sketch = Sketch()
    streaks = union(pen(f"M{x} {y}H10", 11) for x, y in ((-42, -24), (-60, 0), (-42, 24)))
    sketch.stroke(streaks | ellipse(22, 0, 38), WHITE.light, 12)
    return sketch.small(streaks, BLUE).put(motifs.face(ORANGE), (22, 2), 0.85, 18)


def _base() -> Sketch:
    """In the colour of a prompt's pad. The game moves the knob about on it."""
    points = union(soft("M56 -15L74 0L56 15Z", 2).turned(angle) for angle in range(0, 360, 90))
    sketch = Sketch()
    sketch.stroke(points | ellipse(0, 0, 48), WHITE.light, 12)
    sketch.fill(points, GOLD.body, INK, 4)
    return sketch.solid(ellipse(0, 0, 48), PURPLE, gloss=0).flat(ellipse(0, 0, 33), SLATE.outline)


def _knob() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 27), WHITE, gloss=0)
    sketch.stroke(ellipse(0, 0, 15), WHITE.shadow, 5)
    return sketch
