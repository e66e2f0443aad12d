"""Whack!: a fairground at dusk, and its test of strength."""

from game.modes.rush.games.skyhigh.rules import SOCK_WIDTH, SkyHigh
from game.modes.rush.games.skyhigh.skit import DIAL_RADIUS, HAND_HIGH, HAND_LOW, SHELF
from game.modes.rush.short_game import Terms
from game.modes.rush.skit import COUNTER
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import beads, pen, sparkle, star
from tools.art.kit.glove import slapping_hand
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    INK,
    MOULD,
    ORANGE,
    RED,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush import shared
from tools.art.shapes import Shape, box, ellipse, path, polar, polygon, union

_FACE = 128  # the dial's radius
_FAR, _NEAR = "#6a4aa6", "#4f3790"  # of the rides against the sky


def draw_all() -> None:
    for make in (tower, hand, dial, needle, sock, swing, pad, worn_mallet, pie):
        make().save(f"rush/skyhigh/{make.__name__}")
    fairground().save("rush/skyhigh/set")
    helped = SkyHigh(Terms(1, (0, 1, 2, 3)), (), ())
    for balloons in helped.terms.players:
        target(helped.star_width(balloons)).save(f"rush/skyhigh/target_{balloons}")
    Sketch().put(worn_mallet(), (-26, 42), 0.78, 35).save("icon/rush/skyhigh")


def tower() -> Sketch:
    """The dial's pivot is at (0, 0)."""
    sketch = Sketch().solid(box(-44, SHELF, 88, -SHELF, 10), RED, 8, 5, 0)
    steps = 6
    tall = (HAND_LOW - HAND_HIGH + 60) / steps
    for step, colour in enumerate(
        ("#fff6e2", "#ffeeb0", "#ffe27a", "#ffce33", "#ffab33", "#ff8a33")
    ):
        sketch.fill(box(-26, HAND_LOW - tall * (step + 1), 52, tall), colour, RED.outline, 3)
    for y in range(HAND_LOW, SHELF + 60, -54):
        sketch.flat(ellipse(-35, y, 5) | ellipse(35, y, 5), GOLD.light)
    bell = path("M-44 0Q-30 -8 -28 -30C-26 -62 26 -62 28 -30Q30 -8 44 0Z").moved(0, SHELF + 64)
    sketch.small(ellipse(0, SHELF + 66, 11), COCOA).solid(bell, GOLD, 7, 5, 4)
    return sketch.solid(box(-66, SHELF - 2, 132, 16, 7), BLUE, 4, 4, 0)


def hand() -> Sketch:
    sketch = Sketch().put(slapping_hand(), (0, 28), 0.62)
    return sketch.solid(box(-52, 20, 104, 24, 10), GOLD, 5, 4, 3)


def pie() -> Sketch:
    """Standing on (0, 0)."""
    return Sketch().put(shared.pie(), (0, -36), 0.62)


def dial() -> Sketch:
    upper = box(-200, -200, 400, 200)
    case = (ellipse(0, 0, _FACE + 14) & upper) | box(-_FACE - 14, -10, 2 * _FACE + 28, 70, 16)
    sketch = Sketch().solid(case, BLUE, 8, 5, 4)
    sketch.fill(ellipse(0, 0, _FACE) & upper.moved(0, 6), CREAM.body, BLUE.outline, 4)
    for degrees in range(-165, 0, 15):
        (x0, y0), (x1, y1) = polar(_FACE - 16, degrees), polar(_FACE - 5, degrees)
        sketch.flat(pen(f"M{x0} {y0}L{x1} {y1}", 3), CREAM.outline)
    return sketch


def _wedge(degrees: float) -> Shape:
    """On each side of straight up."""
    tips = (polar(2 * _FACE, -90 + side * degrees) for side in (-1, 1))
    return polygon([(0, 0), *tips]) & ellipse(0, 0, _FACE - 2)


def target(degrees: int) -> Sketch:
    sketch = Sketch().flat(_wedge(degrees + 16), GOLD.light, 0.8)
    sketch.fill(_wedge(degrees), ORANGE.body, ORANGE.outline, 2.5)
    return sketch.solid(star(36, 18).moved(0, -DIAL_RADIUS - 14), GOLD, 4, 4.5, 0)


def sock() -> Sketch:
    sketch = Sketch().flat(_wedge(SOCK_WIDTH), MOULD.body)
    return sketch.put(motifs.dirty_sock(), (2, -DIAL_RADIUS), 0.2)


def needle() -> Sketch:
    sketch = Sketch()
    sketch.fill(polygon([(-10, 0), (0, -_FACE + 12), (10, 0)]), INK, "#ffffff", 3)
    return sketch.small(ellipse(0, 0, 15), RED)


def swing() -> Sketch:
    """One that is left."""
    return Sketch().put(worn_mallet(), (-10, 16), 0.28, 35)


def pad() -> Sketch:
    sketch = Sketch().solid(ellipse(0, -8, 46, 26) & box(-50, -40, 100, 34), RED, 5, 4, 3)
    return sketch.small(box(-56, -10, 112, 14, 6), STEEL)


def worn_mallet() -> Sketch:
    """Held at (0, 0), head up."""
    sketch = Sketch().small(box(-8, -100, 16, 120, 7), CRUST)
    sketch.solid(box(-40, -140, 80, 52, 12), RED, 6, 4.5, 4)
    for x in (-46, 32):
        sketch.small(box(x, -144, 14, 60, 6), WHITE)
    return sketch.flat(star(14, 7).moved(0, -114), GOLD.light)


def fairground() -> Sketch:
    sky = linear((0, 0), (0, COUNTER), "#2e2a72", "#6a45a8", "#e277a8", "#ffc48c")
    sketch = Sketch().flat(box(0, 0, 1920, 1080), sky)
    for place in range(26):
        sketch.flat(
            sparkle(place * 433 % 1900 + 10, place * 151 % 380 + 20, 5 + place % 3 * 3),
            "#fff3c8",
            0.8,
        )
    sketch.put(_big_wheel(), (270, 560)).put(_coaster(), (1240, COUNTER))
    for x, size in ((760, 1.0), (1120, 0.7), (1790, 0.85)):
        sketch.put(_tent(), (x, COUNTER), size)
    for left in range(-160, 1920, 640):
        sketch.put(_lights(), (left, 6))
    sketch.flat(box(0, COUNTER, 1920, 140), CREAM.body)
    for x in range(0, 1920, 160):
        sketch.flat(box(x, COUNTER, 80, 140), RED.body)
    sketch.flat(box(0, COUNTER + 20, 1920, 16), INK, 0.2)
    return sketch.solid(box(-10, COUNTER - 2, 1940, 24), CRUST, 6, 4, 0)


def _big_wheel() -> Sketch:
    sketch = Sketch().flat(pen("M-130 400L0 0L130 400", 16), _FAR)
    for radius in (300, 200):
        sketch.stroke(ellipse(0, 0, radius), _FAR, 9)
    for degrees in range(0, 360, 30):
        x, y = polar(300, degrees)
        sketch.flat(pen(f"M0 0L{x} {y}", 5), _FAR).flat(box(x - 26, y, 52, 44, 16), _NEAR)
    return sketch.flat(union(beads(300, 6, 24)) | ellipse(0, 0, 18), "#ffe9a8")


def _coaster() -> Sketch:
    track = "M0 -120C120 -120 160 -480 300 -480S440 -200 540 -200S660 -340 720 -340"
    under = path(f"{track}V0H0Z")
    struts = union(box(x, -500, 7, 500) for x in range(10, 720, 48))
    struts |= union(box(0, y, 720, 5) for y in range(-60, -480, -80))
    return Sketch().flat(under & struts, _FAR).flat(pen(track, 14), _FAR)


def _tent() -> Sketch:
    canvas = path("M-210 0L-190 -150Q-60 -210 0 -320Q60 -210 190 -150L210 0Z")
    sketch = Sketch().flat(canvas, _NEAR).flat(path("M-3 -316V-380L50 -362L3 -346V-316Z"), _NEAR)
    for x in (-170, -60, 60, 170):
        sketch.flat(canvas & polygon([(0, -320), (x * 1.6 - 36, 0), (x * 1.6 + 36, 0)]), "#8a5cb8")
    return sketch.flat(path("M-44 0Q-10 -50 0 -120Q10 -50 44 0Z"), "#ffd98c")


def _lights() -> Sketch:
    sketch = Sketch().flat(pen("M0 0Q320 110 640 0", 4), INK)
    for step in range(1, 8):
        at = 80 * step, 220 * step / 8 * (1 - step / 8) + 12
        sketch.flat(ellipse(*at, 34), radial(at, 34, ("#ffe9a8", 0.6), ("#ffe9a8", 0)))
        sketch.flat(ellipse(*at, 10, 12), "#fff3c8")
    return sketch
