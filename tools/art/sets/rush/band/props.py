"""Cakes, icing and marks. Neat icing is pink, and a slip is a bright blue splat, and so no pie."""

from game.modes.rush.games.band import hint
from game.modes.rush.games.band.board import PITCH, ROWS, place_of
from game.modes.rush.games.band.rules import BEATS, LONGEST_RHYTHM
from game.modes.rush.games.band.skit import CHEF_CAKE_Y, OWN_CAKE_Y, PACE
from tools.art.kit.figures import pen, scalloped, sparkle
from tools.art.kit.material import Material
from tools.art.kit.sketch import BLUE, COCOA, CRUST, GOLD, GREEN, INK, PINK, WHITE, Sketch
from tools.art.sets.rush.shared import balloon
from tools.art.shapes import Shape, box, ellipse, path, union

_ICING = Material("#fff0f6", "#ffb3d1", "#f27fb0", PINK.outline)
_SPILT = Material("#ffffff", "#adf6ff", "#62d4f8", "#14306e")
_STRIPE = "#e04a8c"


def draw_all() -> None:
    marks = mark_neat, mark_slip, mark_mended
    for make in (blob, doily, guide, cloud, board, worn_splat, worn_dregs, *marks):
        make().save(f"rush/band/{make.__name__}")
    players_bag(46).save("rush/band/bag")
    players_bag(32).save("rush/band/bag_squeezed")
    Sketch().put(bag(44), (0, 0), 0.62).save("rush/band/hint_bag")
    cake(hint.CAKE_WIDTH, 34).save("rush/band/hint_cake")
    icon = Sketch().put(_piped(PINK), (-22, 46), 0.85).put(bag(44), (-8, -4), 0.6, 55)
    icon.save("icon/rush/band")


def cake(width: float, height: float) -> Sketch:
    """The middle of its top is at (0, 0)."""
    left = -width / 2 + 6
    sketch = Sketch().small(box(left - 4, height - 4, width - 4, 13, 6), GOLD)
    sketch.solid(box(left, 0, width - 12, height, 12), CRUST, 5, 4, 0)
    sketch.flat(box(left + 2, height - 18, width - 16, 7), "#fff6e2")
    drips = (
        pen(f"M{x} 10v{6 + x % 3 * 4}", 20) for x in range(round(left) + 18, -round(left) - 12, 40)
    )
    glaze = union([box(left - 2, -24, width - 8, 44, 18), *drips])
    return sketch.solid(glaze, COCOA, 5, 4, 0)


def _piped(icing: Material) -> Sketch:
    sketch = Sketch().solid(scalloped(29, 13, 8).scaled(1, 0.5).moved(0, -4), icing, 5, 4.5, 0)
    sketch.solid(
        path("M-26 -14C-40 -36 -14 -40 0 -42C24 -44 40 -28 26 -16Q0 -4 -26 -14Z"), icing, 5, 4.5, 0
    )
    return sketch.solid(
        path("M-15 -34C-22 -48 -4 -50 0 -64C14 -58 24 -42 14 -35Q0 -28 -15 -34Z"), icing, 4, 4.5, 0
    )


def blob() -> Sketch:
    return Sketch().put(_piped(_ICING), (0, 0), 1.15)


def doily() -> Sketch:
    """A target, as wide as the time in which a press is on the beat."""
    sketch = Sketch()
    sketch.fill(scalloped(58, 10, 16).scaled(1, 0.42), "#ffffff", WHITE.outline, 3)
    sketch.stroke(ellipse(0, 0, 42, 16), _STRIPE, 7)
    return sketch.flat(ellipse(0, 0, 16, 7), _STRIPE)


def guide() -> Sketch:
    """An arrow from under a blob of the chef's, at (0, 0), to its doily."""
    tip = OWN_CAKE_Y - CHEF_CAKE_Y - 40
    arrow = path(f"M-9 66H9V{tip - 28}H26L0 {tip}L-26 {tip - 28}H-9Z")
    return Sketch().small(arrow, GOLD)


def cloud() -> Sketch:
    """Of icing sugar, over all but the first beat, which is at (0, 0)."""
    left, right, top = 170, PACE * LONGEST_RHYTHM + 90, CHEF_CAKE_Y - OWN_CAKE_Y - 40
    puffs = [box(left, top, right - left, -top)]
    for number, x in enumerate(range(left + 20, right, 94)):
        puffs += [ellipse(x, top + 14, 62, 52 + number % 2 * 8), ellipse(x, -14, 62, 46)]
    puffs += [ellipse(x, y, 70, 60) for x in (left - 4, right - 10) for y in (top + 66, -60)]
    sketch = Sketch().solid(union(puffs), WHITE, 14, 5, 0)
    for number, x in enumerate(range(left + 30, right - 60, 130)):
        y = top + 50 + number % 3 * 44
        sketch.line(f"M{x} {y}q30 26 64 0", WHITE.shadow, 7)
        sketch.flat(sparkle(x + 90, y + 40, 12), WHITE.shadow)
    return sketch


def bag(girth: float, cloth: Material = WHITE, stripe: str = _STRIPE) -> Sketch:
    """Its tip is at (0, 0)."""
    cone = path(f"M-11 -18L{-girth} -76Q{-girth} -108 0 -110Q{girth} -108 {girth} -76L11 -18Z")
    sketch = Sketch().small(path("M0 -104L-20 -130Q0 -122 20 -130Z"), cloth)
    sketch.solid(cone, cloth, 7, 5, 0)
    for y in (-84, -54):
        sketch.flat(cone.grown(-2.5) & pen(f"M-50 {y}Q0 {y + 16} 50 {y - 8}", 15), stripe)
    return sketch.small(path("M-6 0H6L14 -24H-14Z"), GOLD)


def players_bag(girth: float) -> Sketch:
    """Large and dark, so that it stands out from the blobs and the cloud."""
    return Sketch().put(bag(girth, BLUE, GOLD.body), (0, 0), 1.5)


def worn_dregs() -> Sketch:
    """All that was left in the bag, running down a head."""
    lengths = (-74, 62), (-48, 24), (-14, 14), (22, 22), (52, 16), (76, 50)
    runs = (pen(f"M{x} -8V{length}", 17) for x, length in lengths)
    heap = ellipse(0, -12, 82, 26), ellipse(-18, -36, 40, 24), ellipse(36, -30, 24, 18)
    mess = union([*heap, *runs]).grown(5).grown(-5)
    return Sketch().solid(mess.scaled(1.4), _SPILT, 8, 6, 4)


def _splash() -> Shape:
    """Lopsided and flung about, or it would pass for a flower."""
    tips = (-40, -12, 7), (-20, -31, 6), (13, -27, 8), (43, -13, 6), (33, 17, 7), (-31, 19, 6)
    arms = (pen(f"M0 0L{x} {y}", 10) | ellipse(x, y, radius) for x, y, radius in tips)
    return union([ellipse(0, -2, 31, 21), pen("M-2 0V32", 11), *arms]).grown(4).grown(-4)


def worn_splat() -> Sketch:
    """Pale with a dark edge, to show on chocolate, on a doily and on hair of any colour."""
    drops = ellipse(-46, -34, 5), ellipse(36, -36, 5), ellipse(18, 36, 4)
    splat = union([_splash(), *drops])
    return Sketch().flat(splat.grown(5), _SPILT.outline).solid(splat.grown(1), _SPILT, 3, 2, 0)


def board() -> Sketch:
    width, height = BEATS * PITCH + 8, ROWS * PITCH + 8
    sketch = Sketch()
    sketch.fill(box(-width / 2, -height / 2, width, height, 26), "#ffffff", WHITE.outline, 6)
    sockets = (ellipse(x, y, 24) for x, y in map(place_of, range(BEATS * ROWS)))
    return sketch.flat(union(sockets), "#e6daf8")


def _tick() -> Shape:
    return pen("M-22 2L-7 19L23 -20", 17)


def mark_neat() -> Sketch:
    return Sketch().flat(_tick().grown(6), "#ffffff").small(_tick(), GREEN)


def mark_slip() -> Sketch:
    """Fuller than a splat, to hold its cross."""
    sketch = Sketch().small(_splash().scaled(0.7, 0.85) | ellipse(0, 0, 26), _SPILT)
    return sketch.flat(pen("M-11 -11L11 11", 10) | pen("M11 -11L-11 11", 10), INK)


def mark_mended() -> Sketch:
    return Sketch().put(balloon(BLUE), (0, -2), 1.25).flat(_tick().scaled(0.6), "#ffffff")
