"""The disguises, the cakes, and the signs that say what Granny is doing."""

from game.modes.rush.games.granny.skit import POT_HEIGHT
from tools.art.kit import motifs
from tools.art.kit.figures import beads, letter, pen, scalloped, soft
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    PINK,
    RED,
    SKIN,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import box, ellipse, path, polar, polygon, union

_CLAY = Material("#ffb184", "#ea7f4c", "#c45c34", "#73301a")


def worn_pot() -> Sketch:
    """It stands on (0, 0), with room under it for feet."""
    sketch = Sketch().solid(soft(f"M-68 {20 - POT_HEIGHT}H68L52 -26H-52Z", 6), _CLAY, 9, 5, 0)
    sketch.flat(pen("M-50 -46l14 -10l14 10l14 -10l14 10l14 -10l14 10l14 -10", 5), CREAM.body, 0.8)
    return sketch.solid(box(-86, -POT_HEIGHT - 4, 172, 28, 10), _CLAY, 6, 5, 3)


def worn_foliage() -> Sketch:
    sketch = Sketch()
    leaf = path("M0 0C-24 -24 -18 -58 0 -78C18 -58 24 -24 0 0Z")
    for angle in (-100, 100, -68, 68, -34, 34):
        sketch.solid(leaf.turned(angle), GREEN, 5, 4, 0)
        sketch.flat(pen("M0 -10V-56", 3).turned(angle), GREEN.outline)
    sketch.small(pen("M0 0V-50", 8), GREEN).small(union(beads(17, 12, 6)).moved(0, -56), WHITE)
    return sketch.small(ellipse(0, -56, 11), GOLD)


def sock() -> Sketch:
    """On tiptoe."""
    foot = pen("M0 -30V-12L18 -2", 20)
    return Sketch().small(foot, WHITE).small(foot & ellipse(26, 2, 15), RED)


def footprint() -> Sketch:
    """In flour."""
    return Sketch().flat(ellipse(0, -6, 11, 13) | ellipse(0, 14, 8, 6), CREAM.light)


def skate() -> Sketch:
    sketch = Sketch().small(pen("M2 -32V-14H30", 22), BLUE)
    for x in (2, 32):
        sketch.small(ellipse(x, 4, 12), GOLD).flat(ellipse(x, 4, 4), RED.body)
    return sketch


def crumbs() -> Sketch:
    sketch = Sketch().small(ellipse(0, 0, 72, 15), WHITE)
    for x, y in ((-40, -2), (-14, 3), (22, -4), (44, 1)):
        sketch.flat(ellipse(x, y, 5, 4), CRUST.shadow)
    return sketch


def cake() -> Sketch:
    sketch = Sketch().small(ellipse(0, 0, 72, 15), WHITE)
    sponge = box(-54, -68, 108, 70, 14)
    sketch.solid(sponge, COCOA, 8, 4.5, 0).flat(box(-52, -28, 104, 10), CREAM.body)
    drips = (
        pen(f"M{x} -62v{drop}", 22) for x, drop in ((-46, 16), (-22, 8), (0, 18), (23, 9), (46, 14))
    )
    sketch.solid(union([box(-57, -76, 114, 24, 12), *drips]), PINK, 4, 4.5, 3)
    for x in (-34, 34):
        sketch.put(motifs.whip(), (x, -80), 0.6)
    return sketch.put(motifs.whip(), (0, -84), 0.9)


def worn_slice() -> Sketch:
    """With a bite out of it."""
    return Sketch().put(cake(), (0, 14), 0.62, 8)


def _ball(wool: Material) -> Sketch:
    ball = ellipse(0, 0, 34)
    sketch = Sketch().solid(ball, wool, 7, 4.5, 0)
    for y in (-20, -6, 8):
        sketch.flat(ball & pen(f"M-36 {y}Q0 {y - 8} 30 {y + 26}", 3.5), wool.outline)
    return sketch


def worn_wool() -> Sketch:
    return Sketch().line("M20 20Q56 40 40 58T70 74", PINK.body, 6).put(_ball(PINK))


def _cat() -> Sketch:
    """Curled up on a cushion, without its eyes."""
    sketch = Sketch().solid(box(-92, -30, 184, 44, 22), TEAL, 8, 4, 0)
    sketch.solid(ellipse(-14, -56, 68, 42), CRUST, 9, 4, 0)
    for x in (-56, -34, -12):
        sketch.line(f"M{x} -88q-8 14 -2 28", CRUST.shadow, 9)
    sketch.small(pen("M-70 -36Q-50 -10 6 -22", 20), CRUST)
    ears = soft("M10 -84L14 -118L38 -96Z", 4) | soft("M82 -84L78 -118L54 -96Z", 4)
    sketch.solid(ellipse(46, -64, 44, 36) | ears, CRUST, 6, 4, 0)
    sketch.flat(soft("M42 -58H50L46 -53Z", 2), PINK.outline)
    return sketch.flat(pen("M34 -48q6 7 12 -2q6 9 12 2", 3), CRUST.outline)


def cat_asleep() -> Sketch:
    return _cat().line("M18 -70q10 10 20 0", INK, 5).line("M54 -70q10 10 20 0", INK, 5)


def cat_awake() -> Sketch:
    sketch = _cat()
    for x in (28, 64):
        sketch.small(ellipse(x, -72, 13, 14), WHITE).eye(x + 3, -72, 6)
    return sketch


def wool_basket() -> Sketch:
    sketch = Sketch()
    for x, y, wool in ((0, -92, GOLD), (-38, -70, TEAL), (38, -70, PINK)):
        sketch.put(_ball(wool), (x, y))
    sketch.solid(soft("M-74 -56H74L58 6H-58Z", 6), CRUST, 8, 4, 0)
    for y in (-38, -18):
        sketch.flat(union(pen(f"M{x} {y}h16", 5) for x in range(-56, 50, 24)), CRUST.outline, 0.6)
    return sketch


def rosette() -> Sketch:
    sketch = Sketch().small(path("M-22 10L-30 52L-14 44L0 20L14 44L30 52L22 10Z"), BLUE)
    return sketch.small(scalloped(28, 8, 12), GOLD).flat(ellipse(0, 0, 23), GOLD.light)


def tag() -> Sketch:
    """In place of a rosette, for those who get no cherry."""
    return Sketch().small(ellipse(0, 0, 28), STEEL)


def notes() -> Sketch:
    heads = ellipse(-24, 24, 15, 12) | ellipse(24, 14, 15, 12)
    return Sketch().small(heads | pen("M-13 22V-26L35 -36V12", 9), GREEN)


def snores() -> Sketch:
    sketch = Sketch()
    for x, y, height in ((-30, 26, 30), (12, -12, 50)):
        sketch.small(letter("Z", height).grown(2).moved(x, y), GREEN)
    return sketch


def alarm() -> Sketch:
    sketch = Sketch().solid(soft("M0 -58L60 46H-60Z", 12), GOLD, 6, 6, 4)
    return sketch.flat(letter("!", 72).grown(2).moved(0, 6), INK)


def stop() -> Sketch:
    """A raised palm on an octagon."""
    octagon = polygon(polar(76, 22.5 + 45 * corner) for corner in range(8))
    sketch = Sketch().solid(octagon, RED, 6, 6, 0)
    sketch.stroke(octagon.scaled(0.87), "#ffffff", 4)
    tips = ((-16, -32), (-2, -41), (12, -38), (26, -26))
    fingers = (pen(f"M{x} 10V{y}", 11.5) for x, y in tips)
    palm = union([box(-22, -4, 54, 48, 20), pen("M-14 28L-35 2", 13), *fingers])
    return sketch.flat(palm, "#ffffff")


def hint_creeping() -> Sketch:
    """A child in a pot whose rim is at (0, 0)."""
    sketch = Sketch().small(box(-36, -30, 72, 34, 14), BLUE).put(motifs.face(), (4, -72), 1.3, 8)
    return sketch.small(ellipse(44, -24, 13), SKIN).small(ellipse(70, -40, 13), SKIN)


def hint_hiding() -> Sketch:
    return Sketch().put(motifs.face(), (0, -24), 1.3).put(worn_foliage(), (0, -64))


PROPS = (
    *(worn_pot, worn_foliage, sock, skate, cake, crumbs, worn_slice, worn_wool, rosette),
    *(tag, notes, snores, alarm, stop, hint_creeping, hint_hiding),
    *(cat_asleep, cat_awake, wool_basket, footprint),
)
