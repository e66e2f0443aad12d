"""What the waiters wear and carry."""

from game.modes.rush.games.waiter.stack import FILLINGS, PIE_WIDTH, SHAFT_HEIGHT
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, soft, sparkle
from tools.art.kit.sketch import (
    CRUST,
    GOLD,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKIN,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.shapes import box, ellipse, path, polygon, union

_FILLINGS = dict(zip(FILLINGS, (RED, GOLD, PURPLE), strict=True))


def pie(filling: str) -> Sketch:
    """It stands on (0, 0)."""
    half = PIE_WIDTH / 2
    sketch = Sketch().solid(ellipse(0, -22, half - 9, 22), _FILLINGS[filling], 3, 3.5, 3)
    sketch.flat(union(pen(f"M{x * 0.8} -39L{x} -20", 4) for x in (-16, 16)), CRUST.light)
    sketch.solid(path(f"M{10 - half} -14H{half - 10}L{half - 24} 0H{24 - half}Z"), STEEL, 3, 3.5, 0)
    crimp = union(ellipse(x * (half - 10) / 3, -15, 10.5, 5.5) for x in range(-3, 4))
    return sketch.solid(crimp, CRUST, 2.5, 3.5, 0)


def worn_tray() -> Sketch:
    return Sketch().solid(path("M-76 -4H76Q70 14 54 14H-54Q-70 14 -76 -4Z"), STEEL, 4, 4, 2)


def worn_tin() -> Sketch:
    """Upside down and askew, as a hat."""
    tin = Sketch().solid(soft("M-50 -38H50L72 0H-72Z", 4), STEEL, 7, 4.5, 4)
    for x in range(-40, 41, 20):
        tin.line(f"M{x} -32L{x * 1.35} -6", STEEL.shadow, 4)
    tin.small(union(ellipse(x, 9, 14, 10) for x in range(-66, 67, 22)), CRUST)
    tin.small(box(-86, -5, 172, 12, 6), STEEL)
    return Sketch().put(tin, angle=-14)


def worn_bow_tie() -> Sketch:
    """For a kid of size 1."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.solid(soft("M0 0L72 -30Q84 0 72 30Z", 9).scaled(side, 1), SLATE, 9, 8, 0)
        sketch.flat(ellipse(side * 58, -10, 7) | ellipse(side * 44, 8, 6), "#ffffff")
    return sketch.solid(box(-18, -21, 36, 42, 13), RED, 6, 7, 0)


def worn_arrow() -> Sketch:
    return Sketch().solid(soft("M-10 -19L16 0L-10 19Z", 5), ORANGE, 4, 4.5, 0)


def hint_arrow() -> Sketch:
    arrow = soft("M-56 -20H0V-52L60 0L0 52V20H-56Z", 6)
    return Sketch().solid(arrow, ORANGE, 8, 6, 5)


def hint_waiter() -> Sketch:
    """Under a tray at (0, 0)."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.small(pen(f"M{side * 30} 112Q{side * 70} 116 {side * 96} 92", 22), WHITE)
        sketch.small(ellipse(side * 102, 86, 15), SKIN)
    sketch.small(box(-38, 94, 76, 60, 18), WHITE).put(motifs.face(), (0, 56), 0.95)
    return sketch.put(worn_bow_tie(), (0, 100), 0.3)


def edge_parasol() -> Sketch:
    """From a cocktail, stuck in a pie that stands on (0, 0)."""
    canopy = path("M-46 -62Q-26 -94 0 -96Q26 -94 46 -62Q0 -70 -46 -62Z")
    sketch = Sketch().flat(pen("M0 -30V-102", 4), CRUST.outline).flat(canopy, PINK.body)
    for left in (-34, 10):
        sketch.flat(canopy & polygon([(0, -98), (left, -60), (left + 24, -60)]), "#ffffff")
    sketch.stroke(canopy, PINK.outline, 3.5)
    return sketch


def lifebelt() -> Sketch:
    ring = ellipse(0, 0, 54)
    stripes = (box(-15, -60, 30, 120) | box(-60, -15, 120, 30)).turned(45)
    sketch = Sketch().flat(ring, "#ffffff").flat(ring & stripes, RED.body)
    sketch.stroke(ring, RED.outline, 4)
    sketch.fill(ellipse(0, 0, 39), "#fff8ea", RED.outline, 3)
    return sketch


def shaft(width: float) -> Sketch:
    """Of sunlight, standing on (0, 0). A stack whose top is within it is upright."""
    glow = linear((0, 0), (0, -SHAFT_HEIGHT), *(("#ffffff", each) for each in (0, 0.5, 0.4, 0)))
    sketch = Sketch().flat(box(-width / 2, -SHAFT_HEIGHT, width, SHAFT_HEIGHT), glow)
    for x in (-width / 2, width / 2):
        dashes = union(pen(f"M{x} {-y}v-18", 4) for y in range(30, SHAFT_HEIGHT - 90, 36))
        sketch.flat(dashes, "#ffffff", 0.9)
    return sketch


def edge_twinkle() -> Sketch:
    """Round a pie that is on its way down."""
    glow = radial((0, -36), 92, GOLD.body, (GOLD.light, 0.9), (GOLD.light, 0))
    sketch = Sketch().flat(ellipse(0, -36, 92), glow)
    for x, y, radius in ((-66, -56, 19), (68, -44, 15)):
        sketch.fill(sparkle(x, y, radius), GOLD.light, GOLD.outline, 2)
    return sketch


def icon() -> Sketch:
    stack = Sketch().put(worn_tray(), (0, 0), 0.85)
    for number, x in enumerate((0, 5, 15, 32)):
        stack.put(pie(FILLINGS[number % len(FILLINGS)]), (x, -2 - 32 * number), 1, 7 * number)
    return Sketch().put(stack, (-6, 46), 0.7)


PROPS = (
    *(worn_tray, worn_tin, worn_bow_tie, worn_arrow),
    *(hint_arrow, hint_waiter, edge_parasol, edge_twinkle, lifebelt),
)
