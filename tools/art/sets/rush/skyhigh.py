"""Whack!: a fairground at dusk, and its test of strength."""

from game.modes.rush.games.skyhigh.acting import MALLET_REACH
from game.modes.rush.games.skyhigh.rules import RUNGS, SPEED, reach
from game.modes.rush.games.skyhigh.skit import DIAL_RADIUS, LADDER_FOOT, RUNG_HEIGHT, SHELF
from game.modes.rush.skit import COUNTER
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import beads, pen, sparkle, star
from tools.art.kit.glove import slapping_hand
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
    CRUST,
    GOLD,
    INK,
    MOULD,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush import shared
from tools.art.shapes import Shape, box, ellipse, path, polar, polygon, union

_MOST_BALLOONS = 3
_RUNG_WIDTH = 132
_FACE = 128  # the dial's radius
_FAR, _NEAR = "#6a4aa6", "#4f3790"  # of the rides against the sky


def draw_all() -> None:
    for make in (tower, rung, ringing, hand, pie, dial, needle, sock, pad, worn_bang, edge_mallet):
        make().save(f"rush/skyhigh/{make.__name__}")
    mould().save("rush/skyhigh/mould")
    gold_star().save("rush/skyhigh/star")
    fairground().save("rush/skyhigh/set")
    for balloons in range(_MOST_BALLOONS + 1):
        wedge = _wedge(SPEED * (reach(balloons) + 0.5))
        target(wedge).save(f"rush/skyhigh/target_{balloons}")
        Sketch().flat(wedge, INK).save(f"rush/skyhigh/stench_{balloons}")
    Sketch().put(edge_mallet(), (-44, 50), 0.28, 40).save("icon/rush/skyhigh")


def _rung_shape() -> Shape:
    """It hangs from (0, 0)."""
    return box(-_RUNG_WIDTH / 2, 3, _RUNG_WIDTH, RUNG_HEIGHT - 6, 12)


def tower() -> Sketch:
    """Its rungs are dark until they are won. The dial's pivot is at (0, 0)."""
    sketch = Sketch().solid(box(-58, SHELF, 116, -SHELF - 60, 10), RED, 8, 5, 0)
    for number in range(1, RUNGS + 1):
        top = LADDER_FOOT - RUNG_HEIGHT * number
        sketch.fill(_rung_shape().moved(0, top), SLATE.outline, SLATE.body, 4)
        sketch.flat(star(20, 10).moved(0, top + RUNG_HEIGHT / 2 + 2), SLATE.body)
    bell = path("M-52 0Q-36 -8 -33 -34C-30 -70 30 -70 33 -34Q36 -8 52 0Z").moved(0, SHELF + 76)
    sketch.small(ellipse(0, SHELF + 78, 12), STEEL).solid(bell, STEEL, 7, 5, 4)
    return sketch.solid(box(-76, SHELF - 2, 152, 16, 7), BLUE, 4, 4, 0)


def rung() -> Sketch:
    sketch = Sketch().solid(_rung_shape(), GOLD, 5, 4.5, 4)
    sketch.fill(star(25, 12).moved(0, RUNG_HEIGHT / 2 + 2), "#ffffff", GOLD.outline, 3)
    return sketch


def ringing() -> Sketch:
    sketch = Sketch()
    for side in (-1, 1):
        for ray in ("M76 34L116 20", "M80 58H128", "M76 82L116 98"):
            sketch.flat(pen(ray, 12).scaled(side, 1).moved(0, SHELF), GOLD.light)
    return sketch


def hand() -> Sketch:
    """Standing on (0, 0)."""
    sketch = Sketch().put(slapping_hand(), (0, -4), 0.42)
    return sketch.small(box(-44, -12, 88, 16, 7), WHITE)


def pie() -> Sketch:
    """Standing on (0, 0)."""
    return Sketch().put(shared.pie(), (0, -36), 0.62)


def dial() -> Sketch:
    upper = box(-200, -200, 400, 200)
    case = (ellipse(0, 0, _FACE + 10) & upper) | box(-_FACE - 10, -10, 2 * _FACE + 20, 34, 12)
    sketch = Sketch().solid(case, BLUE, 6, 5, 0)
    sketch.fill(ellipse(0, 0, _FACE) & upper.moved(0, 6), CREAM.body, BLUE.outline, 4)
    return sketch


def _wedge(degrees: float) -> Shape:
    """On each side of straight up."""
    tips = (polar(2 * _FACE, -90 + side * degrees) for side in (-1, 1))
    return polygon([(0, 0), *tips]) & ellipse(0, 0, _FACE - 2)


def gold_star() -> Sketch:
    return Sketch().solid(star(40, 20), GOLD, 4, 4.5, 0)


def target(wedge: Shape) -> Sketch:
    sketch = Sketch()
    sketch.fill(wedge, ORANGE.body, ORANGE.outline, 2.5)
    return sketch.put(gold_star(), (0, -DIAL_RADIUS - 6))


def mould() -> Sketch:
    """The whole dial turns green, so that nobody takes the sock for a star."""
    return Sketch().flat(ellipse(0, 0, _FACE - 2) & box(-200, -196, 400, 200), MOULD.shadow)


def sock() -> Sketch:
    return Sketch().put(motifs.dirty_sock(), (0, 0), 0.52)


def needle() -> Sketch:
    sketch = Sketch()
    sketch.fill(polygon([(-13, 0), (0, -_FACE + 4), (13, 0)]), INK, "#ffffff", 3)
    return sketch.small(ellipse(0, 0, 16), RED)


def pad() -> Sketch:
    sketch = Sketch().solid(ellipse(0, -8, 50, 28) & box(-60, -40, 120, 34), GOLD, 5, 4, 3)
    return sketch.small(box(-62, -10, 124, 14, 6), STEEL)


def worn_bang() -> Sketch:
    """The pad, squashed flat, and what flies out from under the mallet."""
    sketch = Sketch()
    for side in (-1, 1):
        spikes = path("M40 0L56 -40L84 -118L90 -62L142 -92L118 -42L168 -30L116 -14L134 0Z")
        sketch.solid(spikes.scaled(side, 1), GOLD, 4, 4.5, 0)
        sketch.flat(spikes.scaled(0.6, about=(56, -4)).scaled(side, 1), "#ffffff")
    return sketch.small(box(-72, -10, 144, 14, 6), STEEL)


def edge_mallet() -> Sketch:
    """Held at (0, 0), head up."""
    barrel = path("M-92 -62Q0 -92 92 -62Q122 0 92 62Q0 92 -92 62Z")
    head = Sketch().solid(barrel, RED, 18, 8, 10)
    for x in (-46, 52):
        head.solid(barrel & pen(f"M{x} -90Q{x + 34} 0 {x} 90", 22), GOLD, 5, 5, 0)
    head.solid(ellipse(-88, 0, 30, 64), CREAM, 8, 8, 0)
    handle = Sketch().solid(box(-24, -MALLET_REACH - 84, 48, MALLET_REACH + 150, 18), BLUE, 8, 7, 0)
    return handle.put(head, (0, -MALLET_REACH), 0.85)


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
    sketch.flat(box(0, 0, 1920, 1080), sky, 0.55)  # haze, as eight towers are busy enough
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
